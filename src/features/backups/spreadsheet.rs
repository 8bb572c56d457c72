//! The results as CSV.

use crate::{features::prelude::*, game::in_sequence, play::Date, shell::as_cell};

const HEADER: &str =
    "date,nickname,size,deal,variant,origin,outcome,assisted,seconds,moves,tiles_per_second\r\n";

/// Oldest first.
pub fn write(store: &RecordStore, local_date: fn(u64) -> Date) -> String {
    let mut text = String::from(HEADER);
    for record in in_sequence(store.all()) {
        let is_solved = record.is_solved();
        let speed = record.tiles_per_second().filter(|_| is_solved);
        let cells: [&str; 11] = [
            &number::date_and_time(local_date(record.date_ms)),
            &as_cell(store.roster().owner_name(record)),
            &record.mode.size.to_string(),
            record.mode.deal.name(),
            &variant(record),
            &origin(record),
            if is_solved { "solved" } else { "dnf" },
            if record.is_assisted { "yes" } else { "no" },
            &record.time().map(|ms| number::thousandths(ms.into())).unwrap_or_default(),
            &record.moves.to_string(),
            &speed.map(number::thousandths).unwrap_or_default(),
        ];
        text += &cells.join(",");
        text += "\r\n";
    }
    text
}

/// With the series, as a column for that would move those that programs read.
fn variant(Record { mode, source, .. }: &Record) -> String {
    match (mode.variant, source.listed_mode(*mode).series) {
        (variant, Series::Single) => variant.name().into(),
        (Variant::Standard, series) => series.name(),
        (variant, series) => format!("{} {}", variant.name(), series.name()),
    }
}

fn origin(record: &Record) -> String {
    let own = record.source.occasion.and_then(|it| (it.policy.labels.export_name)(it.number));
    own.unwrap_or_else(|| {
        if record.is_from_friend() { "friend" } else { record.source.origin.name() }.into()
    })
}
