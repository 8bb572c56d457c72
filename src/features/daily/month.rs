//! A month of stamps.

use super::diary::{Diary, Stamp};
use crate::features::prelude::*;

/// A day in the calendar has several cells. This one is outside its button, so it cannot be pressed.
const INERT_CELL: usize = 0;
const DAY_CELLS: usize = 5;

pub fn show_month(diary: &Diary, shown: Day, page: Writer) {
    let (words, first) = (page.words, Day { day: 1, ..shown });
    page.text("month", &format!("{}-{:02}", shown.year, shown.month));
    page.enable("month-after", first < Day { day: 1, ..diary.today });

    let weekdays = words.say(Phrase::Weekdays).split(' ');
    let lead = weekdays.chain(std::iter::repeat_n("", first.weekday() as usize));
    let mut rows: Vec<Row> = lead.map(|text| day_row(INERT_CELL, text.into())).collect();
    for day in (1..=shown.month_length()).map(|day| Day { day, ..shown }) {
        let (cell, state) = match diary.stamp(day) {
            _ if day > diary.today => (INERT_CELL, None),
            Stamp::None => (1, Some(Phrase::NotPlayed)),
            Stamp::Practised => (2, Some(Phrase::StampPractised)),
            Stamp::Solved => (3, Some(Phrase::StampSolved)),
            Stamp::Complete => (4, Some(Phrase::StampComplete)),
        };
        let mut row = day_row(cell, day.day.to_string());
        if let Some(state) = state {
            row.label = format!("{}, {}", day.day, words.say(state));
            (row.value, row.is_current) = (day.number().to_string(), day == shown);
        }
        rows.push(row);
    }
    page.rows("days", &rows);
}

/// Each kind of day has a cell of its own, which the styles draw only if it has text.
fn day_row(cell: usize, text: String) -> Row {
    let mut cells = vec![String::new(); DAY_CELLS];
    cells[cell] = text;
    Row::of(cells)
}
