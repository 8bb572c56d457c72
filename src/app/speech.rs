//! Describing the board to players who cannot see it.

use std::fmt::Display;

use super::{App, Effect};
use crate::{
    puzzle::{Direction, Slide},
    text::Phrase,
};

/// Digits this close together make one number.
const DIGIT_GAP_MS: f64 = 1000.0;

/// How far the player has got with reading rows, or with typing a tile to find.
#[derive(Default)]
pub struct Reader {
    next_row: usize,
    typed: u16,
    typed_at_ms: f64,
}

impl Reader {
    pub fn restart(&mut self) {
        *self = Self::default();
    }
}

impl App {
    /// The tile at `index` as the player may know it: `None` if it is hidden, and 0 for the blank.
    pub(crate) fn visible_tile(&self, index: usize) -> Option<u16> {
        let tile = self.shown_board().tiles()[index];
        self.is_visible(tile).then_some(tile)
    }

    pub(crate) fn tile_name(&self, tile: Option<u16>) -> String {
        match tile {
            None => self.language().say(Phrase::HiddenTile).into(),
            Some(0) => self.language().say(Phrase::Blank).into(),
            Some(tile) => tile.to_string(),
        }
    }

    /// A phrase about a move on the board shown, given its tile and then its way.
    pub(super) fn describe_move(&self, phrase: Phrase, direction: Direction) -> Option<String> {
        let (language, tile) = (self.language(), self.shown_board().tile_moving(direction)?);
        Some(language.fill(phrase, &[&tile, &language.way(direction)]))
    }

    pub(super) fn announce(&mut self, phrase: Phrase, values: &[&dyn Display]) {
        self.emit(Effect::Announce(self.language().fill(phrase, values)));
    }

    pub(super) fn announce_slide(&mut self, slide: Slide) {
        self.reader.restart();
        let direction = self.language().way(slide.direction);
        let tiles = self.list(&mut self.shown_board().cells_moved_by(slide));
        self.announce(Phrase::SayMove, &[&tiles, &direction]);
    }

    /// Reads from the top after each move, and then one row further each time.
    pub(super) fn read_row(&mut self) {
        let size = self.size();
        let row = self.reader.next_row;
        self.reader.next_row = (row + 1) % size.height();
        let tiles = self.list(&mut (row * size.width()..(row + 1) * size.width()));
        self.announce(Phrase::SayRow, &[&(row + 1), &tiles]);
    }

    pub(super) fn find_digit(&mut self, digit: u16) {
        let longer = self.reader.typed * 10 + digit;
        let continues = self.now.ms - self.reader.typed_at_ms < DIGIT_GAP_MS
            && usize::from(longer) < self.size().area();
        let tile = if continues { longer } else { digit };
        (self.reader.typed, self.reader.typed_at_ms) = (tile, self.now.ms);

        match self.shown_board().cell_of(tile) {
            None => self.announce(Phrase::SayNoTile, &[&tile]),
            Some(_) if !self.is_visible(tile) => self.announce(Phrase::TilesHidden, &[]),
            Some(cell) => {
                let name = self.tile_name(Some(tile));
                self.announce(Phrase::SayPlace, &[&name, &(cell.row + 1), &(cell.column + 1)]);
            }
        }
    }

    fn is_visible(&self, tile: u16) -> bool {
        let is_coached = self.lesson().is_some_and(|lesson| lesson.tiles.contains(&tile));
        let is_exempt = (tile == 0 || is_coached) && !self.is_covered();
        is_exempt || self.review.is_some() || !self.game.hides_tiles()
    }

    fn list(&self, cells: &mut dyn Iterator<Item = usize>) -> String {
        let names: Vec<String> =
            cells.map(|index| self.tile_name(self.visible_tile(index))).collect();
        names.join(", ")
    }
}
