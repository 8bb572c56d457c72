//! A contest's standings as CSV, in the player's language.

use super::{ContestView, placing::Placing};
use crate::{features::prelude::*, shell::as_cell};

pub fn write(contest: &ContestView, words: &Catalogue) -> String {
    let standings = contest.standings();
    let has_round = !contest.is_overall;
    let has_unfinished = has_round && standings.iter().any(|it| it.tiles_home.is_some());
    let has_points = standings.iter().any(|it| it.points.is_some());
    // A group of columns is there only if some row needs it.
    let line = |[person, result, tiles, points]: [String; 4]| {
        let rest = [(has_round, result), (has_unfinished, tiles), (has_points, points)];
        rest.into_iter().filter(|it| it.0).fold(person, |line, it| line + "," + &it.1) + "\r\n"
    };
    let row = |placing: &Placing| {
        let rank = placing.rank.map(|rank| rank.to_string()).unwrap_or_default();
        let time_ms = placing.tiles_home.is_none().then_some(placing.time_ms.into());
        let seconds = time_ms.map(number::thousandths).unwrap_or_default();
        line([
            format!("{rank},{}", as_cell(&placing.distinct_name())),
            format!("{seconds},{},{}", placing.moves, placing.remark(words)),
            placing.tiles_home.unwrap_or(contest.contest().tile_count()).to_string(),
            placing.points.unwrap_or_default().to_string(),
        ])
    };
    let headings = [
        Phrase::PersonColumns,
        Phrase::ResultColumns,
        Phrase::TilesHomeColumn,
        Phrase::PointsColumn,
    ];
    let header = line(headings.map(|phrase| words.say(phrase).into()));
    [header].into_iter().chain(standings.iter().map(row)).collect()
}
