//! What the board shows: the game or a review of one, and the marks of a guide.

use super::App;
use crate::{
    play::{Playback, Status},
    puzzle::{Board, Direction},
};

/// What is pointed out on the board.
#[derive(Default)]
pub struct Marks<'a> {
    /// The move to make next.
    pub arrow: Option<Direction>,
    /// The tiles that the coach is speaking of.
    pub tiles: &'a [u16],
    /// The cells to bring them to.
    pub targets: &'a [u16],
}

impl App {
    pub(crate) fn shown_board(&self) -> &Board {
        self.review.as_ref().map_or(self.game.board(), |review| review.replay.board())
    }

    /// Whether the board is hidden because the clock is stopped.
    pub(crate) fn is_covered(&self) -> bool {
        self.review.is_none() && self.game.status() == Status::Paused
    }

    /// There are none during playback, when they would only flash.
    pub fn marks(&self) -> Marks<'_> {
        if self.is_covered() || self.playback().is_some_and(Playback::is_playing) {
            return Marks::default();
        }
        let arrow = match &self.review {
            Some(review) => review.better_move(),
            None => self.advised_move(),
        };
        match self.lesson() {
            Some(lesson) => Marks { arrow, tiles: &lesson.tiles, targets: &lesson.targets },
            None => Marks { arrow, ..Marks::default() },
        }
    }
}
