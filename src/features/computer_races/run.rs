//! How a rival plays a board. It follows from the board and the rank alone, so a reload changes nothing.

use crate::{
    features::{prelude::*, ranks::RUNGS},
    solver::lessons,
};

/// A rival stops to think before each step of the method, for as long as so many moves take.
const THINKING_BEATS: u32 = 2;
/// The mean of moves and thought that a shuffled 3×3 takes, and a 4×4.
const USUAL_BEATS: [u32; 2] = [53, 146];
/// The first two ranks ask for no time, so their rivals take this long over a 3×3.
const BEGINNERS_SECONDS: [u32; 2] = [120, 90];

/// How many tiles are home from each moment on, in milliseconds.
pub struct Run(Vec<(u32, usize)>);

impl Run {
    pub fn of(start: &Board, rank: usize) -> Self {
        let (beat_ms, mut board, mut beats) = (beat_ms(rank), start.clone(), 0);
        let mut moments = vec![(0, board.tiles_home())];
        for lesson in lessons(start) {
            beats += THINKING_BEATS;
            for direction in lesson.moves {
                board.apply(Slide::single(direction));
                beats += 1;
                moments.push((beats * beat_ms, board.tiles_home()));
            }
        }
        Self(moments)
    }

    pub fn time_ms(&self) -> u32 {
        self.0.last().map_or(0, |moment| moment.0)
    }

    pub fn tiles_home_at(&self, time_ms: u32) -> usize {
        self.0[self.0.partition_point(|moment| moment.0 <= time_ms) - 1].1
    }
}

/// The mode that a rank is earned in.
pub fn home_mode(rank: usize) -> Mode {
    RUNGS[rank.saturating_sub(1)].mode()
}

/// The pace at which the method takes, on average, just the time that the rank asks for.
fn beat_ms(rank: usize) -> u32 {
    let seconds = BEGINNERS_SECONDS.get(rank).copied();
    let seconds = seconds.unwrap_or_else(|| RUNGS[rank - 1].seconds.into());
    1000 * seconds / USUAL_BEATS[home_mode(rank).size.width() - 3]
}
