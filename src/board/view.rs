//! What the board shows: a game, and what is pointed out on it.

use crate::{
    decimal::decimal,
    play::{Attempt, Status},
    prelude::*,
    puzzle::{Board, Direction, Target},
    text::{Catalogue, Phrase},
};

/// What is pointed out on the board.
#[derive(Clone, Copy, Default)]
pub struct Marks<'a> {
    /// The move to make next.
    pub arrow: Option<Direction>,
    /// The tiles that are being spoken of.
    pub tiles: &'a [u16],
    /// Those of them that are to be moved.
    pub carried: &'a [u16],
    /// The cells to bring those to.
    pub targets: &'a [u16],
    /// The tiles whose homes are labelled.
    pub homes: &'a [u16],
}

#[derive(Clone, Copy)]
pub struct BoardView<'a> {
    pub board: &'a Board,
    /// Whether the board is hidden because the clock is stopped.
    pub is_covered: bool,
    /// Whether it has been solved, and so shows a tile where the blank was.
    pub is_complete: bool,
    pub marks: Marks<'a>,
    /// The tiles outside it have no numbers.
    pub target: &'a Target,
    pub hides_tiles: bool,
}

impl<'a> BoardView<'a> {
    pub fn of(attempt: &'a Attempt) -> Self {
        Self {
            board: attempt.board(),
            is_covered: attempt.status() == Status::Paused,
            is_complete: attempt.is_solved(),
            marks: Marks::default(),
            target: &attempt.setup().rules().target,
            hides_tiles: attempt.hides_tiles(),
        }
    }

    /// Even in blind play the blank shows, and so do the tiles that are pointed out.
    pub fn shows(&self, tile: u16) -> bool {
        let is_named = !self.is_covered && (tile == 0 || self.marks.tiles.contains(&tile));
        is_named || (!self.hides_tiles && self.target.includes(tile))
    }

    /// The tile at `index` as the player may know it: `None` if it is hidden, and 0 for the blank.
    pub fn tile(&self, index: usize) -> Option<u16> {
        Some(self.board.tiles()[index]).filter(|&tile| self.shows(tile))
    }

    pub fn tile_name(&self, index: usize, words: &Catalogue) -> String {
        match self.tile(index) {
            None => words.say(Phrase::HiddenTile).into(),
            Some(0) => words.say(Phrase::Blank).into(),
            Some(tile) => decimal(tile),
        }
    }
}
