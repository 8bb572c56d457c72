//! The way that people solve: row by row, then the last two rows by columns, then one final turn.
//!
//! The next step depends on the board alone, so the coach can pick up wherever a player has got to.
//! It always succeeds, so every search starts with its solution in hand.

mod cursor;
mod lesson;
mod pair;

use cursor::MethodCursor;
pub use lesson::{Aim, Lesson, Part, Purpose};
use pair::Pair;

use super::grid::owner;
use crate::puzzle::{Board, Direction};

/// The steps that solve a board, in order.
pub fn lessons(board: &Board) -> impl Iterator<Item = Lesson> + use<> {
    let mut cursor = MethodCursor::new(board.clone());
    std::iter::from_fn(move || next_lesson(&mut cursor))
}

/// Appends the method's solution of `board`, less any moves that undo each other.
pub fn finish(board: &Board, moves: &mut Vec<Direction>) {
    for direction in lessons(board).flat_map(|lesson| lesson.moves) {
        direction.append_to(moves);
    }
}

fn next_lesson(cursor: &mut MethodCursor) -> Option<Lesson> {
    let size = cursor.board.size();
    let (width, last_rows) = (size.width(), size.area() - 2 * size.width());
    cursor.locked.fill(false);

    for (row, start) in (0..last_rows).step_by(width).enumerate() {
        let (part, first) = (Part::Row(row as u8), start + width - 2);
        for cell in start..first {
            if !cursor.board.is_home(cell) {
                cursor.carry(owner(cell), cell)?;
                return Some(lesson(cursor, part, Aim::Place, &[owner(cell)], &[cell]));
            }
            cursor.locked[cell] = true;
        }
        if let Some(lesson) =
            pair_lesson(cursor, part, Pair { first, second: first + 1, outward: width })
        {
            return Some(lesson);
        }
    }
    for column in 0..width - 2 {
        let first = last_rows + column;
        let pair = Pair { first, second: first + width, outward: 1 };
        if let Some(lesson) = pair_lesson(cursor, Part::Column(column as u8), pair) {
            return Some(lesson);
        }
    }
    final_turn(cursor, last_rows + width - 2)
}

/// Locks the pair if it is home.
fn pair_lesson(cursor: &mut MethodCursor, part: Part, pair: Pair) -> Option<Lesson> {
    if cursor.board.is_home(pair.first) && cursor.board.is_home(pair.second) {
        (cursor.locked[pair.first], cursor.locked[pair.second]) = (true, true);
        return None;
    }
    let (aim, tiles, targets) = pair.advance(cursor)?;
    Some(lesson(cursor, part, aim, &tiles, &targets))
}

/// Parity leaves the last three tiles in the right order round the corner.
fn final_turn(cursor: &mut MethodCursor, top_left: usize) -> Option<Lesson> {
    if cursor.board.is_solved() {
        return None;
    }
    let width = cursor.board.size().width();
    let homes = [top_left, top_left + 1, top_left + width];
    let (tiles, last) = (homes.map(owner), top_left + width + 1);
    let window = [homes[0], homes[1], homes[2], last];
    cursor.shuffle_within([&window; 2], [tiles[0], tiles[1]], |cells| {
        cells == [last, homes[0], homes[1]]
    })?;
    Some(lesson(cursor, Part::Corner, Aim::Turn, &tiles, &[]))
}

fn lesson(
    cursor: &mut MethodCursor,
    part: Part,
    aim: Aim,
    tiles: &[u16],
    targets: &[usize],
) -> Lesson {
    let targets = targets.iter().map(|&cell| cell as u16).collect();
    let finished = cursor.locked.iter().filter(|&&is_locked| is_locked).count();
    let moves = std::mem::take(&mut cursor.moves);
    Lesson { part, aim, finished, tiles: tiles.to_vec(), targets, moves }
}
