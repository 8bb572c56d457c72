//! Everyone's results at one day's boards: the players here, and the friends who have sent theirs.

use super::Daily;
use crate::features::{
    prelude::*,
    scores::{AttemptKind, Scores, distinct_name, number_namesakes, shared_rank},
};

pub struct DayTable<'a> {
    /// Which board it is ranked by.
    pub order: usize,
    pub rows: Vec<DayRow<'a>>,
}

#[derive(Clone, Default)]
pub struct DayRow<'a> {
    /// From 1. Only a first attempt without help has one, and equal results share it.
    pub rank: Option<usize>,
    pub name: String,
    pub is_own: bool,
    /// For each board, the first attempt, or else the best of the rest.
    pub results: [Option<&'a Record>; 3],
}

impl<'a> DayTable<'a> {
    /// Unless an `order` was chosen, it is ranked by the board that most people have solved.
    pub fn of(day: Day, order: Option<usize>, scores: &Scores<'a>) -> Self {
        let mut rows = gather(day, scores);
        let count = |&board: &usize| rows.iter().filter(|row| row.results[board].is_some()).count();
        let order = order.filter(|&it| it < 3).or((0..3).rev().max_by_key(count)).unwrap_or(0);
        let key = |row: &DayRow| row.results[order].map_or(u128::MAX, order_of);
        rows.sort_by_cached_key(key);
        let orders: Vec<u128> = rows.iter().map(key).collect();
        for row in &mut rows {
            let first =
                row.results[order].filter(|it| AttemptKind::of(it) == AttemptKind::FirstAttempt);
            row.rank = first.map(|it| shared_rank(order_of(it), &orders));
        }
        Self { order, rows }
    }
}

/// One row for each person.
fn gather<'a>(day: Day, Scores { records, player, .. }: &Scores<'a>) -> Vec<DayRow<'a>> {
    let (boards, roster) =
        (Daily::all_of(day).map(|it| fingerprint(&it.setup())), records.roster());
    let (mut people, mut rows): (Vec<(PlayerId, String)>, Vec<DayRow>) = Default::default();
    for record in records.except_fresh_deals() {
        let Some(board) = boards.iter().position(|&it| it == record.fingerprint) else { continue };
        if (record.outcome, record.mode.variant) != (Outcome::Solved, Variant::Standard) {
            continue;
        }
        let person = roster.person(record);
        let index = people.iter().position(|it| it.0 == person).unwrap_or_else(|| {
            people.push((person, roster.owner_name(record).into()));
            rows.push(DayRow::default());
            rows.len() - 1
        });
        let row = &mut rows[index];
        row.is_own |= player.own(record);
        let results = [row.results[board], Some(record)].into_iter().flatten();
        row.results[board] = results.min_by_key(|it| order_of(it));
    }
    for ((row, (_, name)), namesake) in rows.iter_mut().zip(&people).zip(number_namesakes(&people))
    {
        row.name = distinct_name(name, namesake);
    }
    rows
}

fn order_of(record: &Record) -> u128 {
    AttemptKind::of(record).order(record.time_ms, record.moves)
}

pub fn show_table(table: &DayTable, page: Writer) {
    // The player's own results are listed above it already.
    page.show("day-table", table.rows.iter().any(|row| !row.is_own));
    page.press("order-day", &table.order.to_string());
    page.rows("day-rows", &table.rows.iter().map(|it| row(it, page.words)).collect::<Vec<_>>());
}

/// The cells are the rank, the name, and for each board a time and a remark.
fn row(DayRow { rank, name, is_own, results }: &DayRow, words: &Catalogue) -> Row {
    let mut cells = vec![rank.map(|rank| rank.to_string()).unwrap_or_default(), name.clone()];
    for result in results {
        cells.push(result.map_or_else(|| "-".into(), |it| number::clock(it.time_ms.into())));
        cells.push(result.map_or("", |it| AttemptKind::of(it).remark(words)).into());
    }
    Row { cells, is_current: *is_own, ..Row::default() }
}
