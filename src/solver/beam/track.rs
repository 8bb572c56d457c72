//! The ways to a beam's boards, in a few bits a board.

use crate::puzzle::Direction;

/// How many moves a trail holds itself.
pub const TRAIL_MOVES: usize = 32;

/// A board's latest moves, and the stored trail that has those before.
#[derive(Clone, Copy, Default)]
pub struct Trail {
    /// Two bits a move, the latest lowest.
    moves: u64,
    earlier: u32,
}

impl Trail {
    #[must_use]
    pub fn then(self, direction: Direction) -> Self {
        Self { moves: self.moves << 2 | direction as u64, ..self }
    }

    pub fn latest(self) -> Direction {
        Direction::ALL[self.moves as usize % 4]
    }
}

#[derive(Default)]
pub struct Archive(Vec<Trail>);

impl Archive {
    /// Stores a full trail, so that it has room for as many moves again.
    pub fn store(&mut self, trail: &mut Trail) {
        self.0.push(*trail);
        trail.earlier = self.0.len() as u32 - 1;
    }

    pub fn moves(&self, mut trail: Trail, length: usize) -> Vec<Direction> {
        let mut moves = vec![Direction::Up; length];
        for index in (0..length).rev() {
            moves[index] = trail.latest();
            trail.moves >>= 2;
            if index > 0 && index % TRAIL_MOVES == 0 {
                trail = self.0[trail.earlier as usize];
            }
        }
        moves
    }
}
