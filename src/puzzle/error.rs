use core::fmt;

use super::{MAX_BOARD_TEXT_BYTES, MAX_MOVES, MAX_SIDE, MIN_SIDE};
use crate::prelude::*;

/// Why a size, a board or a move string was refused. Rows and moves count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The text is not a size such as `4x4`.
    NotASize,
    /// A side is shorter than 2.
    SideTooShort,
    /// A side is longer than 20.
    SideTooLong,
    /// The board text is over 16 KB.
    TextTooLong,
    /// The text holds no numbers.
    NoBoard,
    /// The start of a word that is not a number.
    NotANumber(String),
    /// This row's length differs from that of the others.
    UnevenRow(usize),
    /// The blank was left out, and of this row if that can be told.
    NoBlank(Option<usize>),
    /// This many tiles are in one list, and do not make a square.
    NoRows(usize),
    /// Digits with no spaces, too many for each to be a tile.
    RunTogether,
    /// There is not one tile for each cell.
    WrongTileCount,
    /// A number is above this, the highest tile of the size.
    TileAbove(u16),
    /// This tile, or the blank (0), appears twice.
    RepeatedTile(u16),
    /// No sequence of moves reaches the goal.
    Unsolvable,
    /// This character has no meaning at its place in a move string.
    NotAMove(char),
    /// There are more than 1,000,000 moves.
    TooManyMoves,
    /// This move has no tile to slide.
    IllegalMove(u32),
}

impl Error {
    /// The stable name of this kind of error, as in the JavaScript API.
    pub fn code(&self) -> &'static str {
        match self {
            Self::NotASize | Self::NoBoard | Self::NotANumber(_) | Self::NotAMove(_) => "bad-text",
            Self::SideTooShort
            | Self::UnevenRow(_)
            | Self::NoBlank(_)
            | Self::NoRows(_)
            | Self::RunTogether
            | Self::WrongTileCount => "bad-shape",
            Self::TileAbove(_) | Self::RepeatedTile(_) => "bad-tiles",
            Self::SideTooLong | Self::TextTooLong | Self::TooManyMoves => "too-large",
            Self::Unsolvable => "unsolvable",
            Self::IllegalMove(_) => "illegal-move",
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotASize => f.write_str("A size is a width and a height, such as 4x4."),
            Self::SideTooShort => write!(f, "Each side must be at least {MIN_SIDE}."),
            Self::SideTooLong => write!(f, "Each side can be at most {MAX_SIDE}."),
            Self::TextTooLong => {
                write!(f, "Board text can be at most {} KB.", MAX_BOARD_TEXT_BYTES / 1024)
            }
            Self::NoBoard => f.write_str("A board is rows of numbers, such as 1 2/3 0."),
            Self::NotANumber(word) => write!(f, "\"{word}\" is not a tile number."),
            Self::UnevenRow(row) => write!(f, "Row {row} is not the same length as the others."),
            Self::NoBlank(Some(row)) => write!(f, "Row {row} is one short. Write 0 for the gap, as in 4 0 6."),
            Self::NoBlank(None) => f.write_str("One cell is missing. Write 0 for the gap, as in 4 0 6."),
            Self::NoRows(count) => {
                write!(f, "{count} numbers do not make a square. Put / between the rows.")
            }
            Self::RunTogether => f.write_str("Put spaces between the numbers."),
            Self::WrongTileCount => f.write_str("There must be one tile for each cell."),
            Self::TileAbove(highest) => write!(f, "Tiles on this board go up to {highest}."),
            Self::RepeatedTile(0) => f.write_str("There is more than one blank."),
            Self::RepeatedTile(tile) => write!(f, "Tile {tile} appears twice."),
            Self::Unsolvable => {
                f.write_str("This board is unsolvable: two tiles would always stay swapped. Swap any two to fix it.")
            }
            Self::NotAMove(found) => {
                write!(f, "\"{found}\" is not a move. Use U, D, L and R, as in R2UL.")
            }
            Self::TooManyMoves => write!(f, "There can be at most {MAX_MOVES} moves."),
            Self::IllegalMove(number) => write!(f, "Move {number} has no tile to slide."),
        }
    }
}

impl core::error::Error for Error {}
