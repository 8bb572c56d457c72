//! A tile that shows a piece of a picture.

use super::{Brush, Layout, Palette, Rect, digits::Typeface, sprites::Tile};

/// In a seamless picture it fills its cell. Otherwise it has an edge, and may have its number.
pub fn draw_piece(
    brush: &mut dyn Brush,
    (layout, palette): (Layout, &Palette),
    cell: Rect,
    (tile, piece): (Tile, usize),
    is_seamless: bool,
) {
    let (home, edge) = (layout.rect_of(piece), (layout.unit() + 1) / 2);
    let body = if is_seamless { cell } else { cell.inset(edge / 2, edge / 2, edge, edge) };
    brush.paste(layout.grid().moved(cell.x - home.x, cell.y - home.y), body);
    let Some(number) = tile.number.filter(|_| !is_seamless) else { return };

    let number = number.to_string();
    let (length, margin) = (number.len() as i32, layout.unit());
    let tallest =
        if layout.is_roomy { (body.height / 6).max(layout.border) } else { body.height / 2 };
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
