//! One board after another, as a solver prints them.

use super::{
    read_tiles,
    rows::Tiles,
    words::{has_digit, is_row, words},
};
use crate::{prelude::*, puzzle::MAX_SIDE};

/// More rows than this would take too long to read.
const MOST_ROWS: usize = 20_000;

/// `None` unless the text has two or more boards of one size, each on as many lines as the first.
/// Whatever stands between them is passed over. The text must be [plain](crate::puzzle::plain).
pub fn read_sequence(text: &str) -> Option<Vec<Tiles>> {
    let rows: Vec<&str> = text.lines().filter_map(tiles_in).take(MOST_ROWS + 1).collect();
    (rows.len() <= MOST_ROWS).then_some(())?;
    (1..=MAX_SIDE.min(rows.len() / 2)).find_map(|height| {
        let read = |lines: &[&str]| read_tiles(&lines.join("\n")).ok();
        let boards: Vec<Tiles> = rows.chunks(height).map(read).collect::<Option<_>>()?;
        boards.iter().all(|board| board.0 == boards[0].0).then_some(boards)
    })
}

/// The line without its label, if it is a row or a whole board.
fn tiles_in(line: &str) -> Option<&str> {
    let tiles = line.rsplit([':', '=']).next()?;
    let is_run_together =
        || matches!(words(tiles)[..], [word] if word.len() > 3 && read_tiles(word).is_ok());
    (has_digit(tiles) && (is_row(tiles) || is_run_together())).then_some(tiles)
}
