use std::time::Duration;

use huarong::{puzzle::Board, solver::solve};

use crate::{TimedQueue, all_sizes, size};

#[test]
fn every_size_is_solved_with_no_time_and_no_worse_with_some() {
    let mut solver = TimedQueue::default();
    for (seed, size) in (0..).zip(all_sizes()) {
        let board = Board::shuffled(size, seed);
        let [floor, searched] = [0.0, 30.0].map(|limit_ms| solver.solve(&board, limit_ms));
        assert!(searched.moves.len() <= floor.moves.len(), "{board}");
    }
}

#[test]
fn search_takes_far_fewer_moves_than_the_human_method() {
    let mut solver = TimedQueue::default();
    for (width, height) in [(5, 5), (8, 8), (10, 10), (20, 20), (20, 2), (3, 17), (13, 7)] {
        let board = Board::shuffled(size(width, height), 1);
        let [floor, searched] = [0.0, 600.0].map(|limit_ms| solver.solve(&board, limit_ms));
        let (floor, searched) = (floor.moves.len(), searched.moves.len());
        assert!(searched * 4 < floor * 3, "{width}x{height}: {searched} of {floor}");
    }
}

#[test]
fn a_search_takes_all_of_its_time_and_no_more() {
    for (side, limit_ms) in [(20, 25.0), (20, 400.0), (7, 200.0), (5, 6000.0)] {
        let mut solver = TimedQueue::default();
        assert!(!solver.solve(&Board::shuffled(size(side, side), 2), limit_ms).is_shortest);
        assert!((solver.now_ms - limit_ms).abs() < 0.5, "{side}: {}", solver.now_ms);
    }
}

#[test]
fn a_large_board_near_the_goal_is_proved_and_a_solved_one_needs_nothing() {
    let mut solver = TimedQueue::default();
    for side in [5, 10, 20] {
        for steps in [0, 1, 20] {
            let answer = solver.solve(&Board::walked(size(side, side), steps, 3), 1000.0);
            assert!(answer.is_shortest && answer.moves.len() <= steps as usize, "{side} {steps}");
        }
    }
}

#[test]
fn the_public_entry_point_takes_any_limit() {
    let mut board = Board::shuffled(size(4, 3), 1);
    assert!(solve(&board, Duration::MAX).optimal);
    board.apply_moves(&solve(&board, Duration::ZERO).moves).unwrap();
    assert!(board.is_solved());
}

#[test]
fn no_limit_ends_and_does_no_worse_than_a_second() {
    let board = Board::shuffled(size(20, 3), 1);
    let [second, unlimited] =
        [1000.0, f64::INFINITY].map(|it| TimedQueue::default().solve(&board, it));
    assert!(unlimited.moves.len() <= second.moves.len());
}

#[test]
fn easy_large_boards_take_fewer_moves_than_the_walks_that_made_them() {
    let mut solver = TimedQueue::default();
    let boards = (0..5).map(|seed| Board::walked(size(15, 15), 225, seed));
    let moves: usize = boards.map(|board| solver.solve(&board, 600.0).moves.len()).sum();
    assert!(moves <= 5 * 225, "{moves}");
}

#[test]
fn a_known_solution_is_never_lengthened_and_a_wrong_one_is_ignored() {
    let (mut solver, board) = (TimedQueue::default(), Board::shuffled(size(8, 8), 1));
    let known = solver.solve(&board, 300.0).moves;
    assert_eq!(solver.better(&board, known.clone(), 0.0).moves, known);
    let by_method = solver.solve(&board, 0.0).moves;
    assert_eq!(solver.better(&board, known[1..].to_vec(), 0.0).moves, by_method);
}
