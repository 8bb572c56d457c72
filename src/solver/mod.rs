//! Solves any board within a time limit, and proves the solution shortest where it can.
//!
//! ```
//! use std::time::Duration;
//!
//! use huarong::{puzzle::Board, solver::solve};
//!
//! let mut board: Board = "8 6 7/2 5 4/3 0 1".parse()?;
//! let solution = solve(&board, Duration::from_secs(60));
//! assert_eq!((solution.length, solution.optimal), (31, true));
//! board.apply_moves(&solution.moves)?;
//! assert!(board.is_solved());
//! # Ok::<(), huarong::puzzle::Error>(())
//! ```

mod analysis;
mod beam;
mod exact;
mod grid;
mod jobs;
#[doc(hidden)]
pub mod message;
mod method;
mod pace;
mod search;

use std::{
    cell::RefCell,
    time::{Duration, Instant},
};

pub(crate) use grid::total_distance;
#[doc(hidden)]
pub use {
    analysis::{DistanceSample, is_exact, sample_spacing},
    jobs::JobQueue,
    method::{Aim, Lesson, Part, Purpose, lessons},
    search::Answer,
};

use crate::puzzle::{Board, write_moves};

/// A way to the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// As [`Board::apply_moves`] reads them, such as `R2UL`.
    pub moves: String,
    /// The number of moves, one for each tile moved.
    pub length: usize,
    /// Whether it is proved that no solution is shorter.
    pub optimal: bool,
}

/// The shortest solution that can be found in `time_limit`. It returns sooner with a proof.
///
/// A limit of more than a day counts as none. A board of more than 16 cells, which may never be
/// proved, then gets five seconds.
///
/// Boards of up to 16 cells use tables of a few megabytes, which each thread builds once and keeps.
///
/// # Panics
/// On `wasm32-unknown-unknown`, which has no clock. Use the JavaScript module there.
pub fn solve(board: &Board, time_limit: Duration) -> Solution {
    thread_local!(static TABLES: RefCell<exact::Tables> = RefCell::default());
    let to_ms = |duration: Duration| duration.as_secs_f64() * 1000.0;
    let started = Instant::now();
    let mut search = search::Search::new(board.clone(), &[], to_ms(time_limit), 0.0);
    loop {
        let now_ms = to_ms(started.elapsed());
        let step = |tables: &mut _| search.step(tables, now_ms, search::BEAM_BYTES);
        if let Some(answer) = TABLES.with_borrow_mut(step) {
            return answer.solution();
        }
    }
}

impl Answer {
    pub fn solution(&self) -> Solution {
        Solution {
            moves: write_moves(&self.moves),
            length: self.moves.len(),
            optimal: self.is_shortest,
        }
    }
}
