use huarong::puzzle::{Board, Size};

use crate::{HARDEST, TimedQueue, all_sizes, distances, size};

#[test]
fn every_board_up_to_3x3_is_solved_as_shortly_as_by_breadth_first_search() {
    let boards: Vec<_> = all_sizes().filter(|size| size.area() <= 9).flat_map(distances).collect();
    assert_eq!(boards.len(), 12 + 2 * 360 + 2 * 20_160 + 181_440);
    let check = |share: &[(Board, usize)]| {
        let mut solver = TimedQueue::default();
        for (board, distance) in share {
            let answer = solver.solve(board, f64::INFINITY);
            assert_eq!((answer.moves.len(), answer.is_shortest), (*distance, true), "{board}");
        }
    };
    // In one thread this outlasts all the other tests.
    std::thread::scope(|scope| {
        for share in boards.chunks(boards.len().div_ceil(4)) {
            scope.spawn(|| check(share));
        }
    });
}

/// The board mirrored in its diagonal, which is as far from the goal.
fn mirrored(board: &Board) -> Board {
    let (width, height) = (board.size().width(), board.size().height());
    let mirror = |cell: usize| cell % width * height + cell / width;
    let mut tiles = vec![0; board.tiles().len()];
    for (cell, &tile) in board.tiles().iter().enumerate().filter(|(_, tile)| **tile != 0) {
        tiles[mirror(cell)] = mirror(usize::from(tile) - 1) as u16 + 1;
    }
    Board::from_tiles(size(height, width), tiles).unwrap()
}

#[test]
fn boards_up_to_12_cells_and_4x4_are_proved_and_agree_with_their_mirror_images() {
    let mut solver = TimedQueue::default();
    for size in all_sizes().filter(|size| size.area() <= 12).chain([Size::default()]) {
        for seed in 0..12 {
            let board = Board::shuffled(size, seed);
            let [answer, other] =
                [&board, &mirrored(&board)].map(|board| solver.solve(board, f64::INFINITY));
            assert!(answer.is_shortest && other.is_shortest, "{board}");
            assert_eq!(answer.moves.len(), other.moves.len(), "{board}");
        }
    }
}

#[test]
fn the_first_of_korfs_boards_takes_its_published_57_moves() {
    let board = "13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2".parse().unwrap();
    let answer = TimedQueue::default().solve(&board, f64::INFINITY);
    assert_eq!((answer.moves.len(), answer.is_shortest), (57, true));
}

#[test]
fn the_hardest_board_gets_a_good_answer_that_claims_no_proof() {
    let answer = TimedQueue::default().solve(&HARDEST.parse().unwrap(), 3000.0);
    assert!((80..=88).contains(&answer.moves.len()), "{}", answer.moves.len());
    assert!(!answer.is_shortest);
}

/// With no time for tables, any proof is a beam's.
#[test]
fn a_beam_claims_a_proof_only_of_the_true_shortest() {
    let (mut patient, mut proofs) = (TimedQueue::default(), 0);
    for seed in 0..120 {
        let board = Board::walked(Size::default(), 10 + seed / 4, seed);
        let hasty = TimedQueue::default().solve(&board, 40.0);
        if hasty.is_shortest {
            proofs += 1;
            assert_eq!(
                hasty.moves.len(),
                patient.solve(&board, f64::INFINITY).moves.len(),
                "{board}"
            );
        }
    }
    assert!((20..120).contains(&proofs), "{proofs}");
}
