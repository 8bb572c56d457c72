//! Times and rates as text. They are truncated, never rounded up, as speed-solvers expect.

use crate::{
    decimal::{decimal, padded},
    play::{Date, Day},
    prelude::*,
    puzzle::Size,
};

pub const DNF: &str = "DNF";

/// `0:31.42`, or `1:00:31.42` after an hour.
pub fn clock(ms: u64) -> String {
    [&whole_seconds(ms), ".", &padded(ms % 1000 / 10, 2)].concat()
}

/// `0.337` under a minute, and `1:04.770` from then on.
pub fn exact_time(ms: u64) -> String {
    if ms < 60_000 {
        thousandths(ms)
    } else {
        [&whole_seconds(ms), ".", &padded(ms % 1000, 3)].concat()
    }
}

/// A difference in time: `6.4` from a second on, and `0.042` below that.
pub fn seconds(ms: u64) -> String {
    if ms < 1000 {
        thousandths(ms)
    } else {
        [&decimal(ms / 1000), ".", &decimal(ms % 1000 / 100)].concat()
    }
}

/// `28.602` for 28,602.
pub fn thousandths(value: u64) -> String {
    [&decimal(value / 1000), ".", &padded(value % 1000, 3)].concat()
}

/// `0:31`, or `1:00:31` after an hour.
pub fn whole_seconds(ms: u64) -> String {
    let (hours, minutes, seconds) = (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60);
    let start = if hours > 0 {
        [&decimal(hours), ":", &padded(minutes, 2)].concat()
    } else {
        decimal(minutes)
    };
    [&start, ":", &padded(seconds, 2)].concat()
}

pub fn size(size: Size) -> String {
    [&decimal(size.width()), "×", &decimal(size.height())].concat()
}

pub fn date_and_time(moment: Date) -> String {
    format!("{} {:02}:{:02}", date(moment.into()), moment.hour, moment.minute)
}

pub fn date(Day { year, month, day }: Day) -> String {
    format!("{year}-{month:02}-{day:02}")
}

/// So many out of three.
pub fn stars(count: u8) -> String {
    (0..3).map(|index| if index < count { '★' } else { '☆' }).collect()
}

/// Such as `01-31`.
pub fn month_and_day(Day { month, day, .. }: Day) -> String {
    format!("{month:02}-{day:02}")
}
