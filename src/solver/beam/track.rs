//! The ways to a beam's boards, in a few bits a board.

use crate::puzzle::Direction;

/// How many moves a track holds itself.
pub const TRACK_MOVES: usize = 32;

/// A board's latest moves, and the stored track that has those before.
#[derive(Clone, Copy, Default)]
pub struct Track {
    /// Two bits a move, the latest lowest.
    moves: u64,
    earlier: u32,
}

impl Track {
    #[must_use]
    pub fn then(self, direction: Direction) -> Self {
        Self { moves: self.moves << 2 | direction as u64, ..self }
    }

    pub fn latest(self) -> Direction {
        Direction::ALL[self.moves as usize % 4]
    }
}

#[derive(Default)]
pub struct Archive(Vec<Track>);

impl Archive {
    /// Stores a full track, so that it has room for as many moves again.
    pub fn store(&mut self, track: &mut Track) {
        self.0.push(*track);
        track.earlier = self.0.len() as u32 - 1;
    }

    pub fn moves(&self, mut track: Track, length: usize) -> Vec<Direction> {
        let mut moves = vec![Direction::Up; length];
        for index in (0..length).rev() {
            moves[index] = track.latest();
            track.moves >>= 2;
            if index > 0 && index % TRACK_MOVES == 0 {
                track = self.0[track.earlier as usize];
            }
        }
        moves
    }
}
