//! Sizes and places the board in whole device pixels.

use huarong::view::art::{Layout, Placement};
use web_sys::{Element, HtmlElement};

use super::{Session, dom::Dom};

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
        let (width_px, height_px) = (stage.client_width().into(), stage.client_height().into());

        let layout = Layout::fit(size, width_px, height_px, ratio);
        let axes = [
            Placement::centred(left_px + width_px / 2.0, layout.canvas().width, ratio),
            Placement::centred(top_px + height_px / 2.0, layout.canvas().height, ratio),
        ];
        Self { layout, axes, origin_px: [left_px, top_px], ratio }
    }

    /// The board's box is exactly the grid, and the canvas reaches out from it under the frame.
    pub fn apply(&self, dom: &Dom, canvas: &HtmlElement) {
        let set = |element: &HtmlElement, property, device_pixels: f64| {
            element.style().set_property(property, &decimal(device_pixels / self.ratio, "px")).ok();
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
        set(&dom.game, "--px", (2.0 * self.ratio).round());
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
