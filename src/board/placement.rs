//! Putting the picture on the page so that no browser resamples it.
//!
//! Some renderers snap a box to device pixels and others to CSS pixels. So the canvas is given a
//! clear margin that brings its edges to where the two grids meet.

/// The coarsest meeting of the grids that is worth a margin, in CSS pixels.
const WIDEST_GRAIN_PX: i32 = 12;

/// A picture's place along one axis, in device pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// From the page's edge to the picture.
    pub start: i32,
    /// From the canvas's edge to the picture.
    pub margin: i32,
    pub canvas_length: i32,
}

impl Placement {
    /// Centres a picture of `length` device pixels on a point given in CSS pixels.
    pub fn centred(centre_px: f64, length: i32, pixel_ratio: f64) -> Self {
        let lengths = (1..=WIDEST_GRAIN_PX).map(|px| f64::from(px) * pixel_ratio);
        let mut whole = lengths.filter(|&length| (length - libm::round(length)).abs() < 1e-4);
        let grain = whole.next().map_or(1, |length| libm::round(length) as i32).max(1);

        let start = libm::round(centre_px * pixel_ratio - f64::from(length) / 2.0) as i32;
        let margin = start.rem_euclid(grain);
        Self { start, margin, canvas_length: (margin + length + grain - 1) / grain * grain }
    }
}
