//! Noticing that a learner is stuck, or has undone what was finished.

use std::cmp::Reverse;

use crate::solver::{Aim, Lesson};

const STALLED_MOVES: u32 = 10;
const STALLED_MS: f64 = 15_000.0;
/// A longer silence means that the page was asleep.
const LONGEST_TICK_MS: f64 = 1000.0;

/// The furthest that the player has been, and what they have spent since.
#[derive(Default)]
pub struct Pace {
    /// The tiles that were finished, the aim, and the moves that it still needed.
    furthest: Option<(usize, Aim, Reverse<usize>)>,
    since_move: u32,
    idle_ms: f64,
    ticked_ms: Option<f64>,
}

impl Pace {
    /// Takes the lesson after so many moves, and returns whether more tiles are finished than ever.
    /// Without a lesson, the player is on a brief's short way.
    pub fn on_move(&mut self, lesson: Option<&Lesson>, moves: u32) -> bool {
        let reached = lesson.map(|it| (it.finished, it.aim, Reverse(it.moves.len())));
        let has_finished_more = reached.zip(self.furthest).is_some_and(|(new, old)| new.0 > old.0);
        if reached.is_none() || reached > self.furthest {
            (self.furthest, self.since_move, self.idle_ms) = (reached, moves, 0.0);
        }
        has_finished_more
    }

    /// Whether a tile that was finished is out of its home.
    pub fn is_set_back(&self, lesson: &Lesson) -> bool {
        self.furthest.is_some_and(|furthest| lesson.finished < furthest.0)
    }

    /// `now_ms` is `None` while the board is out of sight. After each yes, it starts to count again.
    pub fn has_stalled(&mut self, moves: u32, now_ms: Option<f64>) -> bool {
        if let Some((before, now)) = std::mem::replace(&mut self.ticked_ms, now_ms).zip(now_ms) {
            self.idle_ms += (now - before).clamp(0.0, LONGEST_TICK_MS);
        }
        let has_stalled = moves >= self.since_move + STALLED_MOVES || self.idle_ms >= STALLED_MS;
        if has_stalled {
            (self.since_move, self.idle_ms) = (moves, 0.0);
        }
        has_stalled
    }
}
