//! The sizes that the styles cannot work out, as they depend on device pixels or on the game's box.

use crate::{named::named_enum, puzzle::Size};

/// The pixel font's height, in its own dots.
const FONT_DOTS: f64 = 12.0;
const SMALLEST_TEXT_PX: f64 = 14.0;
/// Larger sentences do not fit round the board.
const LARGEST_SMALL_TEXT_PX: f64 = 19.5;
/// How many of the backdrop's columns are pale enough to lie under text.
const PALE_COLUMNS: f64 = 280.0;
/// The setting shrinks no board past where its numbers can be read.
const SMALLEST_CELL_PX: f64 = 20.0;
/// A smaller board keeps the room of one with so many cells a side, for fingers.
const FEWEST_CELLS_OF_ROOM: usize = 8;

named_enum! {
    Shape {
        /// One column, over a bar of places.
        Upright = "upright",
        /// The board at full height, with its controls beside it.
        Sideways = "sideways",
        /// There is room for the panel beside the board.
        Wide = "wide",
    }
}

impl Shape {
    pub fn of(width_px: i32, height_px: i32, is_compact: bool) -> Self {
        let (least_width, least_tenths) = if is_compact { (480, 15) } else { (520, 12) };
        if !is_compact && width_px >= height_px.max(820) && height_px >= 500 {
            Self::Wide
        } else if width_px >= least_width && 10 * width_px >= least_tenths * height_px {
            Self::Sideways
        } else {
            Self::Upright
        }
    }
}

/// The three sizes of text, in device pixels. They depend on the pixel ratio alone and never fall as
/// it rises, so zooming in never shrinks text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TypeScale {
    pub small: f64,
    pub medium: f64,
    pub large: f64,
}

impl TypeScale {
    pub fn at(ratio: f64) -> Self {
        let least = FONT_DOTS * libm::ceil(SMALLEST_TEXT_PX * ratio / FONT_DOTS);
        // Rounds down to whole dots, unless the next size up is very near.
        let about = |px: f64| (FONT_DOTS * libm::floor(px * ratio / FONT_DOTS + 0.2)).max(least);
        // Where whole dots are too large, as at ratio 1, each is half a pixel smaller.
        let softened = (least - FONT_DOTS / 2.0).max(SMALLEST_TEXT_PX * ratio);
        let small = if least > LARGEST_SMALL_TEXT_PX * ratio { softened } else { least };
        Self { small, medium: about(24.0), large: about(34.0) }
    }
}

/// The side of one of the backdrop's dots, in device pixels. Its bright edges stay clear of the text.
pub fn backdrop_dot(width_px: i32, height_px: i32, ratio: f64) -> f64 {
    let content_px = f64::from(width_px.min(height_px + 200).min(1120));
    libm::ceil((content_px / PALE_COLUMNS).max(2.0) * ratio)
}

/// How much of a stage, this long on its shorter side, a board takes if the player has `chosen` a share.
pub fn board_share(size: Size, chosen: f64, stage_px: f64) -> f64 {
    let cells = size.width().max(size.height()).max(FEWEST_CELLS_OF_ROOM);
    chosen.max(cells as f64 * SMALLEST_CELL_PX / stage_px).min(1.0)
}
