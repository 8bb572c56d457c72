use crate::puzzle::{Cell, Size};

/// Below this many CSS pixels a cell gives up its margins to the digits.
const ROOMY_CELL_PX: f64 = 34.0;
/// About how many art pixels a tile is across.
const TILE_ART_PIXELS: i32 = 27;
/// How many of its own art pixels the frame is thick.
pub(super) const FRAME_ART_PIXELS: i32 = 4;

/// In device pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// Moves the left, top, right and bottom edges inward.
    #[must_use]
    pub fn inset(self, left: i32, top: i32, right: i32, bottom: i32) -> Self {
        Self::new(
            self.x + left,
            self.y + top,
            self.width - left - right,
            self.height - top - bottom,
        )
    }

    #[must_use]
    pub fn shrunk(self, margin: i32) -> Self {
        self.inset(margin, margin, margin, margin)
    }

    #[must_use]
    pub fn moved(self, right: i32, down: i32) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }
}

/// Where the board's parts go, in whole device pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub size: Size,
    /// The side of every cell.
    pub cell: i32,
    /// The frame's thickness.
    pub border: i32,
    pub is_roomy: bool,
}

impl Layout {
    /// The largest board that fits a space given in CSS pixels.
    pub fn fit(size: Size, width_px: f64, height_px: f64, pixel_ratio: f64) -> Self {
        let (columns, rows) = (size.width() as i32, size.height() as i32);
        let is_roomy =
            (width_px / f64::from(columns)).min(height_px / f64::from(rows)) >= ROOMY_CELL_PX;
        let frame_pixel_px =
            if is_roomy { (width_px.min(height_px) / 125.0).clamp(2.0, 5.0) } else { 1.2 };
        let border = FRAME_ART_PIXELS * (libm::round(frame_pixel_px * pixel_ratio) as i32).max(1);
        let inside = |px: f64| (px * pixel_ratio) as i32 - 2 * border;
        let cell = (inside(width_px) / columns).min(inside(height_px) / rows).max(1);
        Self { size, cell, border, is_roomy }
    }

    /// The whole picture, frame included.
    pub fn canvas(self) -> Rect {
        self.grid().shrunk(-self.border)
    }

    pub fn grid(self) -> Rect {
        let (columns, rows) = (self.size.width() as i32, self.size.height() as i32);
        Rect::new(self.border, self.border, columns * self.cell, rows * self.cell)
    }

    pub fn rect_of(self, index: usize) -> Rect {
        let Cell { column, row } = self.size.cell(index);
        Rect::new(self.border, self.border, self.cell, self.cell)
            .moved(column * self.cell, row * self.cell)
    }

    /// The cell under a pixel of the canvas.
    pub fn index_at(self, x: i32, y: i32) -> Option<usize> {
        let along = |position: i32| (position - self.border).div_euclid(self.cell);
        self.size.index(Cell { column: along(x), row: along(y) })
    }

    /// The side of one art pixel of a tile.
    pub fn unit(self) -> i32 {
        ((self.cell + TILE_ART_PIXELS / 3) / TILE_ART_PIXELS).max(1)
    }
}
