//! Noticing that a learner is stuck.

use std::cmp::Reverse;

use crate::{
    play::Attempt,
    solver::{Aim, Lesson},
};

const STALLED_MOVES: u32 = 10;
const STALLED_MS: u32 = 20_000;

/// The furthest that the player has been, and when they last got further.
pub struct Pace {
    /// The tiles that were finished, the aim, and the moves that it still needed.
    furthest: Option<(usize, Aim, Reverse<usize>)>,
    since_move: u32,
    /// By the game's clock, so that a pause does not count.
    since_ms: u32,
}

impl Pace {
    pub fn new(attempt: &Attempt) -> Self {
        Self { furthest: None, since_move: attempt.moves(), since_ms: attempt.elapsed_ms(0.0) }
    }

    /// Takes the lesson that a move has led to, and returns whether it has finished more tiles than
    /// ever. Without one, the player is on a level's short way.
    pub fn note(&mut self, lesson: Option<&Lesson>, attempt: &Attempt) -> bool {
        let reached = lesson.map(|it| (it.finished, it.aim, Reverse(it.moves.len())));
        let has_finished_more = reached.zip(self.furthest).is_some_and(|(new, old)| new.0 > old.0);
        if reached.is_none() || reached > self.furthest {
            *self = Self { furthest: reached, ..Self::new(attempt) };
        }
        has_finished_more
    }

    /// After each yes, it starts to count again.
    pub fn has_stalled(&mut self, attempt: &Attempt, now_ms: f64) -> bool {
        let (moves, elapsed_ms) = (attempt.moves(), attempt.elapsed_ms(now_ms));
        let has_stalled = moves >= self.since_move + STALLED_MOVES
            || elapsed_ms >= self.since_ms.saturating_add(STALLED_MS);
        if has_stalled {
            (self.since_move, self.since_ms) = (moves, elapsed_ms);
        }
        has_stalled
    }
}
