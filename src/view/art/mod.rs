//! The board as pixel art: rectangles of flat colour, or of a picture, on whole device pixels.

pub mod card;
mod celebration;
mod content;
mod digits;
mod ghost;
mod layout;
mod marks;
mod palette;
pub mod paper;
mod pieces;
mod placement;
pub mod poster;
mod scene;
mod sprites;

pub use ghost::{Ghost, Path};
pub use layout::{Layout, Rect};
pub use palette::{Palette, Rgb};
pub use placement::Placement;
pub use scene::{Scene, Subject};

/// A surface that keeps what was drawn on it.
pub trait Brush {
    fn fill(&mut self, rect: Rect, colour: Rgb);

    /// Spreads the board's picture over `whole`, trimmed to that shape, and paints only `part`.
    fn paste(&mut self, _whole: Rect, _part: Rect) {}
}
