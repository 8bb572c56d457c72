//! Boards and moves as text, in the speed-solving community's notation.

use core::{fmt, iter};

use super::{Board, Direction, Error, MAX_MOVES, Size};
use crate::{decimal::decimal, prelude::*};

/// Writes `1 2 3/4 5 6/7 0 8`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_notation())
    }
}

impl Board {
    /// What `Display` writes.
    #[doc(hidden)]
    pub fn to_notation(&self) -> String {
        let mut text = String::new();
        for (index, &tile) in self.tiles().iter().enumerate() {
            if index > 0 {
                text += if index % self.size().width() == 0 { "/" } else { " " };
            }
            text += &decimal(tile);
        }
        text
    }

    /// Reads only what `Display` writes. That takes far less code than `parse` does.
    #[doc(hidden)]
    pub fn from_notation(text: &str) -> Option<Self> {
        let (mut tiles, mut height, mut width) = (Vec::new(), 0, None);
        for row in text.split(['/']) {
            for word in row.split([' ']) {
                tiles.push(whole_number(word)?.try_into().ok()?);
            }
            height += 1;
            (tiles.len() == *width.get_or_insert(tiles.len()) * height).then_some(())?;
        }
        Self::from_tiles(Size::new(width?, height).ok()?, tiles).ok()
    }
}

/// Text with one character for each meaning, whichever keyboard or program wrote it.
pub fn plain(text: &str) -> String {
    let plain = |c| match c {
        '\r' | '\u{2028}' | '\u{2029}' => '\n',
        '\n' | '\t' => c,
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        '、' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '│' | '┃' | '║' => '|',
        '—' | '–' | '\u{2212}' => '-',
        '"' | '\'' | '`' | '‘'..='”' | '\u{200b}'..='\u{200f}' | '\u{feff}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    };
    text.chars().map(plain).collect()
}

/// Reads digits only. It saturates, so that a huge number is "too large" rather than "not a number".
pub fn whole_number(text: &str) -> Option<u32> {
    let number = text.chars().try_fold(0u32, |number, digit| {
        Some(number.saturating_mul(10).saturating_add(digit.to_digit(10)?))
    });
    number.filter(|_| !text.is_empty())
}

/// Reads `R2UL`, in either case. Spaces, commas and line breaks may stand between moves.
///
/// # Errors
/// If the text is not moves, or holds too many.
pub fn read_moves(text: &str) -> Result<Vec<Direction>, Error> {
    let mut moves = Vec::new();
    let text = plain(text);
    let mut rest = text.chars();
    while let Some(letter) = rest.find(|&c| !" \t\n,".contains(c)) {
        let direction = Direction::from_letter(letter).ok_or(Error::NotAMove(letter))?;
        let digit_count = rest.as_str().bytes().take_while(u8::is_ascii_digit).count();
        let (digits, after) = rest.as_str().split_at_checked(digit_count).unwrap_or_default();
        match whole_number(digits).unwrap_or(1) {
            0 => return Err(Error::NotAMove('0')),
            count if count > MAX_MOVES - moves.len() as u32 => return Err(Error::TooManyMoves),
            count => moves.extend(iter::repeat_n(direction, count as usize)),
        }
        rest = after.chars();
    }
    Ok(moves)
}

/// Writes moves in their shortest form, such as `R2UL`.
pub fn write_moves(moves: &[Direction]) -> String {
    let mut text = String::new();
    for run in moves.chunk_by(PartialEq::eq) {
        text.push(run[0].letter());
        if run.len() > 1 {
            text += &decimal(run.len());
        }
    }
    text
}
