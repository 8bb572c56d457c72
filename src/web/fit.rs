//! Sizes the game's text and art, and places the board, in whole device pixels.

use huarong::{
    app::PlatformEvent,
    named::Named,
    view::{
        Page,
        art::{Layout, Placement},
        board_share,
        metrics::{Shape, TypeScale, backdrop_dot},
    },
};
use web_sys::{Element, HtmlElement};

use super::{Session, dom::Dom, zoom};

/// A narrower game leaves out what it can spare.
const SLIM_PX: i32 = 360;
/// A shorter one draws the trail's map smaller.
const SHORT_PX: i32 = 620;

/// Tells the styles and the app what the game's box has room for.
pub fn shape_game(session: &Session) {
    let (dom, ratio) = (&session.dom, session.window.device_pixel_ratio());
    let (width, height) = (dom.game.client_width(), dom.game.client_height());
    let (is_compact, was_narrow) = {
        let app = session.app.borrow();
        (app.host().attributes().is_compact, app.screens().is_narrow())
    };
    // With its scrollbar, or a shape that scrolls and one that does not would take turns for ever.
    let outer_width = dom.game.offset_width();
    let (shape, text) = (Shape::of(outer_width, height, is_compact), TypeScale::at(ratio));
    dom.attribute("game", "data-shape", Some(shape.name()));
    dom.flag("game", "data-slim", outer_width < SLIM_PX);
    dom.flag("game", "data-smooth", text.is_smooth);
    for (property, device_pixels) in [
        ("--width", f64::from(width) * ratio),
        ("--height", f64::from(height) * ratio),
        ("--px", (2.0 * ratio).round()),
        ("--small-px", (1.5 * ratio).round()),
        ("--map-px", (if height < SHORT_PX { 2.5 } else { 3.0 } * ratio).round()),
        ("--backdrop-px", backdrop_dot(width, height, ratio)),
        ("--small", text.small),
        ("--medium", text.medium),
        ("--large", text.large),
    ] {
        set_length(&dom.game, property, device_pixels / ratio);
    }
    let is_narrow = shape != Shape::Wide;
    if is_narrow != was_narrow {
        session.send(PlatformEvent::Reshaped { is_narrow });
    }
}

fn set_length(element: &HtmlElement, property: &str, px: f64) {
    element.style().set_property(property, &decimal(px, "px")).ok();
}

pub struct Fit {
    pub layout: Layout,
    /// Across, then down.
    pub axes: [Placement; 2],
    /// The stage's corner on the page, in CSS pixels.
    origin_px: [f64; 2],
    ratio: f64,
}

impl Fit {
    pub fn measure(session: &Session, stage: &Element) -> Self {
        // The styles lengthen the stage for a long board, where the screen has room.
        let size = session.app.borrow().board().board.size();
        let aspect = decimal(size.width() as f64 / size.height() as f64, "");
        session.dom.game.style().set_property("--aspect", &aspect).ok();

        let (window, bounds) = (&session.window, stage.get_bounding_client_rect());
        let ratio = window.device_pixel_ratio();
        let left_px = bounds.left() + window.scroll_x().unwrap_or_default();
        let top_px = bounds.top() + window.scroll_y().unwrap_or_default();
        // Unlike the bounds, these are not scaled by a host's transform.
        let [width_px, height_px] = [stage.client_width(), stage.client_height()].map(f64::from);

        let mut scale = board_share(&session.app.borrow(), width_px.min(height_px));
        if let Some(late) = session.late_code() {
            late.run(|| {
                let whole = Layout::fit(size, width_px, height_px, ratio);
                let zoom = zoom::fit(session, [width_px, height_px], whole, ratio);
                scale = if zoom > 1.0 { zoom } else { scale };
            });
        }
        let layout = Layout::fit(size, width_px * scale, height_px * scale, ratio);
        let axes = [
            Placement::centred(left_px + width_px / 2.0, layout.canvas().width, ratio),
            Placement::centred(top_px + height_px / 2.0, layout.canvas().height, ratio),
        ];
        Self { layout, axes, origin_px: [left_px, top_px], ratio }
    }

    /// The board's box is exactly the grid, and the canvas reaches out from it under the frame.
    pub fn apply(&self, dom: &Dom, canvas: &HtmlElement) {
        let set = |element: &HtmlElement, property, device_pixels: f64| {
            set_length(element, property, device_pixels / self.ratio);
        };
        let (grid, border) = (self.layout.grid(), self.layout.border);
        let sides = [("left", "width", grid.width), ("top", "height", grid.height)];
        for (index, (edge, extent, length)) in sides.into_iter().enumerate() {
            let Placement { start, margin, canvas_length } = self.axes[index];
            set(&dom.board, edge, f64::from(start + border) - self.origin_px[index] * self.ratio);
            set(&dom.board, extent, length.into());
            set(canvas, edge, (-border - margin).into());
            set(canvas, extent, canvas_length.into());
        }
    }
}

/// JavaScript writes the number, which keeps Rust's float formatting out of the download.
pub fn decimal(value: f64, unit: &str) -> String {
    js_sys::JSON::stringify(&value.into())
        .ok()
        .and_then(|text| text.as_string())
        .unwrap_or_default()
        + unit
}
