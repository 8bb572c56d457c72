//! The results as CSV.

use crate::{
    named::Named,
    play::{Date, Exercise, Series, Variant},
    records::{self, Record, RecordStore},
    text::number,
};

const HEADER: &str =
    "date,nickname,size,deal,variant,origin,outcome,assisted,seconds,moves,tiles_per_second\r\n";

/// Oldest first.
pub fn write(store: &RecordStore, local_date: fn(u64) -> Date) -> String {
    let mut text = String::from(HEADER);
    for record in records::in_sequence(store.all()) {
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
    match (mode.variant, mode.series) {
        (variant, series) if series == Series::Single || source.contest.is_some() => {
            variant.name().into()
        }
        (Variant::Standard, series) => series.name(),
        (variant, series) => format!("{} {}", variant.name(), series.name()),
    }
}

fn origin(record: &Record) -> String {
    match record.source.exercise {
        _ if record.source.contest.is_some() => "contest".into(),
        _ if record.is_from_friend() => "friend".into(),
        Some(Exercise::Level(level)) => format!("level {level}"),
        Some(Exercise::Drill(_)) => "drill".into(),
        None => record.source.origin.name().into(),
    }
}

/// A spreadsheet runs or converts a cell even in quotes, unless an apostrophe leads it.
pub fn as_cell(name: &str) -> String {
    let is_formula = name.starts_with(|c| "=+-@＝＋－＠\t\r\n ".contains(c));
    let is_number = name.bytes().all(|c| c.is_ascii_digit() || b" .,:/-%$()eE".contains(&c));
    let mut cell = String::from(if is_formula || is_number { "\"'" } else { "\"" });
    for c in name.chars() {
        cell.extend((c == '"').then_some('"'));
        cell.push(c);
    }
    cell + "\""
}
