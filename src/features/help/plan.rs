//! The moves that a hint has from the solver, and Watch, which plays them out.

use crate::{features::prelude::*, play::Playback, shell::SolverRequest};

/// Moves from the board as it is. The plan lasts for as long as it is followed.
#[derive(Default)]
pub struct Plan {
    /// The next is last.
    pub moves: Vec<Direction>,
    pub(super) request: SolverRequest,
}

impl Plan {
    pub fn next(&self) -> Option<Direction> {
        self.moves.last().copied()
    }

    pub(super) fn set_moves(&mut self, mut moves: Vec<Direction>) {
        moves.reverse();
        self.moves = moves;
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

/// How long a watched move takes at the first speed.
const MOVE_MS: f64 = 400.0;
/// About the longest that pasted moves take to play.
const PASTED_MS: f64 = 4000.0;

/// A plan that is played out on the player's own board.
pub struct Watch {
    pub plan: Plan,
    pub(super) playback: Playback,
    pub is_pasted: bool,
}

impl Watch {
    pub(super) fn new(plan: Plan, now_ms: f64) -> Self {
        let mut playback = Playback::default();
        playback.play(now_ms);
        Self { plan, playback, is_pasted: false }
    }

    pub(super) fn pasted(moves: Vec<Direction>, now_ms: f64) -> Self {
        let mut playback = Playback::at_least(moves.len() as f64 * MOVE_MS / PASTED_MS);
        playback.play(now_ms);
        let mut plan = Plan::default();
        plan.set_moves(moves);
        Self { plan, playback, is_pasted: true }
    }

    /// How many moves have fallen due since the last call.
    pub(super) fn take_due(&mut self, now_ms: f64) -> u32 {
        let due = self.playback.advance(now_ms).map_or(0, |playhead| (playhead / MOVE_MS) as u32);
        self.playback.playhead_ms -= f64::from(due) * MOVE_MS;
        due
    }
}
