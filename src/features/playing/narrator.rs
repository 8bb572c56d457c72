//! Describing the board to players who cannot see it.

use crate::{
    board::{BoardView, speech::list},
    features::prelude::*,
};

/// Digits this close together make one number.
const DIGIT_GAP_MS: f64 = 1000.0;

/// How far the player has got with reading rows, or with typing a tile to find.
#[derive(Clone, Copy, Default)]
pub struct Narrator {
    next_row: usize,
    typed: u16,
    typed_at_ms: f64,
}

impl Narrator {
    /// Reads from the top after each move, and then one row further each time.
    pub fn read_row(&mut self, view: BoardView, words: &Catalogue) -> String {
        let size = view.board.size();
        let row = self.next_row % size.height();
        self.next_row = row + 1;
        let tiles = list(view, row * size.width()..(row + 1) * size.width(), words);
        words.fill(Phrase::SayRow, &[&(row + 1), &tiles])
    }

    pub fn find_digit(&mut self, digit: u16, view: BoardView, cx: &Context) -> String {
        let (size, longer) = (view.board.size(), self.typed * 10 + digit);
        let continues =
            cx.now.ms - self.typed_at_ms < DIGIT_GAP_MS && usize::from(longer) < size.area();
        let tile = if continues { longer } else { digit };
        (self.typed, self.typed_at_ms) = (tile, cx.now.ms);

        match view.board.index_of(tile) {
            None => cx.words.fill(Phrase::SayNoTile, &[&tile]),
            Some(_) if !view.shows(tile) => cx.words.fill(Phrase::TilesHidden, &[]),
            Some(index) => {
                let (name, cell) = (view.tile_name(index, &cx.words), size.cell(index));
                cx.words.fill(Phrase::SayPlace, &[&name, &(cell.row + 1), &(cell.column + 1)])
            }
        }
    }
}

/// The board as a screen reader meets it. A move rewrites only the cells that it changed.
#[derive(Default)]
pub struct Grid {
    size: Option<Size>,
    /// The tag of the language that its cells are in.
    language: String,
    shown: Vec<Option<u16>>,
}

impl Grid {
    pub fn update(&mut self, view: BoardView, page: Writer) {
        let size = view.board.size();
        let is_new = self.size.replace(size) != Some(size) || self.language != page.words.tag();
        if is_new {
            self.language = page.words.tag().into();
            page.grid(size);
            self.shown = vec![None; size.area()];
        }
        for (index, shown) in self.shown.iter_mut().enumerate() {
            let tile = view.tile(index);
            if std::mem::replace(shown, tile) != tile || is_new {
                page.cell(index, &view.tile_name(index, page.words));
            }
        }
    }
}
