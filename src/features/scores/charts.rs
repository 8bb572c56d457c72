//! The charts of the statistics tab.

use super::averages::Score;
use crate::scene::{CHART_HEIGHT, CHART_WIDTH, chart_column};

pub const MAX_BARS: usize = 60;
const WIDEST_BAR: usize = 15;
const BINS: usize = 12;

#[derive(Default)]
pub struct ProgressChart {
    pub bars: String,
    /// The best score's bar.
    pub best: String,
    /// A mark along the top for each DNF.
    pub dnfs: String,
}

/// A bar for each of at most [`MAX_BARS`] scores, rising from zero.
pub fn progress(scores: &[Score]) -> ProgressChart {
    let mut chart = ProgressChart::default();
    let pitch = (CHART_WIDTH / scores.len().max(1)).min(WIDEST_BAR);
    let highest = range(scores).map_or(0, |(_, high)| high);
    let best = scores.iter().min();
    for (index, score) in scores.iter().enumerate() {
        match score.thousandths() {
            None => chart.dnfs += &chart_column(index, pitch, 0, 2),
            Some(value) if Some(score) == best => chart.best += &bar(index, pitch, value, highest),
            Some(value) => chart.bars += &bar(index, pitch, value, highest),
        }
    }
    chart
}

/// How many scores fall in each equal part of their range.
pub fn histogram(scores: &[Score], (low, high): (u64, u64)) -> String {
    let mut counts = [0; BINS];
    for score in scores {
        if let Some(value) = score.thousandths() {
            counts[((value - low) * BINS as u64 / (high - low + 1)) as usize] += 1;
        }
    }
    let highest = counts.into_iter().max().unwrap_or_default();
    let filled = counts.into_iter().enumerate().filter(|&(_, count)| count > 0);
    filled.map(|(index, count)| bar(index, CHART_WIDTH / BINS, count, highest)).collect()
}

/// The lowest and highest values, DNFs aside.
pub fn range(scores: &[Score]) -> Option<(u64, u64)> {
    let (mut low, mut high) = (u64::MAX, 0);
    for score in scores {
        if let Some(value) = score.thousandths() {
            (low, high) = (low.min(value), high.max(value));
        }
    }
    (low <= high).then_some((low, high))
}

fn bar(index: usize, pitch: usize, value: u64, highest: u64) -> String {
    let height = (value * CHART_HEIGHT / highest.max(1)).max(1);
    chart_column(index, pitch, CHART_HEIGHT - height, height)
}
