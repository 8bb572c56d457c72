//! The rules: sizes, boards, moves, their notation, and deals.
//!
//! A board is written row by row, as `1 2 3/4 5 6/7 0 8`, with 0 for the blank. A move names the
//! direction that the *tile* travels, and `L2` means `LL`.

mod board;
mod deal;
mod dice;
mod error;
mod layers;
mod moves;
mod notation;
mod size;
mod target;
mod typed;

pub use board::Board;
pub use error::Error;
pub use size::Size;

#[doc(hidden)]
pub use {
    deal::Deal,
    dice::Dice,
    layers::Layering,
    moves::{Direction, MAX_MOVES, Slide},
    notation::{plain, read_moves, whole_number, write_moves},
    size::{Cell, MAX_SIDE, MIN_SIDE},
    target::Target,
    typed::{MAX_BOARD_TEXT_BYTES, read_tile_list, read_tiles, read_typed_moves, resembles_moves},
};
