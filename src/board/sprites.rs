//! A tile and the frame.

use super::{
    BoardView, Brush, Layout, Palette, Rect, Rgb, digits::Typeface, layout::FRAME_ART_PIXELS,
};
use crate::decimal::decimal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// `None` when it is hidden.
    pub number: Option<u16>,
    pub colour: Rgb,
    pub is_home: bool,
    /// The cell of the picture that it shows, if it shows one.
    pub piece: Option<usize>,
}

impl Tile {
    /// The one in a cell, without a picture or a guide. `colour_of` is given its number, and whether
    /// it is home.
    pub fn at(
        index: usize,
        view: &BoardView,
        palette: &Palette,
        colour_of: impl Fn(u16, bool) -> Rgb,
    ) -> Option<Self> {
        let is_whole = view.target.is_whole();
        let (number, is_home) = match view.tile(index) {
            Some(0) if view.is_complete && is_whole => (view.board.size().area() as u16, true),
            Some(0) => return None,
            Some(number) => (number, view.board.is_home(index)),
            None => return Some(Self::hidden(view, palette)),
        };
        Some(Self::numbered(number, colour_of(number, is_home), is_home))
    }

    pub fn hidden(view: &BoardView, palette: &Palette) -> Self {
        let colour = if view.target.is_whole() { palette.tile } else { palette.bystander() };
        Self { number: None, colour, is_home: false, piece: None }
    }

    pub fn numbered(number: u16, colour: Rgb, is_home: bool) -> Self {
        Self { number: Some(number), colour, is_home, piece: None }
    }
}

pub fn draw_tile(brush: &mut dyn Brush, layout: Layout, cell: Rect, tile: Tile) {
    let (unit, colour) = (layout.unit(), tile.colour);
    let (body, face) = if layout.is_roomy {
        let body = cell.shrunk(unit);
        (body, body.inset(unit, unit, unit, 3 * unit))
    } else {
        let body = cell.inset(unit / 2, unit / 2, unit - unit / 2, unit - unit / 2);
        (body, body.inset(0, unit, 0, unit))
    };

    fill_rounded(brush, body, unit, colour.shade());
    brush.fill(Rect::new(body.x + unit, body.y, body.width - 2 * unit, unit), colour.light());
    brush.fill(Rect { x: body.x, width: unit, ..face }, colour.light());
    brush.fill(face, colour);
    if layout.is_roomy {
        brush.fill(Rect::new(face.x + unit, face.y + unit, 2 * unit, unit), colour.light());
    }

    if let Some(number) = tile.number {
        let number = decimal(number);
        let typeface = typeface(layout, face, number.len() as i32);
        // Lower on a small tile, to leave the corner to the mark.
        let place = if layout.is_roomy { face } else { face.moved(0, unit) };
        if layout.is_roomy && typeface.scale > 1 {
            typeface.draw(brush, &number, place.moved(0, typeface.scale), colour.light());
        }
        typeface.draw(brush, &number, place, colour.ink());
    }
    if tile.is_home {
        let side = (2 * unit).max(layout.cell / 13);
        let margin = if layout.is_roomy { unit } else { 0 };
        let mark =
            Rect::new(face.x + face.width - side - margin - unit, face.y + margin, side, side);
        brush.fill(mark, colour.ink());
    }
}

fn typeface(layout: Layout, face: Rect, length: i32) -> Typeface {
    let unit = layout.unit();
    if layout.is_roomy {
        // One typeface serves the whole board, sized for its longest number.
        let length = length.max(layout.size.digits() as i32);
        Typeface::fit(length, face.width - 2 * unit, face.height * 11 / 20)
    } else {
        // Three digits need all the room there is. Fewer keep a margin, so that neighbours stay apart.
        let margin = if length < 3 { face.width / 7 } else { unit };
        let height = face.height - 4 * unit;
        Typeface::fit(length.max(2), face.width - 2 * margin, height).stretched(height * 9 / 10)
    }
}

pub fn draw_frame(brush: &mut dyn Brush, layout: Layout, palette: &Palette) {
    let (whole, unit) = (layout.canvas(), layout.border / FRAME_ART_PIXELS);
    let wood = whole.shrunk(unit);
    fill_rounded(brush, whole, unit, palette.well);
    brush.fill(wood, palette.frame.shade());
    brush.fill(wood.inset(0, 0, unit, unit), palette.frame);
    brush.fill(wood.inset(unit, unit, 2 * unit, 2 * unit), palette.frame.shade());
    brush.fill(wood.shrunk(2 * unit), palette.well);

    let stud = Rect::new(wood.x, wood.y, 2 * unit, 2 * unit);
    let (across, down) = (wood.width - stud.width, wood.height - stud.height);
    for corner in [stud, stud.moved(across, 0), stud.moved(0, down), stud.moved(across, down)] {
        brush.fill(corner, palette.gold);
        brush.fill(corner.inset(unit, unit, 0, 0), palette.gold.shade());
    }
}

/// Leaves out one art pixel at each corner.
fn fill_rounded(brush: &mut dyn Brush, rect: Rect, unit: i32, colour: Rgb) {
    brush.fill(rect.inset(unit, 0, unit, 0), colour);
    brush.fill(rect.inset(0, unit, 0, unit), colour);
}
