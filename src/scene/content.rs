//! What one cell shows, and painting it.

use super::{
    draw_label, draw_piece,
    marks::{CellMarks, draw_marks},
};
use crate::board::{
    BoardView, Brush, Layout, Palette, Rect, Scheme,
    sprites::{Tile, draw_tile},
};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Content {
    pub tile: Option<Tile>,
    pub marks: CellMarks,
    pub is_complete: bool,
    pub is_flashing: bool,
}

pub fn paint(
    brush: &mut dyn Brush,
    (layout, palette): (Layout, &Palette),
    rect: Rect,
    content: Content,
) {
    let Content { mut tile, marks, is_complete, is_flashing } = content;
    if let Some(tile) = tile.as_mut().filter(|_| is_flashing) {
        // It stands in for a picture's piece too, which has no colour to change.
        (tile.colour, tile.piece) = (palette.gold, None);
    }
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

impl Tile {
    #[must_use]
    pub fn with_face(self, face: Face) -> Self {
        let (Face::Picture { numbered }, Some(number)) = (face, self.number) else { return self };
        let piece = usize::from(number) - 1;
        let number = self.number.filter(|_| numbered.get(piece) != Some(&false));
        Self { number, piece: Some(piece), ..self }
    }
}

/// The tile as it is without a picture or a guide.
fn bare_tile(
    Subject { view, face, scheme, .. }: &Subject,
    palette: &Palette,
    index: usize,
) -> Option<Tile> {
    let colour_of =
        |number, is_home| palette.colour_of(*scheme, view.board.size(), number, is_home);
    let tile = Tile::at(index, view, palette, colour_of)?;
    Some(if matches!(face, Face::Awaited) { Tile::hidden(view, palette) } else { tile })
}

/// With its picture, and the guide's colours and marks. The arrow waits until the blank `is_clear`.
pub fn full_content(
    subject @ Subject { view, face, .. }: &Subject,
    (layout, palette): (Layout, &Palette),
    index: usize,
    is_clear: bool,
) -> Content {
    let (board, marks, is_complete) = (view.board, view.marks, view.is_complete);
    let arrow = marks.arrow.filter(|_| is_clear);
    let next = arrow.and_then(|direction| board.tile_moving(direction));
    let (is_next, owner) = (next == Some(board.tiles()[index]), index as u16 + 1);
    let has_picture = matches!(face, Face::Picture { .. });

    let recolour = |tile: Tile| {
        let Some(number) = tile.number else { return tile };
        // A small tile has no room for a ring that would catch the eye.
        let colours_next = next.is_some() && !layout.is_roomy;
        let colour = if colours_next && is_next {
            palette.advised()
        } else if marks.carried.contains(&number) {
            palette.marked()
        } else if colours_next || !marks.tiles.is_empty() {
            // Other schemes use those colours for tiles of their own.
            palette.colour_of(Scheme::Home, board.size(), number, tile.is_home)
        } else {
            tile.colour
        };
        Tile { colour, ..tile }
    };
    let tile = if is_complete && has_picture {
        // A game may be won with few tiles home, and shows the whole picture all the same.
        Some(Tile::numbered(owner, palette.tile, true))
    } else {
        bare_tile(subject, palette, index).map(recolour)
    };
    let is_labelled = marks.homes.contains(&owner) && !board.is_home(index) && layout.is_roomy;
    let is_occupied = tile.is_some_and(|tile| tile.number.is_some());
    let marks = CellMarks {
        is_next,
        is_target: marks.targets.contains(&(index as u16)),
        home_of: is_labelled.then_some(owner),
        is_occupied,
        has_label: has_picture && is_occupied,
        arrow: arrow.filter(|_| index == board.blank_index()),
    };
    Content { tile: tile.map(|tile| tile.with_face(*face)), marks, is_complete, is_flashing: false }
}

/// What the tiles have on them.
#[derive(Clone, Copy)]
pub enum Face<'a> {
    Numbers,
    /// Nothing, as the picture of a game without numbers is still on its way.
    Awaited,
    Picture {
        /// Whether each tile from 1 on has its number too. Those beyond the list do.
        numbered: &'a [bool],
    },
}

/// What there is to draw, and in what style.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub view: BoardView<'a>,
    pub face: Face<'a>,
    pub scheme: Scheme,
    /// How long a slide takes to draw. At 0 nothing is animated.
    pub slide_ms: f64,
    /// Whether the game was won with a record, which earns more confetti.
    pub is_feat: bool,
}
