//! Bar charts as SVG path data, on a grid of 180 by 40 pixels.

use super::art::{Path, Rect};
use crate::{app::activity::Analysis, records::Score};

const WIDTH: usize = 180;
const HEIGHT: u64 = 40;
pub const MAX_BARS: usize = 60;
const WIDEST_BAR: usize = 15;
const BINS: usize = 12;

#[derive(Default)]
pub struct Progress {
    pub bars: String,
    /// The best score's bar.
    pub best: String,
    /// A mark along the top for each DNF.
    pub dnfs: String,
}

/// A bar for each of at most [`MAX_BARS`] scores, rising from zero.
pub fn progress(scores: &[Score]) -> Progress {
    let mut chart = Progress::default();
    let pitch = (WIDTH / scores.len().max(1)).min(WIDEST_BAR);
    let highest = range(scores).map_or(0, |(_, high)| high);
    let best = scores.iter().min();
    for (index, score) in scores.iter().enumerate() {
        match score.thousandths() {
            None => chart.dnfs += &rectangle(index, pitch, 0, 2),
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
    filled.map(|(index, count)| bar(index, WIDTH / BINS, count, highest)).collect()
}

pub struct Distances {
    pub view_box: String,
    pub gained: String,
    pub lost: String,
}

/// A column for each move of a game, or for each few moves of a long one, as far as they are known.
pub fn distances(analysis: &Analysis, moves: usize) -> Distances {
    let columns = moves.min(WIDTH);
    let start = |column: usize| column * moves / columns;
    let distance = |column| analysis.distance(start(column)).map(u64::from);
    // With the best solution's length in it, the scale changes little as the columns arrive.
    let shortest = analysis.longest_start().unwrap_or(1) as u64;
    let highest = (0..columns).filter_map(distance).fold(shortest, u64::max).max(1);

    let view_box = format!("0 0 {columns} {HEIGHT}");
    let mut chart = Distances { view_box, gained: String::new(), lost: String::new() };
    for column in 0..columns {
        let Some(distance) = distance(column) else { continue };
        let positions = start(column)..start(column + 1);
        let samples = positions.clone().step_by(positions.len().div_ceil(8));
        let lost = samples.clone().filter(|&position| analysis.is_lost(position)).count();
        let path = if 2 * lost >= samples.len() { &mut chart.lost } else { &mut chart.gained };
        let height = (distance * HEIGHT / highest).max(1);
        *path += &rectangle(column, 1, HEIGHT - height, height);
    }
    chart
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
    let height = (value * HEIGHT / highest.max(1)).max(1);
    rectangle(index, pitch, HEIGHT - height, height)
}

fn rectangle(index: usize, pitch: usize, top: u64, height: u64) -> String {
    let (left, width, mut path) = (index * pitch, (pitch - 1).max(1), Path::default());
    path.add(Rect::new(left as i32, top as i32, width as i32, height as i32));
    path.0
}
