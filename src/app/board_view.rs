//! What the board shows: the game or a review of one, and the marks of a guide.

use super::activity::Activity;
use crate::{
    play::{Attempt, Status},
    puzzle::{Board, Direction},
    text::{Catalogue, Phrase},
};

/// What is pointed out on the board.
#[derive(Clone, Copy, Default)]
pub struct Marks<'a> {
    /// The move to make next.
    pub arrow: Option<Direction>,
    /// The tiles that the coach is speaking of.
    pub tiles: &'a [u16],
    /// The cells to bring them to.
    pub targets: &'a [u16],
}

#[derive(Clone, Copy)]
pub struct BoardView<'a> {
    pub board: &'a Board,
    /// Whether the board is hidden because the clock is stopped.
    pub is_covered: bool,
    /// Whether it has been solved, and so shows a tile where the blank was.
    pub is_complete: bool,
    pub marks: Marks<'a>,
    hides_tiles: bool,
}

impl<'a> BoardView<'a> {
    pub(super) fn new(attempt: &'a Attempt, activity: &'a Activity) -> Self {
        let reviewed = activity.review().map(|review| review.replay().board());
        let is_covered = reviewed.is_none() && attempt.status() == Status::Paused;
        Self {
            board: reviewed.unwrap_or(attempt.board()),
            is_covered,
            is_complete: reviewed.is_none() && attempt.is_solved(),
            marks: if is_covered { Marks::default() } else { activity.marks() },
            hides_tiles: reviewed.is_none() && attempt.hides_tiles(),
        }
    }

    /// Even in blind play the blank shows, and so do the tiles that the coach names.
    pub fn shows(&self, tile: u16) -> bool {
        !self.hides_tiles || (!self.is_covered && (tile == 0 || self.marks.tiles.contains(&tile)))
    }

    /// The tile at `index` as the player may know it: `None` if it is hidden, and 0 for the blank.
    pub fn tile(&self, index: usize) -> Option<u16> {
        Some(self.board.tiles()[index]).filter(|&tile| self.shows(tile))
    }

    pub fn tile_name(&self, index: usize, words: &Catalogue) -> String {
        match self.tile(index) {
            None => words.say(Phrase::HiddenTile).into(),
            Some(0) => words.say(Phrase::Blank).into(),
            Some(tile) => tile.to_string(),
        }
    }
}
