//! What one cell shows, and painting it.

use super::{
    Brush, Layout, Palette, Rect, Subject, celebration,
    marks::{CellMarks, draw_marks},
    pieces::{draw_label, draw_piece},
    sprites::{Tile, draw_tile},
};
use crate::app::{pictures::Face, profile::Scheme};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Content {
    pub tile: Option<Tile>,
    pub marks: CellMarks,
    pub is_complete: bool,
}

pub fn paint(
    brush: &mut dyn Brush,
    (layout, palette): (Layout, &Palette),
    rect: Rect,
    content: Content,
) {
    let Content { tile, marks, is_complete } = content;
    match tile {
        Some(Tile { piece: Some(piece), .. }) => {
            draw_piece(brush, layout, rect, piece, is_complete);
        }
        Some(tile) => draw_tile(brush, layout, rect, tile),
        None => {}
    }
    draw_marks(brush, layout, palette, rect, marks);
    // Last, as a ring would cover it.
    if let Some(tile) = tile.filter(|tile| tile.piece.is_some() && !is_complete) {
        draw_label(brush, (layout, palette), rect, tile);
    }
}

/// `next` is the tile that an arrow points out.
pub fn tile_at(
    Subject { view, face, scheme, .. }: &Subject,
    (layout, palette): (Layout, &Palette),
    index: usize,
    (next, celebrating_ms): (Option<u16>, Option<f64>),
) -> Option<Tile> {
    let (size, coached) = (view.board.size(), view.marks.tiles);
    let (number, is_home) = match (view.tile(index), face) {
        (Some(0), _) if !view.is_complete => return None,
        (None, _) | (_, Face::Awaited) => {
            return Some(Tile { number: None, colour: palette.tile, is_home: false, piece: None });
        }
        (Some(0), _) => (size.area() as u16, true),
        (Some(number), _) => (number, view.board.is_home(index)),
    };
    // A small tile has no room for a ring that would catch the eye.
    let next = next.filter(|_| !layout.is_roomy);
    let colour = match celebrating_ms {
        Some(elapsed_ms) if celebration::is_lit(size, index, elapsed_ms) => palette.gold,
        _ if next == Some(number) => palette.advised(),
        _ if coached.contains(&number) => palette.coached(),
        // Other schemes use those colours for tiles of their own.
        _ if next.is_some() || !coached.is_empty() => {
            palette.colour_of(Scheme::Home, size, number, is_home)
        }
        _ => palette.colour_of(*scheme, size, number, is_home),
    };
    Some(Tile::numbered(number, colour, is_home).with_face(*face))
}
