//! Trimmed averages, as speed-solvers reckon them.

use super::{Outcome, Record};
use crate::named::named_enum;

/// How many attempts each average takes. An average of 1 is a single result.
pub const WINDOWS: [usize; 5] = [1, 5, 12, 50, 100];

named_enum! {
    Metric { Time = "time", Moves = "moves", Speed = "speed" }
}

/// One attempt or one average by one metric. Better scores sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Score {
    /// In thousandths, and negated where more is better.
    Value(i64),
    Dnf,
}

impl Score {
    /// Thousandths of a second, of a move, or of a tile per second.
    pub fn thousandths(self) -> Option<u64> {
        match self {
            Self::Value(value) => Some(value.unsigned_abs()),
            Self::Dnf => None,
        }
    }
}

/// The attempts' scores, in order. An attempt that has no speed is left out of that metric.
pub fn scores(attempts: &[&Record], metric: Metric) -> Vec<Score> {
    let score = |record: &&Record| {
        Some(match (record.outcome, metric) {
            (Outcome::Dnf, _) => Score::Dnf,
            (_, Metric::Time) => Score::Value(record.time_ms.into()),
            (_, Metric::Moves) => Score::Value(i64::from(record.moves) * 1000),
            (_, Metric::Speed) => Score::Value(-(record.tiles_per_second()? as i64)),
        })
    };
    attempts.iter().filter_map(score).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Average {
    /// Of the latest attempts.
    pub current: Score,
    /// Of the best run of attempts.
    pub best: Score,
}

/// The averages of `window` consecutive scores, once there are that many.
pub fn average(scores: &[Score], window: usize) -> Option<Average> {
    let mut in_order: Vec<Score> = Vec::new();
    let mut average: Option<Average> = None;
    for (index, &score) in scores.iter().enumerate() {
        if let Some(leaving) = index.checked_sub(window) {
            in_order.remove(place(&in_order, scores[leaving]));
        }
        in_order.insert(place(&in_order, score), score);
        if in_order.len() == window {
            let current = trimmed_mean(&in_order);
            let best = average.map_or(current, |before| before.best.min(current));
            average = Some(Average { current, best });
        }
    }
    average
}

fn place(in_order: &[Score], score: Score) -> usize {
    in_order.partition_point(|&other| other < score)
}

/// Drops ceil(5%) at each end. A DNF that survives the trim makes the mean a DNF.
fn trimmed_mean(in_order: &[Score]) -> Score {
    let trim = if in_order.len() == 1 { 0 } else { in_order.len().div_ceil(20) };
    let kept = &in_order[trim..in_order.len() - trim];
    let mut sum = 0;
    for score in kept {
        match score {
            Score::Value(value) => sum += value,
            Score::Dnf => return Score::Dnf,
        }
    }
    Score::Value(sum / kept.len() as i64)
}
