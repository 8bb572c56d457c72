//! Boards and moves as text, in the speed-solving community's notation.

use std::{
    fmt::{self, Write},
    iter,
    str::FromStr,
};

use super::{Board, Direction, Error, MAX_MOVES, Size};

/// The longest text that is read as a board.
pub const MAX_BOARD_TEXT_BYTES: usize = 16 * 1024;
/// How many characters of a bad word an error quotes.
const QUOTE_LENGTH: usize = 12;

/// Writes `1 2 3/4 5 6/7 0 8`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, tile) in self.tiles().iter().enumerate() {
            if index > 0 {
                f.write_char(if index % self.size().width() == 0 { '/' } else { ' ' })?;
            }
            write!(f, "{tile}")?;
        }
        Ok(())
    }
}

/// Reads rows split by `/` or line breaks, of numbers split by spaces or commas.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if text.len() > MAX_BOARD_TEXT_BYTES {
            return Err(Error::TextTooLong);
        }
        let mut tiles = Vec::new();
        let (mut width, mut height) = (0, 0);
        for row in text.split(['/', '\n']) {
            let length = read_row(row, &mut tiles)?;
            if length == 0 {
                continue;
            }
            height += 1;
            if height > 1 && length != width {
                return Err(Error::UnevenRow(height));
            }
            width = length;
        }
        if tiles.is_empty() {
            return Err(Error::NoBoard);
        }
        Self::from_tiles(Size::new(width, height)?, tiles)
    }
}

/// Appends a row's tiles, and returns how many it had.
fn read_row(row: &str, tiles: &mut Vec<u16>) -> Result<usize, Error> {
    let before = tiles.len();
    for word in row.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty()) {
        let number = whole_number(word)
            .ok_or_else(|| Error::NotANumber(word.chars().take(QUOTE_LENGTH).collect()))?;
        tiles.push(u16::try_from(number).unwrap_or(u16::MAX));
    }
    Ok(tiles.len() - before)
}

/// Reads digits only. It saturates, so that a huge number is "too large" rather than "not a number".
pub(super) fn whole_number(text: &str) -> Option<u32> {
    let number = text.chars().try_fold(0u32, |number, digit| {
        Some(number.saturating_mul(10).saturating_add(digit.to_digit(10)?))
    });
    number.filter(|_| !text.is_empty())
}

/// Reads `R2UL`, in either case. Spaces may stand between moves.
///
/// # Errors
/// If the text is not moves, or holds too many.
pub fn read_moves(text: &str) -> Result<Vec<Direction>, Error> {
    let mut moves = Vec::new();
    let mut rest = text.trim_start().chars();
    while let Some(letter) = rest.next() {
        let direction = Direction::from_letter(letter).ok_or(Error::NotAMove(letter))?;
        let digit_count = rest.as_str().bytes().take_while(u8::is_ascii_digit).count();
        let (digits, after) = rest.as_str().split_at(digit_count);
        match whole_number(digits).unwrap_or(1) {
            0 => return Err(Error::NotAMove('0')),
            count if count > MAX_MOVES - moves.len() as u32 => return Err(Error::TooManyMoves),
            count => moves.extend(iter::repeat_n(direction, count as usize)),
        }
        rest = after.trim_start().chars();
    }
    Ok(moves)
}

/// Writes moves in their shortest form, such as `R2UL`.
pub fn write_moves(moves: &[Direction]) -> String {
    let mut text = String::new();
    for run in moves.chunk_by(PartialEq::eq) {
        text.push(run[0].letter());
        if run.len() > 1 {
            text += &run.len().to_string();
        }
    }
    text
}
