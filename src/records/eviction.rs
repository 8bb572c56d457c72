//! Which replays give up their room first.

use super::{Order, Owner, Record, Table, sorted};
use crate::named::Named;

/// How much a replay would be missed.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Worth {
    Friend,
    Own,
    Best,
}

/// Each record's worth and id, with the least worth and the oldest last.
pub fn queue(records: &[Record]) -> Vec<(Worth, u64)> {
    let bests = best_ids(records);
    let worth = |record: &Record| match record.owner {
        Owner::Friend(_) => Worth::Friend,
        Owner::Player(_) if bests.contains(&record.id) => Worth::Best,
        Owner::Player(_) => Worth::Own,
    };
    let key = |record: &Record| Some(!((worth(record) as u128) << 64 | u128::from(record.date_ms)));
    sorted(records, &key).iter().map(|record| (worth(record), record.id)).collect()
}

/// Each player's fastest and shortest result in each mode.
fn best_ids(records: &[Record]) -> Vec<u64> {
    let (mut groups, mut ids) = (Vec::new(), Vec::new());
    for Record { mode, owner, .. } in records.iter().filter(|record| !record.is_friends()) {
        if !groups.contains(&(mode, owner)) {
            groups.push((mode, owner));
            for &order in Order::ALL {
                let best = Table::Mode(*mode).best(records, order, &|other| other.owner == *owner);
                ids.extend(best.map(|best| best.id));
            }
        }
    }
    ids
}
