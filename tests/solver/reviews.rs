use huarong::{
    puzzle::{Board, Direction},
    solver::{
        Answer, Sounding, lessons,
        message::{News, Task, Tiles},
    },
};

use crate::{Office, after, distances, size};

/// Reviews a game that was played by the human method, wasted moves and all.
fn review(office: &mut Office, start: &Board) -> (Vec<Direction>, Answer, Vec<Sounding>) {
    let played: Vec<Direction> = lessons(start).flat_map(|lesson| lesson.moves).collect();
    office.send(0, Task::Review { start: Tiles::of(start), played: played.clone() });
    let (mut answer, mut soundings) = (Answer::default(), Vec::new());
    for reply in office.finish() {
        match reply.news {
            News::Answer(found) => answer = found,
            News::Soundings(more) => soundings.extend(more),
            _ => {}
        }
    }
    soundings.reverse();
    (played, answer, soundings)
}

#[test]
fn every_distance_of_a_3x3_game_is_that_of_breadth_first_search() {
    let (mut office, truth) = (Office::default(), distances(size(3, 3)));
    for start in (0..50).map(|seed| Board::shuffled(size(3, 3), seed)) {
        let (played, answer, soundings) = review(&mut office, &start);
        assert_eq!((answer.moves.len(), soundings.len()), (truth[&start], played.len()));
        for (index, sounding) in soundings.iter().enumerate() {
            let board = after(&start, &played[..index]);
            assert_eq!(
                (sounding.moves_made as usize, sounding.distance as usize),
                (index, truth[&board])
            );
            assert_eq!(truth[&after(&board, &[sounding.best_move.unwrap()])], truth[&board] - 1);
        }
    }
}

#[test]
fn the_distances_of_a_4x4_game_are_those_of_solving_each_board() {
    let (mut office, start) = (Office::default(), Board::shuffled(size(4, 4), 2));
    let (played, _, soundings) = review(&mut office, &start);
    assert_eq!(soundings.len(), played.len());
    for sounding in soundings.iter().step_by(9) {
        let board = after(&start, &played[..sounding.moves_made as usize]);
        assert_eq!(office.solve(&board, f64::INFINITY).moves.len(), sounding.distance as usize);
    }
}

#[test]
fn a_larger_game_is_estimated_at_even_stops_and_never_above_what_was_played() {
    let (played, answer, soundings) =
        review(&mut Office::default(), &Board::shuffled(size(5, 5), 1));
    assert!(answer.moves.len() < played.len() && !answer.is_shortest);
    assert!((30..=40).contains(&soundings.len()));
    for (index, sounding) in (0..).zip(&soundings) {
        assert_eq!(sounding.moves_made, index * soundings[1].moves_made);
        assert!(sounding.moves_made + sounding.distance <= played.len() as u32);
    }
}
