use core::fmt::Display;

use super::{Catalogue, Phrase};
use crate::{
    prelude::*,
    puzzle::{Error, MAX_BOARD_TEXT_BYTES, MAX_MOVES, MAX_SIDE, MIN_SIDE},
};

impl Catalogue {
    /// Why a size, a board or moves were refused.
    pub fn explain(&self, error: &Error) -> String {
        let (phrase, detail): (Phrase, &dyn Display) = match error {
            Error::NotASize => (Phrase::NotASize, &""),
            Error::SideTooShort => (Phrase::SideTooShort, &MIN_SIDE),
            Error::SideTooLong => (Phrase::SideTooLong, &MAX_SIDE),
            Error::TextTooLong => (Phrase::TextTooLong, &(MAX_BOARD_TEXT_BYTES / 1024)),
            Error::NoBoard => (Phrase::NoBoard, &""),
            Error::NotANumber(word) => (Phrase::NotANumber, word),
            Error::UnevenRow(row) => (Phrase::UnevenRow, row),
            Error::NoBlank(Some(row)) => (Phrase::NoBlankInRow, row),
            Error::NoBlank(None) => (Phrase::NoBlank, &""),
            Error::NoRows(count) => (Phrase::NoRows, count),
            Error::RunTogether => (Phrase::RunTogether, &""),
            Error::WrongTileCount => (Phrase::WrongTileCount, &""),
            Error::TileAbove(highest) => (Phrase::TileAbove, highest),
            Error::RepeatedTile(0) => (Phrase::RepeatedBlank, &""),
            Error::RepeatedTile(tile) => (Phrase::RepeatedTile, tile),
            Error::Unsolvable => (Phrase::Unsolvable, &""),
            Error::NotAMove(found) => (Phrase::NotAMove, found),
            Error::TooManyMoves => (Phrase::TooManyMoves, &MAX_MOVES),
            Error::IllegalMove(number) => (Phrase::IllegalMove, number),
        };
        self.fill(phrase, &[detail])
    }
}
