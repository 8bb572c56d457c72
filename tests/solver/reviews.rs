use huarong::{
    puzzle::{Board, Dice, Direction, Size, Slide},
    solver::{
        Answer, DistanceSample, lessons,
        message::{News, Task, Tiles},
    },
};

use crate::{TimedQueue, after, distances, size};

/// A game of random moves, which passes many boards more than once.
fn wandering(size: Size, moves: usize) -> (Board, Vec<Direction>) {
    let (mut start, mut played, mut dice) = (Board::solved(size), Vec::new(), Dice::seeded(1));
    while played.len() < moves {
        let direction = Direction::ALL[dice.below(4)];
        played.extend(start.apply(Slide::single(direction)).then_some(direction.opposite()));
    }
    played.reverse();
    (start, played)
}

/// Reviews a game that was played by the human method, wasted moves and all.
fn review(solver: &mut TimedQueue, start: &Board) -> (Vec<Direction>, Answer, Vec<DistanceSample>) {
    let played: Vec<Direction> = lessons(start).flat_map(|lesson| lesson.moves).collect();
    let (answer, samples) = review_moves(solver, start, &played);
    (played, answer, samples)
}

fn review_moves(
    solver: &mut TimedQueue,
    start: &Board,
    played: &[Direction],
) -> (Answer, Vec<DistanceSample>) {
    answers(solver, Task::Review { start: Tiles::of(start), played: played.to_vec() })
}

fn answers(solver: &mut TimedQueue, task: Task) -> (Answer, Vec<DistanceSample>) {
    solver.send(0, task);
    let (mut answer, mut samples) = (Answer::default(), Vec::new());
    for reply in solver.finish() {
        match reply.news {
            News::Answer(found) => answer = found,
            News::Distances(more) => samples.extend(more),
            News::Progress(_) => {}
        }
    }
    samples.sort_by_key(|sample| sample.moves_made);
    (answer, samples)
}

#[test]
fn what_is_learnt_of_one_board_never_misleads_the_search_for_a_later_one() {
    for size in [size(2, 2), size(3, 2), size(4, 2), size(3, 3)] {
        let ((start, played), truth) = (wandering(size, 30_000), distances(size));
        let backwards = Task::ReviewBackwards { start: Tiles::of(&start), played: played.clone() };
        let solver = &mut TimedQueue::default();
        for (_, samples) in [review_moves(solver, &start, &played), answers(solver, backwards)] {
            assert_eq!(samples.len(), played.len());
            let mut board = start.clone();
            for (sample, &direction) in samples.iter().zip(&played) {
                assert_eq!(sample.distance as usize, truth[&board], "{board}");
                let next = sample.best_move.map(|best| truth[&after(&board, &[best])] + 1);
                assert_eq!(next.unwrap_or_default(), truth[&board], "{board}");
                board.apply(Slide::single(direction));
            }
        }
    }
}

#[test]
fn every_distance_of_a_3x3_game_is_that_of_breadth_first_search() {
    let (mut solver, truth) = (TimedQueue::default(), distances(size(3, 3)));
    for start in (0..50).map(|seed| Board::shuffled(size(3, 3), seed)) {
        let (played, answer, samples) = review(&mut solver, &start);
        assert_eq!((answer.moves.len(), samples.len()), (truth[&start], played.len()));
        for (index, sample) in samples.iter().enumerate() {
            let board = after(&start, &played[..index]);
            assert_eq!(
                (sample.moves_made as usize, sample.distance as usize),
                (index, truth[&board])
            );
            assert_eq!(truth[&after(&board, &[sample.best_move.unwrap()])], truth[&board] - 1);
        }
    }
}

#[test]
fn the_distances_of_a_4x4_game_are_those_of_solving_each_board() {
    let (mut solver, start) = (TimedQueue::default(), Board::shuffled(size(4, 4), 2));
    let (played, _, samples) = review(&mut solver, &start);
    assert_eq!(samples.len(), played.len());
    for sample in samples.iter().step_by(9) {
        let board = after(&start, &played[..sample.moves_made as usize]);
        assert_eq!(solver.solve(&board, f64::INFINITY).moves.len(), sample.distance as usize);
    }
}

#[test]
fn a_larger_game_is_estimated_at_even_stops_and_never_above_what_was_played() {
    let (played, answer, samples) =
        review(&mut TimedQueue::default(), &Board::shuffled(size(5, 5), 1));
    assert!(answer.moves.len() < played.len() && !answer.is_shortest);
    assert!((30..=40).contains(&samples.len()));
    for (index, sample) in (0..).zip(&samples) {
        assert_eq!(sample.moves_made, index * samples[1].moves_made);
        assert!(sample.moves_made + sample.distance <= played.len() as u32);
    }
}

#[test]
fn a_long_review_measures_the_part_that_is_looked_at_first() {
    let (start, played) = wandering(size(3, 3), 20_000);
    let (mut solver, truth) = (TimedQueue::default(), distances(size(3, 3)));
    solver.send(0, Task::Review { start: Tiles::of(&start), played: played.clone() });
    for position in [0, 12_345, 19_999, 7_000] {
        solver.send(0, Task::LookAt(position));
        let mut samples = Vec::new();
        while !samples.iter().any(|it: &DistanceSample| it.moves_made == position) {
            if let Some(News::Distances(more)) = solver.step().map(|reply| reply.news) {
                samples.extend(more);
            }
            assert!(samples.len() < 200, "{position}");
        }
        for sample in samples {
            let board = after(&start, &played[..sample.moves_made as usize]);
            assert_eq!(sample.distance as usize, truth[&board]);
        }
    }
}
