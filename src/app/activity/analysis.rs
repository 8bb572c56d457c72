//! What the solver has found out about a reviewed game. A *position* is a count of moves made.

use crate::{
    puzzle::{Direction, Size},
    solver::{self, DistanceSample, message::News},
    text::Phrase,
};

/// The share of the progress bar, in hundredths, that goes to finding the shortest solution.
const SEARCH_SHARE: usize = 20;

pub struct Analysis {
    is_exact: bool,
    best: Option<(usize, bool)>,
    /// From the goal back toward the start, as far as they have arrived.
    samples: Vec<DistanceSample>,
}

impl Analysis {
    pub(super) fn new(size: Size, moves: usize) -> Self {
        let goal =
            DistanceSample { moves_made: moves as u32, distance: 0, least: 0, best_move: None };
        Self { is_exact: solver::is_exact(size), best: None, samples: vec![goal] }
    }

    /// Whether distances are exact, and not estimated at a few stops.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// The length of the best solution known, and whether that is proved shortest.
    pub fn best(&self) -> Option<(usize, bool)> {
        self.best
    }

    /// Returns the progress in hundredths, while there is more to come.
    pub(super) fn take_in(&mut self, news: News) -> Option<u8> {
        let total = self.samples[0].moves_made as usize;
        match news {
            News::Progress(hundredths) => {
                return Some((usize::from(hundredths) * SEARCH_SHARE / 100) as u8);
            }
            // The player's own solution is one that is known, too.
            News::Answer(answer) => {
                self.best = Some((answer.moves.len().min(total), answer.is_shortest));
            }
            News::Distances(more) => self.samples.extend(more),
        }
        let earliest = self.samples.last()?;
        if earliest.moves_made > 0 {
            return Some((100 - earliest.moves_made as usize * (100 - SEARCH_SHARE) / total) as u8);
        }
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
    pub(super) fn best_move(&self, position: usize) -> Option<Direction> {
        let (before, _) = self.stretch(position)?;
        before.best_move.filter(|_| before.moves_made as usize == position)
    }

    /// Where the next loss after `position` begins, or else the first of all.
    pub fn next_loss(&self, position: usize) -> Option<usize> {
        let losses = self
            .samples
            .windows(2)
            .rev()
            .filter(|pair| self.estimate(&pair[0]) > self.estimate(&pair[1]));
        let mut starts = losses.map(|pair| pair[1].moves_made as usize);
        starts.clone().find(|&start| start > position).or_else(|| starts.next())
    }

    /// What to say when there is no loss to go to.
    pub fn want_of_losses(&self) -> Phrase {
        match self.samples.last() {
            Some(earliest) if earliest.moves_made > 0 => Phrase::Measuring,
            _ if self.is_exact => Phrase::NoLostMove,
            _ => Phrase::NoLostStretch,
        }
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
        let index = self.samples.partition_point(|sample| sample.moves_made as usize > position);
        Some((self.samples.get(index)?, &self.samples[index.saturating_sub(1)]))
    }
}
