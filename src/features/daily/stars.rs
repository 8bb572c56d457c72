//! The best solutions known, which stars are measured against. The solver finds another length on
//! each run, so the first is stored, and stars hold still.

use super::Daily;
use crate::features::prelude::*;

/// A year and a month follow it in the name of a setting.
const SETTING_PREFIX: &str = "lengths_";

pub fn best_length(records: &RecordStore, daily: Daily) -> Option<BestLength> {
    let month = records.setting_list(&lengths_setting(daily));
    month.iter().filter_map(|entry| read_entry(entry)).find(|it| it.0 == daily).map(|it| it.1)
}

pub fn record_length(
    records: &mut RecordStore,
    daily: Daily,
    BestLength { moves, is_proved }: BestLength,
) {
    if best_length(records, daily).is_none() {
        let (name, doubt) = (lengths_setting(daily), if is_proved { "" } else { "-" });
        let mut month = records.setting_list(&name);
        month.push(format!("{}:{moves}{doubt}", daily.number()));
        records.put_setting_list(&name, &month);
    }
}

/// Takes a backup's lengths of the dailies that have none here.
pub fn import(app: &mut App, theirs: &RecordStore) -> Vec<Message> {
    for name in theirs.setting_names(SETTING_PREFIX) {
        for (daily, length) in theirs.setting_list(&name).iter().filter_map(|it| read_entry(it)) {
            record_length(&mut app.records, daily, length);
        }
    }
    Vec::new()
}

fn lengths_setting(daily: Daily) -> String {
    format!("{SETTING_PREFIX}{}", daily.number() / 10_000)
}

/// Such as `2027010104:52`, with `-` after it unless that is proved shortest.
fn read_entry(entry: &str) -> Option<(Daily, BestLength)> {
    let (seed, length) = entry.split_once(':')?;
    let moves = length.strip_suffix('-').unwrap_or(length).parse().ok()?;
    let length = BestLength { moves, is_proved: !length.ends_with('-') };
    Some((Daily::from_number(seed.parse().ok()?)?, length))
}
