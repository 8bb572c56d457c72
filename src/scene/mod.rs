//! The app's board as pixel art: the tiles, with pieces of an image and with marks, and a win's confetti.

mod animation;
mod celebration;
mod chart;
mod content;
mod marks;
mod pieces;

pub use animation::Scene;
pub use chart::{CHART_HEIGHT, CHART_WIDTH, chart_column};
pub use content::{Face, Subject};
pub use pieces::{draw_label, draw_piece};
