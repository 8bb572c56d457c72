//! The board as pixel art: rectangles of flat colour, or of a picture, on whole device pixels.

pub mod card;
mod celebration;
mod content;
mod marks;
pub mod paper;
mod pieces;
pub mod poster;
mod scene;

pub use scene::{Scene, Subject};

pub use crate::board::{Brush, Ghost, Layout, Palette, Path, Placement, Rect, Rgb};
use crate::board::{digits, sprites};
