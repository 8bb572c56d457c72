//! The charts of the statistics tab.

use super::Score;
use crate::{
    features::prelude::*,
    scene::{CHART_HEIGHT, CHART_WIDTH, chart_column},
};

pub const MAX_BARS: usize = 60;
const WIDEST_BAR: usize = 15;
const BINS: usize = 12;

/// A bar for each of at most [`MAX_BARS`] scores, rising from zero, and a mark along the top for each DNF.
pub fn show_progress(scores: &[Score], page: Writer) {
    let (mut bars, mut best_bars, mut dnfs) = <(String, String, String)>::default();
    let pitch = (CHART_WIDTH / scores.len().max(1)).min(WIDEST_BAR);
    let highest = range(scores).map_or(0, |(_, high)| high);
    let best = scores.iter().min();
    for (index, score) in scores.iter().enumerate() {
        match score.thousandths() {
            None => dnfs += &chart_column(index, pitch, 0, 2),
            Some(value) if Some(score) == best => best_bars += &bar(index, pitch, value, highest),
            Some(value) => bars += &bar(index, pitch, value, highest),
        }
    }
    page.attribute("progress-bars", "d", Some(&bars));
    page.attribute("progress-best", "d", Some(&best_bars));
    page.attribute("progress-dnfs", "d", Some(&dnfs));
}

/// How many scores fall in each equal part of their range.
pub fn histogram(scores: &[Score], (low, high): (u64, u64)) -> String {
    let mut counts = [0; BINS];
    for value in scores.iter().filter_map(|score| score.thousandths()) {
        counts[((value - low) * BINS as u64 / (high - low + 1)) as usize] += 1;
    }
    let highest = counts.into_iter().max().unwrap_or_default();
    let filled = counts.into_iter().enumerate().filter(|&(_, count)| count > 0);
    filled.map(|(index, count)| bar(index, CHART_WIDTH / BINS, count, highest)).collect()
}

/// The lowest and highest values, DNFs aside.
pub fn range(scores: &[Score]) -> Option<(u64, u64)> {
    let values = scores.iter().filter_map(|score| score.thousandths());
    values.clone().min().zip(values.max())
}

fn bar(index: usize, pitch: usize, value: u64, highest: u64) -> String {
    let height = (value * CHART_HEIGHT / highest.max(1)).max(1);
    chart_column(index, pitch, CHART_HEIGHT - height, height)
}
