//! Counting the days in a row on which a daily was solved at the first attempt.

use std::collections::BTreeMap;

use crate::{features::prelude::*, play::DAY_MS};

/// The length of each run of days, the latest first. The first is the present streak, which may be 0.
/// `wins` has each win's day, and its time in milliseconds since 1970. Today's may be still to come.
///
/// A traveller who crosses the date line skips a date, or has one twice. So a missing date is passed
/// over if the wins on each side of it are under 24 hours apart, and tomorrow's win counts too.
pub fn runs(wins: impl Iterator<Item = (Day, u64)>, today: Day, now_date_ms: u64) -> Vec<usize> {
    // Each day's first win and its last.
    let mut days: BTreeMap<Day, (u64, u64)> = BTreeMap::new();
    for (day, date_ms) in wins.filter(|(day, _)| day.before() <= today) {
        let (first, last) = days.entry(day).or_insert((date_ms, date_ms));
        (*first, *last) = (date_ms.min(*first), date_ms.max(*last));
    }
    let (mut later_day, mut later_ms, mut count) = (today, now_date_ms, 0);
    let mut runs = Vec::new();
    for (&day, &(first_ms, last_ms)) in days.iter().rev() {
        let is_next = day >= later_day.before();
        let skips_a_date =
            day == later_day.before().before() && later_ms.abs_diff(last_ms) < DAY_MS;
        if !is_next && !skips_a_date {
            runs.push(std::mem::take(&mut count));
        }
        (later_day, later_ms, count) = (day, first_ms, count + 1);
    }
    runs.push(count);
    runs
}
