//! A review's chart of how far the game was from the goal.

use super::analysis::Analysis;
use crate::scene::{CHART_HEIGHT, CHART_WIDTH, chart_column};

pub struct Distances {
    pub view_box: String,
    pub gained: String,
    pub lost: String,
}

/// A column for each move of a game, or for each few moves of a long one, as far as they are known.
pub fn distance_chart(analysis: &Analysis, moves: usize) -> Distances {
    let columns = moves.min(CHART_WIDTH);
    let start = |column: usize| column * moves / columns;
    let distance = |column| analysis.distance(start(column)).map(u64::from);
    // With the best solution's length in it, the scale changes little as the columns arrive.
    let shortest = analysis.longest_start().unwrap_or(1) as u64;
    let highest = (0..columns).filter_map(distance).fold(shortest, u64::max).max(1);

    let view_box = format!("0 0 {columns} {CHART_HEIGHT}");
    let mut chart = Distances { view_box, gained: String::new(), lost: String::new() };
    for column in 0..columns {
        let Some(distance) = distance(column) else { continue };
        let positions = start(column)..start(column + 1);
        let samples = positions.clone().step_by(positions.len().div_ceil(8));
        let lost = samples.clone().filter(|&position| analysis.is_lost(position)).count();
        let path = if 2 * lost >= samples.len() { &mut chart.lost } else { &mut chart.gained };
        let height = (distance * CHART_HEIGHT / highest).max(1);
        *path += &chart_column(column, 1, CHART_HEIGHT - height, height);
    }
    chart
}
