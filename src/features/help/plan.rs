//! The moves that a hint or Watch has from the solver.

use crate::{
    puzzle::{Board, Direction, Slide},
    shell::SolverRequest,
    text::{Catalogue, Phrase},
};

/// Moves from the board as it is. The plan lasts for as long as it is followed.
#[derive(Default)]
pub struct Plan {
    /// The next is last.
    moves: Vec<Direction>,
    pub(super) request: SolverRequest,
}

impl Plan {
    pub fn next(&self) -> Option<Direction> {
        self.moves.last().copied()
    }

    pub fn moves_left(&self) -> usize {
        self.moves.len()
    }

    /// The next move in words.
    pub fn describe(&self, board: &Board, words: &Catalogue) -> Option<String> {
        describe_move(Phrase::HintMove, board, self.next()?, words)
    }

    pub(super) fn set_moves(&mut self, mut moves: Vec<Direction>) {
        moves.reverse();
        self.moves = moves;
    }

    pub(super) fn without_moves(self) -> Self {
        Self { moves: Vec::new(), ..self }
    }

    /// Puts the taking back of a slide at the head of the plan, and then the slide again.
    pub(super) fn retrace(&mut self, slide: Slide) {
        self.moves.extend(slide.moves().chain(slide.reversed().moves()));
    }

    pub(super) fn on_move(&mut self, slide: Slide) {
        for _ in 0..slide.tiles {
            if self.moves.pop() != Some(slide.direction) {
                self.moves.clear();
            }
        }
    }
}

/// A phrase about a move on this board, given its tile and then its way.
pub fn describe_move(
    phrase: Phrase,
    board: &Board,
    direction: Direction,
    words: &Catalogue,
) -> Option<String> {
    Some(words.fill(phrase, &[&board.tile_moving(direction)?, &words.way(direction)]))
}
