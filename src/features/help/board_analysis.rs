//! What the solver has found out about one board of a reviewed game. A *position* is a count of
//! moves made on that board.

use crate::{
    features::prelude::*,
    solver::{self, DistanceSample, message::News},
};

/// The share of the progress bar, in hundredths, that goes to finding the shortest solution.
const SEARCH_SHARE: usize = 20;

pub struct BoardAnalysis {
    /// Whether distances are exact, and not estimated at a few stops.
    pub is_exact: bool,
    /// The length of the best solution known, and whether that is proved shortest.
    pub best: Option<(usize, bool)>,
    moves: usize,
    /// The moves from one sample to the next.
    spacing: usize,
    /// From the start to the goal. They arrive in any order.
    samples: Vec<Option<DistanceSample>>,
    missing: usize,
}

impl BoardAnalysis {
    pub fn new(size: Size, moves: usize) -> Self {
        let (is_exact, spacing) = (solver::is_exact(size), solver::sample_spacing(size, moves));
        let mut analysis =
            Self { is_exact, best: None, moves, spacing, samples: Vec::new(), missing: 0 };
        analysis.restart();
        analysis
    }

    /// Forgets what a solver that was lost had sent.
    pub fn restart(&mut self) {
        let goal = DistanceSample {
            moves_made: self.moves as u32,
            distance: 0,
            least: 0,
            best_move: None,
        };
        self.missing = self.moves.div_ceil(self.spacing);
        self.samples = vec![None; self.missing];
        self.samples.push(Some(goal));
    }

    pub fn is_finished(&self) -> bool {
        self.missing == 0
    }

    /// How many samples have yet to come.
    pub fn missing(&self) -> usize {
        self.missing
    }

    /// Returns the progress in hundredths, while there is more to come.
    pub fn on_reply(&mut self, news: News) -> Option<u8> {
        match news {
            News::Progress(hundredths) => {
                return Some((usize::from(hundredths) * SEARCH_SHARE / 100) as u8);
            }
            // The player's own solution is one that is known, too.
            News::Answer(answer) => {
                self.best = Some((answer.moves.len().min(self.moves), answer.is_shortest));
            }
            News::Distances(more) => {
                for sample in more {
                    let slot = self.samples.get_mut(sample.moves_made as usize / self.spacing)?;
                    self.missing -= usize::from(slot.replace(sample).is_none());
                }
            }
        }
        if !self.is_finished() {
            return Some(
                (100 - (self.missing * (100 - SEARCH_SHARE)).div_ceil(self.samples.len())) as u8,
            );
        }
        let earliest = self.samples[0]?;
        let (length, is_proved) = self.best?;
        self.best = Some((length.min(earliest.distance as usize), is_proved || self.is_exact));
        None
    }

    /// Between two stops it runs straight from one estimate to the next.
    pub fn distance(&self, position: usize) -> Option<u32> {
        let (before, after) = self.stretch(position)?;
        let length = i64::from(after.moves_made - before.moves_made).max(1);
        let [from, to] = [before, after].map(|sample| i64::from(self.estimate(sample)));
        let along = position as i64 - i64::from(before.moves_made);
        Some((from + (to - from) * along / length) as u32)
    }

    /// Whether the move from this position, or the stretch that it is in, led away from the goal.
    pub fn is_lost(&self, position: usize) -> bool {
        self.stretch(position)
            .is_some_and(|(before, after)| self.estimate(after) > self.estimate(before))
    }

    /// The solver's own move, if it looked at this very position.
    pub fn best_move(&self, position: usize) -> Option<Direction> {
        let (before, _) = self.stretch(position)?;
        before.best_move.filter(|_| before.moves_made as usize == position)
    }

    /// Where each loss begins, in order. A stretch that has yet to be measured may be one.
    pub fn possible_losses(&self) -> impl Iterator<Item = usize> + Clone {
        let starts = (0..self.moves).step_by(self.spacing);
        starts.filter(|&position| self.is_lost(position) || self.stretch(position).is_none())
    }

    /// The searches along the way are briefer than that of the start, and their guesses run high. So
    /// none is put above the best solution found, unless the tiles' own distances prove it.
    fn estimate(&self, sample: &DistanceSample) -> u32 {
        match self.best {
            Some((length, _)) if !self.is_exact => {
                sample.distance.min(sample.least.max(length as u32))
            }
            _ => sample.distance,
        }
    }

    /// The samples at or before a position, and after it.
    fn stretch(&self, position: usize) -> Option<(&DistanceSample, &DistanceSample)> {
        let (index, last) = (position / self.spacing, self.samples.len() - 1);
        let [before, after] = if position < self.moves { [index, index + 1] } else { [last; 2] };
        self.samples[before].as_ref().zip(self.samples[after].as_ref())
    }
}
