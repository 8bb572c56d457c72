use std::collections::{HashMap, VecDeque};

use huarong::puzzle::{Board, Error, Size};

use crate::size;

/// Every board that moves can reach, with its distance from the goal.
pub fn distances(size: Size) -> HashMap<Board, usize> {
    let mut found = HashMap::from([(Board::solved(size), 0)]);
    let mut queue = VecDeque::from([Board::solved(size)]);
    while let Some(board) = queue.pop_front() {
        let distance = found[&board];
        for letter in ["U", "D", "L", "R"] {
            let mut next = board.clone();
            if next.apply_moves(letter).is_ok() && !found.contains_key(&next) {
                found.insert(next.clone(), distance + 1);
                queue.push_back(next);
            }
        }
    }
    found
}

fn permutations(length: u16) -> Vec<Vec<u16>> {
    (0..length).fold(vec![vec![]], |shorter, tile| {
        let inserted = |order: &Vec<u16>, at| [&order[..at], &[tile], &order[at..]].concat();
        shorter
            .iter()
            .flat_map(|order| (0..=order.len()).map(move |at| inserted(order, at)))
            .collect()
    })
}

#[test]
fn reachable_boards_match_the_known_counts_and_diameters() {
    for (width, height, count, diameter) in
        [(2, 2, 12, 6), (3, 2, 360, 21), (2, 3, 360, 21), (4, 2, 20_160, 36), (3, 3, 181_440, 31)]
    {
        let found = distances(size(width, height));
        assert_eq!((found.len(), found.values().max()), (count, Some(&diameter)));
    }
}

#[test]
fn an_order_is_accepted_exactly_when_search_reaches_it() {
    for size in [size(2, 2), size(3, 2), size(2, 3), size(4, 2), size(2, 4), size(3, 3)] {
        let reachable = distances(size);
        let mut accepted = 0;
        for tiles in permutations(size.area() as u16) {
            match Board::from_tiles(size, tiles) {
                Ok(board) => {
                    assert!(reachable.contains_key(&board), "{board}");
                    accepted += 1;
                }
                Err(error) => assert_eq!(error, Error::Unsolvable),
            }
        }
        assert_eq!(accepted, reachable.len());
    }
}
