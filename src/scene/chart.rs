//! Bar charts as SVG path data, on a grid of pixels.

use crate::board::{Path, Rect};

pub const CHART_WIDTH: usize = 180;
pub const CHART_HEIGHT: u64 = 40;

/// The bar with this index, where they stand `pitch` apart.
pub fn chart_column(index: usize, pitch: usize, top: u64, height: u64) -> String {
    let (left, width, mut path) = (index * pitch, (pitch - 1).max(1), Path::default());
    path.add(Rect::new(left as i32, top as i32, width as i32, height as i32));
    path.0
}
