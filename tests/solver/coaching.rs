use huarong::{
    puzzle::{Board, Dice, Direction, Slide},
    solver::{Aim, Lesson, Part, lessons},
};

use crate::{after, all_sizes, distances, size};

fn next(board: &Board) -> Lesson {
    lessons(board).next().unwrap_or_else(|| panic!("no lesson for {board}"))
}

/// The cells before `part`, which no lesson on it may disturb.
fn finished_cells(board: &Board, part: Part) -> Vec<usize> {
    let (width, area) = (board.size().width(), board.size().area());
    let (rows, columns) = match part {
        Part::Row(row) => (row.into(), 0),
        Part::Column(column) => (area / width - 2, column.into()),
        Part::Corner => (area / width - 2, width - 2),
    };
    (0..area).filter(|cell| cell / width < rows || cell % width < columns).collect()
}

#[test]
fn each_lesson_does_what_it_says_and_together_they_solve_every_size() {
    for (seed, size) in (0..).zip(all_sizes()) {
        let mut board = Board::shuffled(size, seed);
        for lesson in lessons(&board) {
            let finished = finished_cells(&board, lesson.part);
            assert!(!lesson.moves.is_empty());
            for &direction in &lesson.moves {
                assert!(board.apply(Slide::single(direction)));
                assert!(!finished.contains(&board.blank_index()), "{lesson:?}");
            }
            let reached = board.index_of(lesson.carried()[0]).unwrap() as u16;
            assert!(lesson.targets.contains(&reached) || board.is_solved(), "{lesson:?}");
        }
        assert!(board.is_solved(), "{size}");
    }
}

/// A player who is taught afresh after every move must not be led in a circle.
#[test]
fn the_first_move_of_each_lesson_is_enough_on_every_small_board() {
    for size in [size(2, 2), size(4, 2), size(2, 4), size(3, 3)] {
        let mut leads_home = std::collections::HashSet::from([Board::solved(size)]);
        for start in distances(size).into_keys() {
            let mut way = vec![start];
            while !leads_home.contains(way.last().unwrap()) {
                let board = way.last().unwrap();
                way.push(after(board, &next(board).moves[..1]));
                assert!(way.len() < 200, "{}", way[0]);
            }
            leads_home.extend(way);
        }
    }
}

#[test]
fn a_player_who_strays_now_and_then_is_still_led_home() {
    let mut dice = Dice::seeded(4);
    for seed in 0..60 {
        let mut board = Board::shuffled(size(2 + dice.below(6), 2 + dice.below(6)), seed);
        let mut moves = 0;
        while !board.is_solved() {
            let strays = dice.below(15) == 0;
            let direction =
                if strays { Direction::ALL[dice.below(4)] } else { next(&board).moves[0] };
            board.apply(Slide::single(direction));
            moves += 1;
            assert!(moves < 10_000, "{board}");
        }
    }
}

#[test]
fn the_steps_are_those_of_the_human_method() {
    for (board, part, aim, tiles) in [
        ("4 1 3/7 2 5/8 0 6", Part::Row(0), Aim::Place, &[1][..]),
        ("1 5 4/2 3 6/0 8 7", Part::Row(0), Aim::Park, &[2, 3]),
        ("1 3 2/5 4 6/7 8 0", Part::Row(0), Aim::Free, &[2, 3]),
        ("1 5 2/3 4 6/8 7 0", Part::Row(0), Aim::Fetch, &[2, 3]),
        ("1 5 2/4 0 3/7 8 6", Part::Row(0), Aim::Turn, &[2, 3]),
        ("1 2 3/5 6 8/4 7 0", Part::Column(0), Aim::Turn, &[4, 7]),
        ("1 2 3/4 0 6/7 5 8", Part::Corner, Aim::Turn, &[5, 6, 8]),
    ] {
        let lesson = next(&board.parse().unwrap_or_else(|_| panic!("{board}")));
        assert_eq!((lesson.part, lesson.aim, &*lesson.tiles), (part, aim, tiles), "{board}");
    }
}
