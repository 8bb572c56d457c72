//! Trimmed averages, as speed-solvers reckon them.

use crate::features::prelude::*;

/// How many attempts each average takes. An average of 1 is a single result.
pub const WINDOWS: [usize; 5] = [1, 5, 12, 50, 100];

/// One attempt or one average by one metric. Better scores sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Score {
    /// In thousandths, and negated where more is better.
    Value(i64),
    Dnf,
}

impl Score {
    /// An attempt that has no speed, or has not been measured, has no score in that metric.
    /// One that had help is a DNF, or asking for a hint would take a bad solve out of an average.
    pub fn of(record: &Record, metric: Metric) -> Option<Self> {
        Some(match (record.outcome, metric) {
            (Outcome::Dnf, _) => Self::Dnf,
            _ if record.is_assisted => Self::Dnf,
            (_, Metric::Time) => Self::Value(record.time_ms.into()),
            (_, Metric::Moves) => Self::Value(i64::from(record.moves) * 1000),
            (_, Metric::Extra) => Self::Value(i64::from(record.extra_moves()?) * 1000),
            (_, Metric::Speed) => Self::Value(-(record.tiles_per_second()? as i64)),
        })
    }

    /// Thousandths of a second, of a move, or of a tile per second.
    pub fn thousandths(self) -> Option<u64> {
        match self {
            Self::Value(value) => Some(value.unsigned_abs()),
            Self::Dnf => None,
        }
    }

    /// What it adds to a sum.
    fn value(self) -> i64 {
        if let Self::Value(value) = self { value } else { 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Average {
    /// The average of the latest attempts.
    pub current: Score,
    /// The average of the best run of attempts.
    pub best: Score,
    /// How many scores came before that run.
    pub best_start: usize,
}

/// A run of scores and its averages, which one more score updates without going over the rest.
#[derive(Default)]
pub struct Averages {
    pub scores: Vec<Score>,
    /// One for each of [`WINDOWS`].
    windows: [Window; WINDOWS.len()],
}

#[derive(Default)]
struct Window {
    /// The latest scores, best first.
    in_order: Vec<Score>,
    sum: i64,
    average: Option<Average>,
}

impl Averages {
    /// How many of the scores are not DNFs, and the mean of those.
    pub fn mean(&self) -> Option<(usize, Score)> {
        let solved = self.scores.iter().filter(|&&score| score != Score::Dnf);
        let (count, sum) = (solved.clone().count(), solved.map(|it| it.value()).sum::<i64>());
        Some((count, Score::Value(sum.checked_div(count as i64)?)))
    }

    /// For each of [`WINDOWS`], once there are that many scores.
    pub fn all(&self) -> [Option<Average>; WINDOWS.len()] {
        self.windows.each_ref().map(|window| window.average)
    }

    pub fn push(&mut self, score: Score) {
        for (window, length) in self.windows.iter_mut().zip(WINDOWS) {
            if let Some(index) = self.scores.len().checked_sub(length) {
                window.sum -= window.in_order.remove(window.index_for(self.scores[index])).value();
            }
            window.add(score);
            if window.in_order.len() == length {
                let current = window.trimmed_mean();
                let latest = (current, self.scores.len() + 1 - length);
                let (best, best_start) =
                    window.average.map_or(latest, |it| latest.min((it.best, it.best_start)));
                window.average = Some(Average { current, best, best_start });
            }
        }
        self.scores.push(score);
    }
}

/// The average of all of these times.
pub fn average_time(times_ms: &[u32]) -> u32 {
    let mut window = Window::default();
    for &time_ms in times_ms {
        window.add(Score::Value(time_ms.into()));
    }
    window.trimmed_mean().value() as u32
}

impl Window {
    fn add(&mut self, score: Score) {
        self.in_order.insert(self.index_for(score), score);
        self.sum += score.value();
    }

    fn index_for(&self, score: Score) -> usize {
        self.in_order.partition_point(|&other| other < score)
    }

    /// Drops the best and the worst score, however long the average is, as this puzzle's
    /// speed-solvers do. A second DNF makes the mean a DNF.
    fn trimmed_mean(&self) -> Score {
        let length = self.in_order.len();
        let trim = usize::from(length > 2);
        if self.in_order[length - trim - 1] == Score::Dnf {
            return Score::Dnf;
        }
        let ends = self.in_order[0].value() + self.in_order[length - 1].value();
        Score::Value((self.sum - ends * trim as i64) / (length - 2 * trim) as i64)
    }
}
