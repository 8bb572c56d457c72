//! Which replays give up their room first.

use super::{Order, Record, Table, ranking::sorted};
use crate::{named::Named, play::Origin};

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
    let worth = |record: &Record| match record.origin {
        Origin::Friend => Worth::Friend,
        _ if bests.contains(&record.id) => Worth::Best,
        _ => Worth::Own,
    };
    let key = |record: &Record| Some(!((worth(record) as u128) << 64 | u128::from(record.date_ms)));
    sorted(records, &key).iter().map(|record| (worth(record), record.id)).collect()
}

/// The fastest and the shortest result of each mode.
fn best_ids(records: &[Record]) -> Vec<u64> {
    let (mut modes, mut ids) = (Vec::new(), Vec::new());
    for &Record { mode, .. } in records {
        if !modes.contains(&mode) {
            modes.push(mode);
            for &order in Order::ALL {
                ids.extend(Table::Mode(mode).best(records, order).map(|best| best.id));
            }
        }
    }
    ids
}
