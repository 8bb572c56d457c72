//! The rules: sizes, boards, moves, their notation, and deals.
//!
//! A board is written row by row, as `1 2 3/4 5 6/7 0 8`, with 0 for the blank. A move names the
//! direction that the *tile* travels, and `L2` means `LL`.

mod board;
mod characters;
mod deal;
mod dice;
mod error;
mod layers;
mod limits;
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
    characters::{plain, whole_number},
    deal::Deal,
    dice::Dice,
    layers::Layering,
    limits::{MAX_BOARD_TEXT_BYTES, MAX_MOVES, MAX_SIDE, MIN_SIDE},
    moves::{Direction, Slide, read_moves, write_moves},
    size::Cell,
    target::Target,
    typed::{read_sequence, read_tile_list, read_tiles, read_typed_moves, resembles_moves},
};
