//! A tile that shows a piece of a picture.

use crate::board::{Brush, Layout, Palette, Rect, digits::Typeface, sprites::Tile};

/// In a seamless picture it fills its cell, and otherwise it has an edge.
pub fn draw_piece(
    brush: &mut dyn Brush,
    layout: Layout,
    cell: Rect,
    piece: usize,
    is_seamless: bool,
) {
    let home = layout.rect_of(piece);
    let part = if is_seamless { cell } else { body(layout, cell) };
    brush.paste(layout.grid().moved(cell.x - home.x, cell.y - home.y), part);
}

/// Its number, if it has one, in its corner.
pub fn draw_label(
    brush: &mut dyn Brush,
    (layout, palette): (Layout, &Palette),
    cell: Rect,
    tile: Tile,
) {
    let (Some(number), body) = (tile.number, body(layout, cell)) else { return };
    let number = number.to_string();
    let (length, margin) = (number.len() as i32, layout.unit());
    let tallest = if layout.is_roomy {
        (body.height / 6).max(layout.border * 3 / 2)
    } else {
        body.height / 2
    };
    let typeface =
        Typeface::fit(length.max(2), body.width - 2 * margin, tallest.min(body.height / 2));
    let label = Rect {
        width: (typeface.width(length) + 2 * margin).min(body.width),
        height: (typeface.height() + 2 * margin).min(body.height),
        ..body
    };
    let is_plain = tile.colour == palette.tile;
    let (paper, ink) = if is_plain {
        (palette.well, palette.well.ink())
    } else {
        (tile.colour, tile.colour.ink())
    };
    brush.fill(label, paper);
    typeface.draw(brush, &number, label, ink);
}

fn body(layout: Layout, cell: Rect) -> Rect {
    let edge = (layout.unit() + 1) / 2;
    cell.inset(edge / 2, edge / 2, edge, edge)
}
