//! Boards and moves as people type and paste them. `docs/formats.md` lists what is read.

mod excerpt;
mod moves;
mod rows;
mod sequence;
mod tidy;
mod words;

use core::str::FromStr;

pub use moves::{read_tile_list, read_typed_moves, resembles_moves};
use rows::{Rows, Tiles, read_rows};
pub use sequence::read_sequence;
use words::{CELL_ENDS, ROW_ENDS, has_digit, is_prose, is_row, not_a_number, pieces, tile, words};

use super::{Board, Error, MAX_BOARD_TEXT_BYTES, Size, plain, whole_number};
use crate::prelude::*;

/// These end a row in a board on one line, and a cell in a board on several.
const ROW_OR_CELL_ENDS: &str = ";|";
/// With more cells some tiles have two digits, and so need spaces between them.
const MOST_ONE_DIGIT_CELLS: usize = 10;

/// Reads `1 2 3/4 5 6/7 0 8`, and the other usual ways to write it: lines, lists, arrays and tables.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (size, tiles) = read_tiles(text)?;
        Self::from_tiles(size, tiles)
    }
}

/// Reads an arrangement that has each tile once, whether or not it can be solved.
///
/// # Errors
/// If the text holds no such thing, or could mean two.
pub fn read_tiles(text: &str) -> Result<Tiles, Error> {
    if text.len() > MAX_BOARD_TEXT_BYTES {
        return Err(Error::TextTooLong);
    }
    let text = tidy::tidy(&plain(text));
    read_spaced(&text).or_else(|error| match run_together(&text) {
        Some(rows) => read_rows(&rows, None, false),
        None => read_excerpt(&text, error),
    })
}

/// For a board that stands in code or in a sentence. `error` is what the whole text gave.
fn read_excerpt(text: &str, error: Error) -> Result<Tiles, Error> {
    let is_wordy = matches!(error, Error::NotANumber(_));
    if let Some(list) = excerpt::bracketed(text) {
        return read_spaced(list).map_err(|inner| if is_wordy { inner } else { error });
    }
    // A slip of the finger also ends the numbers, and is then the true cause of their odd shape.
    match excerpt::in_sentence(text).map(read_spaced) {
        Some(Ok(tiles)) => Ok(tiles),
        Some(Err(inner @ (Error::RepeatedTile(_) | Error::TileAbove(_) | Error::NoBlank(_))))
            if is_wordy && !text.trim_ascii().starts_with(|c: char| c.is_ascii_digit()) =>
        {
            Err(inner)
        }
        _ => Err(error),
    }
}

fn read_spaced(text: &str) -> Result<Tiles, Error> {
    let (mut lines, mut stated_size) = (Vec::new(), None);
    for line in text.split(['\n']) {
        let (label, tiles) = match line.split_once([':']) {
            Some((label, tiles)) if is_row(tiles) => (label, Some(tiles)),
            _ if is_remark(line, lines.is_empty()) => (line, None),
            Some((label, tiles)) => (label, Some(tiles)),
            None => ("", Some(line)),
        };
        let label = label.trim_ascii().trim_end_matches(':');
        if whole_number(label).is_none() {
            stated_size = label.parse().ok().or(stated_size);
        }
        lines.extend(tiles);
    }
    if lines.is_empty() {
        return Err(words(text).first().map_or(Error::NoBoard, |word| not_a_number(word)));
    }

    let rows = split_rows(&lines);
    read_cells(&rows, stated_size).or_else(|error| match size_line(&rows) {
        // Some write the width first and some the height, so only a square's size shapes a list.
        Some(size) => read_cells(&rows[1..], (size.width() == size.height()).then_some(size)),
        None => Err(error),
    })
}

/// A single empty cell stands for the blank, if nothing else does.
fn read_cells(rows: &[Vec<&str>], stated_size: Option<Size>) -> Result<Tiles, Error> {
    let empty_cells = rows.iter().flatten().filter(|word| word.is_empty()).count();
    let has_blank = rows.iter().flatten().any(|word| tile(word) == Some(0));
    let without_empty_cell = read_rows(rows, stated_size, false);
    if empty_cells == 1 && !has_blank {
        without_empty_cell.or_else(|_| read_rows(rows, stated_size, true))
    } else {
        without_empty_cell
    }
}

/// The side or the two sides that a puzzle file begins with, if that many numbers follow.
fn size_line(rows: &Rows) -> Option<Size> {
    let (first, rest) = rows.split_first()?;
    let size: Size = first.join("x").parse().ok()?;
    let count = rest.iter().flatten().filter(|word| !word.is_empty()).count();
    // One fewer is a board whose blank was left out.
    (size.area() - 1..=size.area()).contains(&count).then_some(size)
}

/// A line with no tiles, such as a table's rule, or a title that is mostly words.
fn is_remark(line: &str, is_above_board: bool) -> bool {
    let words = words(line);
    let count = |is_counted: fn(&str) -> bool| words.iter().filter(|word| is_counted(word)).count();
    let numbers = count(|word| whole_number(word).is_some());
    let prose = count(is_prose);
    if has_digit(line) {
        is_above_board && prose >= numbers && count(|word| tile(word).is_none()) > 0
    } else {
        words.len() != 1 || prose == 1
    }
}

fn split_rows<'a>(lines: &[&'a str]) -> Rows<'a> {
    let ends_row = |c| ROW_ENDS.contains(c) || (lines.len() == 1 && ROW_OR_CELL_ENDS.contains(c));
    let mut rows = Rows::new();
    for line in lines {
        let line = line.trim_end_matches(' ');
        let line = line
            .trim_start_matches(' ')
            .strip_prefix('|')
            .map_or(line, |inside| inside.strip_suffix('|').unwrap_or(inside));
        for row in pieces(line, &ends_row).into_iter().filter(|row| !words(row).is_empty()) {
            let mut cells = Vec::new();
            for cell in pieces(row, &|c| CELL_ENDS.contains(c)) {
                let words = words(cell);
                cells.extend_from_slice(if words.is_empty() { &[""] } else { &words });
            }
            rows.push(cells);
        }
    }
    rows
}

/// `123406758` or `123 406 758`, where each character is a tile and each word a row.
fn run_together(text: &str) -> Option<Rows<'_>> {
    let mut rows = Rows::new();
    for line in text.split(['\n']) {
        let words = words(line.split_once([':']).map_or(line, |(_label, tiles)| tiles));
        if !words.iter().any(|word| is_prose(word)) {
            rows.extend(words.iter().map(|word| word.split_inclusive(|_| true).collect()));
        }
    }
    let is_board = rows.iter().map(Vec::len).sum::<usize>() <= MOST_ONE_DIGIT_CELLS
        && rows.iter().all(|row| row.len() > 1 && row.iter().all(|word| tile(word).is_some()));
    (is_board && !rows.is_empty()).then_some(rows)
}
