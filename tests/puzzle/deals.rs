use std::collections::HashMap;

use huarong::puzzle::{Board, Deal, Dice};

use crate::{all_sizes, reachability::distances, size};

fn is_within_one_slide(board: &Board) -> bool {
    (0..board.size().area() as u16).any(|tile| {
        let mut next = board.clone();
        next.slide_tile(tile);
        next.is_solved()
    })
}

fn total_distance(board: &Board) -> u32 {
    let size = board.size();
    let tiles = board.tiles().iter().enumerate().filter(|(_, tile)| **tile != 0);
    let distance = |(index, &tile)| {
        let (at, goal) = (size.cell(index), size.cell(usize::from(tile) - 1));
        at.column.abs_diff(goal.column) + at.row.abs_diff(goal.row)
    };
    tiles.map(distance).sum()
}

#[test]
fn shuffles_are_uniform_over_boards_more_than_one_slide_from_the_goal() {
    const DRAWS_EACH: usize = 200;
    // Chi-square's 0.1% and 99.9% points, for one degree of freedom fewer than there are boards.
    for (size, boards, plausible) in [
        (size(2, 2), 9, 0.86..26.1),
        (size(3, 2), 356, 278.3..443.1),
        (size(2, 3), 356, 278.3..443.1),
    ] {
        let mut counts: HashMap<Board, f64> = distances(size)
            .into_keys()
            .filter(|board| !is_within_one_slide(board))
            .map(|board| (board, 0.0))
            .collect();
        assert_eq!(counts.len(), boards);
        for seed in 0..boards * DRAWS_EACH {
            *counts.get_mut(&Board::shuffled(size, seed as u32)).unwrap() += 1.0;
        }
        let expected = DRAWS_EACH as f64;
        let chi_square: f64 =
            counts.values().map(|count| (count - expected).powi(2) / expected).sum();
        assert!(plausible.contains(&chi_square), "{size}: {chi_square}");
    }
}

#[test]
fn seeds_give_the_same_boards_in_every_release() {
    assert_eq!(Board::shuffled(size(4, 4), 0).to_string(), "10 3 13 11/14 5 6 15/1 12 2 0/7 9 4 8");
    assert_eq!(
        Board::shuffled(size(5, 3), u32::MAX).to_string(),
        "10 4 2 13 1/0 8 6 7 14/11 3 5 9 12"
    );
    assert_eq!(
        Board::walked(size(4, 4), 30, 7).to_string(),
        "2 4 0 8/1 6 12 3/5 14 10 11/9 13 7 15"
    );
}

#[test]
fn a_walk_takes_exactly_its_steps_and_never_goes_straight_back() {
    // The shortest loop that never reverses is 12 moves, so up to 6 steps are also the distance.
    let distances = distances(size(3, 3));
    for seed in 0..200 {
        for steps in 0..=6 {
            assert_eq!(distances[&Board::walked(size(3, 3), steps, seed)], steps as usize);
        }
        assert!(Board::walked(size(2, 2), 12, seed).is_solved());
    }
}

#[test]
fn every_deal_of_every_size_is_valid_and_more_than_one_slide_from_the_goal() {
    let mut dice = Dice::seeded(1);
    for size in all_sizes() {
        for deal in [Deal::Shuffle, Deal::Easy, Deal::Medium] {
            for _ in 0..if size.area() <= 9 { 300 } else { 1 } {
                let board = deal.board(size, &mut dice);
                assert_eq!(Board::from_tiles(size, board.tiles().to_vec()).as_ref(), Ok(&board));
                assert!(!is_within_one_slide(&board), "{board}");
            }
        }
    }
}

#[test]
fn levels_rise_in_order_and_grow_with_the_size() {
    let mut dice = Dice::seeded(2);
    let mut smaller = [0; 3];
    for side in [3, 4, 5, 10, 20] {
        let totals = [Deal::Easy, Deal::Medium, Deal::Shuffle].map(|deal| {
            (0..40).map(|_| total_distance(&deal.board(size(side, side), &mut dice))).sum::<u32>()
        });
        assert!(totals[0] < totals[1] && totals[1] < totals[2], "{side}: {totals:?}");
        assert!(totals.iter().zip(smaller).all(|(&now, before)| now > before));
        smaller = totals;
    }
}
