//! What a guide draws over a cell.

use crate::{
    board::{Brush, Layout, Palette, Rect, Rgb, digits::Typeface},
    puzzle::Direction,
};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[allow(clippy::struct_excessive_bools, reason = "each is independent of the others")]
pub struct CellMarks {
    /// The tile here is the one to move.
    pub is_next: bool,
    /// The coach's tile belongs here for now.
    pub is_target: bool,
    /// The tile whose home this is, where the player needs telling.
    pub home_of: Option<u16>,
    /// Whether a tile with a number is here.
    pub is_occupied: bool,
    /// Whether that number is in the top corner, as on a picture.
    pub has_label: bool,
    /// In the blank: the way that the next tile comes in.
    pub arrow: Option<Direction>,
}

pub fn draw_marks(
    brush: &mut dyn Brush,
    layout: Layout,
    palette: &Palette,
    cell: Rect,
    marks: CellMarks,
) {
    // Each mark has a dark edge, so that it shows on any tile.
    let (unit, side) = (layout.unit(), cell.width);
    let thickness = if layout.is_roomy { 2 * unit } else { unit };
    let corners = |brush: &mut dyn Brush, length: i32, colour| {
        draw_corners(brush, cell, (length + unit).min(side), thickness + unit, palette.well);
        draw_corners(brush, cell, length, thickness, colour);
    };
    if marks.is_next && !layout.is_roomy {
        // The tile's colour marks it, and a dark edge would cut into its digits.
        draw_corners(brush, cell, side, thickness, palette.gold);
    } else if marks.is_next {
        corners(brush, side, palette.gold);
    } else if marks.is_target {
        corners(brush, side / 3, palette.marked());
    }
    if let Some(direction) = marks.arrow {
        draw_arrow(brush, cell, direction, (layout.is_roomy, palette));
    }
    if let Some(tile) = marks.home_of {
        // It leaves room for the digits of a tile that stands there.
        let (margin, room) =
            if marks.is_occupied { (unit, side * 3 / 10) } else { (2 * thickness, side * 4 / 10) };
        let inset = if marks.has_label { side - room - 3 * margin } else { margin };
        draw_house(brush, Rect::new(cell.x + inset, cell.y + inset, room, room), tile, palette);
    }
}

/// A little house in the corner, with the number of the tile that lives there.
fn draw_house(brush: &mut dyn Brush, within: Rect, tile: u16, palette: &Palette) {
    let number = tile.to_string();
    let length = number.len() as i32;
    let typeface = Typeface::fit(length, within.width * 3 / 4, within.height / 2);
    let dot = (within.height / 12).max(1);
    let (width, height) = (typeface.width(length) + 4 * dot, typeface.height() + 2 * dot);
    let walls = Rect::new(within.x + dot, within.y + 4 * dot, width, height);
    brush.fill(walls.inset(-dot, 0, -dot, -dot), palette.well);
    brush.fill(walls, palette.tile.light());
    for course in 0..4 {
        let inset = course * (width + dot) / 7;
        let (left, top) = (within.x + inset, walls.y - (course + 1) * dot);
        brush.fill(Rect::new(left, top, width + 2 * (dot - inset), dot), palette.bands[0]);
    }
    typeface.draw(brush, &number, walls, palette.tile.ink());
}

/// Four brackets. With arms as long as the cell they make a ring.
fn draw_corners(brush: &mut dyn Brush, cell: Rect, arm: i32, thickness: i32, colour: Rgb) {
    for (width, height) in [(arm, thickness), (thickness, arm)] {
        for x in [cell.x, cell.x + cell.width - width] {
            for y in [cell.y, cell.y + cell.height - height] {
                brush.fill(Rect::new(x, y, width, height), colour);
            }
        }
    }
}

/// Its tail is at the tile, so that it reads as that tile's way and not as something to tap.
fn draw_arrow(
    brush: &mut dyn Brush,
    cell: Rect,
    direction: Direction,
    (is_roomy, palette): (bool, &Palette),
) {
    const HALF_WIDTHS: [i32; 8] = [1, 1, 1, 1, 3, 2, 1, 0];
    let (side, pixel) = (cell.width, (cell.width / if is_roomy { 13 } else { 8 }).max(1));
    for (step, half_width) in (0..).zip(HALF_WIDTHS) {
        let breadth = (2 * half_width + 1) * pixel;
        let (near, far, across) = (step * pixel, side - (step + 1) * pixel, (side - breadth) / 2);
        let slice = match direction {
            Direction::Up => Rect::new(across, far, breadth, pixel),
            Direction::Down => Rect::new(across, near, breadth, pixel),
            Direction::Left => Rect::new(far, across, pixel, breadth),
            Direction::Right => Rect::new(near, across, pixel, breadth),
        };
        brush.fill(slice.moved(cell.x, cell.y), palette.gold);
    }
}
