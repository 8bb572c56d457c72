//! A finished row's flash, the last tile filling in, a wave of gold and confetti. All are functions of time alone.

use crate::{
    board::{Layout, Rect},
    puzzle::{Dice, Size},
};

pub const FLASH_MS: f64 = 420.0;
pub const DURATION_MS: f64 = 1950.0;
const FILL_STEP_MS: f64 = 80.0;
const WAVE_MS: f64 = 600.0;
/// The share of the wave's time for which each tile is lit.
const WAVE_WIDTH: f64 = 0.25;
/// In board heights a second, each second.
const GRAVITY: f64 = 2.6;

/// What still covers the last tile, which is revealed from its middle in steps, as a sprite would be.
pub fn curtains(cell: Rect, elapsed_ms: f64) -> Vec<Rect> {
    const STEPS: i32 = 4;
    let steps_left = STEPS - (elapsed_ms / FILL_STEP_MS) as i32;
    let depth = cell.width * steps_left.min(STEPS) / (2 * STEPS);
    let (rest, inset) = (cell.width - depth, |l, t, r, b| cell.inset(l, t, r, b));
    let sides =
        [inset(rest, 0, 0, 0), inset(0, rest, 0, 0), inset(0, 0, rest, 0), inset(0, 0, 0, rest)];
    sides.into_iter().filter(|_| depth > 0).collect()
}

pub fn is_lit(size: Size, index: usize, elapsed_ms: f64) -> bool {
    let cell = size.cell(index);
    let along = f64::from(cell.column + cell.row) / (size.width() + size.height()) as f64;
    (along..along + WAVE_WIDTH).contains(&(elapsed_ms / WAVE_MS))
}

/// The flash runs along the row, and lights each tile for half of its time.
pub fn is_flashing(size: Size, index: usize, row: usize, elapsed_ms: f64) -> bool {
    let along = (index % size.width()) as f64 / size.width() as f64 / 2.0;
    index / size.width() == row && (along..along + 0.5).contains(&(elapsed_ms / FLASH_MS))
}

/// Where a scrap is, while it is over the grid. It is never larger than a cell.
pub fn scrap(layout: Layout, number: u32, elapsed_ms: f64) -> Option<Rect> {
    let mut dice = Dice::seeded(number);
    let mut between = |low: f64, high: f64| low + (high - low) * dice.below(1000) as f64 / 1000.0;
    let seconds = elapsed_ms / 1000.0 - between(0.0, 0.25);
    let inward = between(0.15, 1.1) * seconds;
    let across = if number.is_multiple_of(2) { inward } else { 1.0 - inward };
    let down = 1.0 - between(1.4, 2.2) * seconds + GRAVITY * seconds * seconds / 2.0;

    let grid = layout.grid();
    let pixel = (grid.width.max(grid.height) / 110).clamp(1, (layout.cell / 3).max(1));
    let snap = |share: f64, length: i32| (share * f64::from(length / pixel)).floor() as i32 * pixel;
    // It tumbles by turning from wide to tall.
    let (width, height) =
        if (seconds * between(6.0, 12.0)) as i32 % 2 == 0 { (3, 2) } else { (2, 3) };
    let scrap =
        Rect::new(snap(across, grid.width), snap(down, grid.height), width * pixel, height * pixel);
    let is_inside = (0..=grid.width - scrap.width).contains(&scrap.x)
        && (0..=grid.height - scrap.height).contains(&scrap.y);
    is_inside.then(|| scrap.moved(grid.x, grid.y))
}
