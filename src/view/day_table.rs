//! The table of a day's dailies, with a row for each person.

use super::{Row, Writer};
use crate::{
    app::daily::{DayRow, DayTable},
    records::Merit,
    text::{Catalogue, number},
};

pub fn show(table: &DayTable, page: Writer) {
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
        cells.push(result.map_or("", |it| words.remark(Merit::of(it))).into());
    }
    Row { cells, is_current: *is_own, ..Row::default() }
}
