//! What the solver has found out about a reviewed game. A *position* is a count of moves made.

use super::board_analysis::BoardAnalysis;
use crate::{features::prelude::*, play::Span, solver::message::News};

/// The boards of a series are measured one at a time.
pub struct Analysis {
    /// Each board's part of the game, and what is known of that.
    boards: Vec<(Span, BoardAnalysis)>,
    /// Which of them the solver was last asked about.
    asked: usize,
}

impl Analysis {
    pub(super) fn new(starts: &[Board], spans: Vec<Span>) -> Self {
        let begin =
            |(span, start): (Span, &Board)| (span, BoardAnalysis::new(start.size(), span.moves));
        Self { boards: spans.into_iter().zip(starts).map(begin).collect(), asked: 0 }
    }

    /// Turns to the board at this position, or else to the next that has yet to be measured.
    pub(super) fn turn_to(&mut self, position: usize) -> Option<()> {
        let first = self.index_at(position);
        let mut order = (first..self.boards.len()).chain(0..first);
        self.asked = order.find(|&index| !self.boards[index].1.is_finished())?;
        self.boards[self.asked].1.restart();
        Some(())
    }

    /// The index in the series of the board that is being measured, and its part of the game.
    pub(super) fn asked(&self) -> (usize, Span) {
        (self.asked, self.boards[self.asked].0)
    }

    /// How many of that board's samples have yet to come.
    pub(super) fn missing(&self) -> usize {
        self.boards[self.asked].1.missing()
    }

    /// Returns the progress of the whole in hundredths, while there is more to come of this board.
    pub(super) fn on_reply(&mut self, news: News) -> Option<u8> {
        let hundredths = self.boards[self.asked].1.on_reply(news)?;
        Some(self.progress(hundredths))
    }

    /// The whole review's progress, given the progress on the board being measured.
    pub(super) fn progress(&self, hundredths: u8) -> u8 {
        let finished = self.each().filter(|board| board.is_finished()).count();
        ((100 * finished + usize::from(hundredths)) / self.boards.len()) as u8
    }

    /// The count of moves made on the board that is being measured, if the position is on that board
    /// and has no distance yet.
    pub(super) fn awaited(&self, position: usize) -> Option<usize> {
        let (board, on_board) = self.at(position);
        let is_awaited =
            self.index_at(position) == self.asked && board.distance(on_board).is_none();
        is_awaited.then_some(on_board)
    }

    /// Whether all distances are exact, and not estimated at a few stops.
    pub fn is_exact(&self) -> bool {
        self.each().all(|board| board.is_exact)
    }

    /// The length of the best solution known, and whether that is proved shortest.
    pub fn best(&self) -> Option<(usize, bool)> {
        self.each().try_fold((0, true), |(total, are_proved), board| {
            board.best.map(|(length, is_proved)| (total + length, are_proved && is_proved))
        })
    }

    /// The greatest distance that any board begins at, as far as is known.
    pub fn longest_start(&self) -> Option<usize> {
        self.each().filter_map(|board| board.best).map(|(length, _)| length).max()
    }

    /// To the goal of the board that is then in play.
    pub fn distance(&self, position: usize) -> Option<u32> {
        let (board, position) = self.at(position);
        board.distance(position)
    }

    /// Whether the move from this position, or the stretch that it is in, led away from the goal.
    pub fn is_lost(&self, position: usize) -> bool {
        let (board, position) = self.at(position);
        board.is_lost(position)
    }

    /// Where the next loss after `position` begins, or else the first of all. If that place has no
    /// distance yet, it may turn out to be none.
    pub fn next_loss(&self, position: usize) -> Option<usize> {
        let mut losses = self
            .boards
            .iter()
            .flat_map(|(span, board)| board.possible_losses().map(|start| span.start + start));
        losses.clone().find(|&start| start > position).or_else(|| losses.next())
    }

    /// Whether any is known so far.
    pub fn has_loss(&self) -> bool {
        self.each().any(|board| board.possible_losses().any(|start| board.is_lost(start)))
    }

    /// What to say when there is no loss to go to.
    pub fn why_no_loss(&self) -> Phrase {
        if self.is_exact() { Phrase::NoLostMove } else { Phrase::NoLostStretch }
    }

    fn each(&self) -> impl Iterator<Item = &BoardAnalysis> {
        self.boards.iter().map(|(_, board)| board)
    }

    /// The board in play, and the count of moves made on it.
    pub fn at(&self, position: usize) -> (&BoardAnalysis, usize) {
        let (span, board) = &self.boards[self.index_at(position)];
        (board, position - span.start)
    }

    fn index_at(&self, position: usize) -> usize {
        self.boards.partition_point(|(span, _)| span.start <= position) - 1
    }
}
