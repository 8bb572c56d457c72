//! The way that people solve: row by row, then the last two rows by columns, then one final turn.
//!
//! The next step depends on the board alone, so the coach can pick up wherever a player has got to.
//! It always succeeds, which makes it the floor under every search.

mod hand;
mod lesson;
mod pair;

use hand::Hand;
pub use lesson::{Aim, Lesson, Part};
use pair::Pair;

use super::grid::owner;
use crate::puzzle::{Board, Direction};

/// The steps that solve a board, in order.
pub fn lessons(board: &Board) -> impl Iterator<Item = Lesson> + use<> {
    let mut hand = Hand::new(board.clone());
    std::iter::from_fn(move || next_lesson(&mut hand))
}

/// Appends the method's solution of `board`, less any moves that undo each other.
pub fn finish(board: &Board, moves: &mut Vec<Direction>) {
    for direction in lessons(board).flat_map(|lesson| lesson.moves) {
        direction.append_to(moves);
    }
}

fn next_lesson(hand: &mut Hand) -> Option<Lesson> {
    let size = hand.board.size();
    let (width, last_rows) = (size.width(), size.area() - 2 * size.width());
    hand.locked.fill(false);

    for (row, start) in (0..last_rows).step_by(width).enumerate() {
        let (part, first) = (Part::Row(row as u8), start + width - 2);
        for cell in start..first {
            if !hand.board.is_home(cell) {
                hand.carry(owner(cell), cell)?;
                return Some(lesson(hand, part, Aim::Place, &[owner(cell)], &[cell]));
            }
            hand.locked[cell] = true;
        }
        if let Some(lesson) =
            pair_lesson(hand, part, Pair { first, second: first + 1, outward: width })
        {
            return Some(lesson);
        }
    }
    for column in 0..width - 2 {
        let first = last_rows + column;
        let pair = Pair { first, second: first + width, outward: 1 };
        if let Some(lesson) = pair_lesson(hand, Part::Column(column as u8), pair) {
            return Some(lesson);
        }
    }
    final_turn(hand, last_rows + width - 2)
}

/// Locks the pair if it is home.
fn pair_lesson(hand: &mut Hand, part: Part, pair: Pair) -> Option<Lesson> {
    if hand.board.is_home(pair.first) && hand.board.is_home(pair.second) {
        (hand.locked[pair.first], hand.locked[pair.second]) = (true, true);
        return None;
    }
    let (aim, targets) = pair.advance(hand)?;
    Some(lesson(hand, part, aim, &pair.tiles(), &targets))
}

/// Parity leaves the last three tiles in the right order round the corner.
fn final_turn(hand: &mut Hand, top_left: usize) -> Option<Lesson> {
    if hand.board.is_solved() {
        return None;
    }
    let width = hand.board.size().width();
    let homes = [top_left, top_left + 1, top_left + width];
    let (tiles, last) = (homes.map(owner), top_left + width + 1);
    let window = [homes[0], homes[1], homes[2], last];
    hand.shuffle_within(&window, [tiles[0], tiles[1]], &|cells| {
        cells == [last, homes[0], homes[1]]
    })?;
    Some(lesson(hand, Part::Corner, Aim::Turn, &tiles, &homes))
}

fn lesson(hand: &mut Hand, part: Part, aim: Aim, tiles: &[u16], targets: &[usize]) -> Lesson {
    let targets = targets.iter().map(|&cell| cell as u16).collect();
    Lesson { part, aim, tiles: tiles.to_vec(), targets, moves: std::mem::take(&mut hand.moves) }
}
