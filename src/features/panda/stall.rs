//! Noticing that a player has stopped getting nearer the goal, by any method.

use crate::{features::prelude::*, solver::total_distance};

const STALLED_MOVES_PER_CELL: u32 = 2;
const STALLED_MS: u32 = 25_000;

/// The nearest that the player has been, and when they got there.
pub struct Stall {
    /// The most tiles that have been in order from the first on.
    in_order: usize,
    /// The least that the tiles' distances from home have added up to.
    distance: usize,
    since_move: u32,
    since_ms: u32,
}

impl Stall {
    pub fn new(attempt: &Attempt, now_ms: f64) -> Self {
        let board = attempt.board();
        let (since_move, since_ms) = (attempt.steps().len() as u32, attempt.elapsed_ms(now_ms));
        Self {
            in_order: tiles_in_order(board),
            distance: total_distance(board),
            since_move,
            since_ms,
        }
    }

    /// Returns whether the move has brought the player nearer than ever.
    pub fn on_move(&mut self, attempt: &Attempt, now_ms: f64) -> bool {
        let now = Self::new(attempt, now_ms);
        let is_nearer = now.in_order > self.in_order || now.distance < self.distance;
        if is_nearer {
            let (in_order, distance) =
                (now.in_order.max(self.in_order), now.distance.min(self.distance));
            *self = Self { in_order, distance, ..now };
        }
        is_nearer
    }

    pub fn has_stalled(&self, attempt: &Attempt, now_ms: f64) -> bool {
        let patience = STALLED_MOVES_PER_CELL * attempt.board().size().area() as u32;
        attempt.steps().len() as u32 >= self.since_move + patience
            || attempt.elapsed_ms(now_ms) >= self.since_ms.saturating_add(STALLED_MS)
    }
}

pub fn tiles_in_order(board: &Board) -> usize {
    (0..board.size().area()).take_while(|&index| board.is_home(index)).count()
}
