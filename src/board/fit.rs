//! Sizes the game's text and art, and places the board, in whole device pixels.

use super::{
    FirstScreen, Layout, Placement,
    metrics::{Shape, TypeScale, backdrop_dot},
};
use crate::{named::Named, puzzle::Size};

/// A narrower game leaves out what it can spare.
const SLIM_PX: i32 = 360;
/// In a shorter one, the art in the panel is drawn smaller.
const SHORT_PX: i32 = 620;

/// In a shorter one that is upright, a 4×4 over the guide would have tiles too small for a finger.
const SQUAT_PX: i32 = 500;

/// The game's box, in CSS pixels.
#[derive(Clone, Copy)]
pub struct GameBox {
    pub width: i32,
    /// With its scrollbar, or a shape that scrolls and one that does not would take turns for ever.
    pub outer_width: i32,
    pub height: i32,
    /// Device pixels to each of those.
    pub ratio: f64,
}

impl GameBox {
    /// Tells the styles what there is room for, round a board of this size.
    pub fn apply(self, size: Size, is_compact: bool, page: &impl FirstScreen) -> Shape {
        let Self { width, outer_width, height, ratio } = self;
        let (shape, text) = (Shape::of(outer_width, height, is_compact), TypeScale::at(ratio));
        page.attribute("game", "data-shape", Some(shape.name()));
        page.flag("game", "data-slim", outer_width < SLIM_PX);
        let is_squat =
            shape == Shape::Upright && !is_compact && height < SQUAT_PX && outer_width >= SLIM_PX;
        page.flag("game", "data-squat", is_squat);
        let set = |property, device_pixels: f64| {
            page.style("game", property, device_pixels / ratio, "px");
        };
        let set_whole = |property, px: f64| set(property, libm::round(px * ratio));
        set("--width", f64::from(width) * ratio);
        set("--height", f64::from(height) * ratio);
        set_whole("--px", 2.0);
        set_whole("--small-px", 1.5);
        set_whole("--map-px", if height < SHORT_PX { 2.5 } else { 3.0 });
        set("--backdrop-px", backdrop_dot(width, height, ratio));
        set("--small", text.small);
        set("--medium", text.medium);
        set("--large", text.large);
        // The styles lengthen the stage for a long board, where the screen has room.
        page.style("game", "--aspect", size.width() as f64 / size.height() as f64, "");
        shape
    }
}

/// The space that the board may fill, across and then down, in CSS pixels.
#[derive(Clone, Copy)]
pub struct Stage {
    /// Its corner on the page.
    pub origin: [f64; 2],
    pub sides: [f64; 2],
    pub ratio: f64,
}

impl Stage {
    /// For a board that takes `scale` times the stage.
    pub fn layout(self, size: Size, scale: f64) -> Layout {
        Layout::fit(size, self.sides[0] * scale, self.sides[1] * scale, self.ratio)
    }

    /// Centres the board. Its box is exactly the grid, and the canvas reaches out from that under
    /// the frame.
    pub fn place(self, layout: Layout, page: &impl FirstScreen) -> [Placement; 2] {
        let set = |id, property, device_pixels: f64| {
            page.style(id, property, device_pixels / self.ratio, "px");
        };
        let place = |axis: usize, edge, extent, length: i32| {
            let (origin, border) = (self.origin[axis], layout.border);
            let placement = Placement::centred(
                origin + self.sides[axis] / 2.0,
                length + 2 * border,
                self.ratio,
            );
            set("board", edge, f64::from(placement.start + border) - origin * self.ratio);
            set("board", extent, length.into());
            set("canvas", edge, (-border - placement.margin).into());
            set("canvas", extent, placement.canvas_length.into());
            placement
        };
        [
            place(0, "left", "width", layout.grid().width),
            place(1, "top", "height", layout.grid().height),
        ]
    }
}

pub fn offer_zoom(is_wanted: bool, page: &impl FirstScreen) {
    page.show("zoom", is_wanted);
    page.flag("game", "data-can-zoom", is_wanted);
}
