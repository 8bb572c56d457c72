//! The board on the page: its art, its keys and its words. The opening and the app both use all of this.

mod cells;
pub mod digits;
pub mod fit;
mod keys;
mod layout;
pub mod metrics;
mod miniature;
mod palette;
mod placement;
pub mod screen;
pub mod speech;
pub mod sprites;
mod theme;
mod view;

pub use cells::{Cells, Frame, Phase, Start};
pub use keys::{Action, Focus, KeyMeaning, KeyPress, Situation, arrow};
pub use layout::{Layout, Rect};
pub use miniature::{Miniature, Path};
pub use palette::{Palette, Rgb, Scheme};
pub use placement::Placement;
pub use screen::FirstScreen;
pub use theme::{Theme, ThemeWishes};
pub use view::{BoardView, Marks};

/// Not a multiple of 10, so that the clock's last digit keeps changing.
pub const CLOCK_TICK_MS: u32 = 47;
/// How long a slide takes to draw, unless the player has chosen otherwise.
pub const SLIDE_MS: f64 = 110.0;

/// A surface that keeps what was drawn on it.
pub trait Brush {
    fn fill(&mut self, rect: Rect, colour: Rgb);

    /// Spreads the board's image over `whole`, trimmed to that shape, and paints only `part`.
    fn paste(&mut self, _whole: Rect, _part: Rect) {}
}
