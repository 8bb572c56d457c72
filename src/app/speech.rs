//! Describing the board to players who cannot see it.

use super::{BoardView, context::Context, profile::KeysMove};
use crate::{
    board::speech::list,
    puzzle::{Board, Direction},
    text::{Catalogue, Phrase},
};

/// Digits this close together make one number.
const DIGIT_GAP_MS: f64 = 1000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpeechIntent {
    ReadRow,
    /// The next digit of a tile to find.
    FindDigit(u16),
}

/// How far the player has got with reading rows, or with typing a tile to find.
#[derive(Default)]
pub(super) struct Narrator {
    next_row: usize,
    typed: u16,
    typed_at_ms: f64,
}

impl Narrator {
    /// For a board that has changed.
    pub fn restart(&mut self) {
        *self = Self::default();
    }

    /// Reads from the top after each move, and then one row further each time.
    pub fn read_row(&mut self, view: BoardView, cx: &mut Context) {
        let size = view.board.size();
        let row = self.next_row % size.height();
        self.next_row = row + 1;
        let tiles = list(view, row * size.width()..(row + 1) * size.width(), &cx.words);
        cx.announce(Phrase::SayRow, &[&(row + 1), &tiles]);
    }

    pub fn find_digit(&mut self, digit: u16, view: BoardView, cx: &mut Context) {
        let (size, longer) = (view.board.size(), self.typed * 10 + digit);
        let continues =
            cx.now.ms - self.typed_at_ms < DIGIT_GAP_MS && usize::from(longer) < size.area();
        let tile = if continues { longer } else { digit };
        (self.typed, self.typed_at_ms) = (tile, cx.now.ms);

        match view.board.index_of(tile) {
            None => cx.announce(Phrase::SayNoTile, &[&tile]),
            Some(_) if !view.shows(tile) => cx.announce(Phrase::TilesHidden, &[]),
            Some(index) => {
                let (name, cell) = (view.tile_name(index, &cx.words), size.cell(index));
                cx.announce(Phrase::SayPlace, &[&name, &(cell.row + 1), &(cell.column + 1)]);
            }
        }
    }
}

/// A phrase about a move on this board, given its tile and then its way.
pub(super) fn describe_move(
    phrase: Phrase,
    board: &Board,
    direction: Direction,
    words: &Catalogue,
) -> Option<String> {
    Some(words.fill(phrase, &[&board.tile_moving(direction)?, &words.way(direction)]))
}

/// The next move for a screen reader, put so that its direction is that of the key to press.
pub(super) fn describe_advice(
    direction: Direction,
    view: BoardView,
    keys_move: KeysMove,
    words: &Catalogue,
) -> Option<String> {
    let tile = view.board.tile_moving(direction)?;
    let name = if view.target.includes(tile) {
        tile.to_string()
    } else {
        words.say(Phrase::PlainTile).into()
    };
    let (phrase, way) = match keys_move {
        KeysMove::Tile => (Phrase::HintMove, direction),
        KeysMove::Blank => (Phrase::HintBlankMove, direction.opposite()),
    };
    Some(words.fill(phrase, &[&name, &words.way(way)]))
}
