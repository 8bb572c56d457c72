//! Which of the history `localStorage` should have, for when the database is slow, missing or wiped.

use std::collections::HashSet;

use super::{
    Record, RecordStore, best_ids,
    key::{Key, Kind},
};
use crate::store::{MAX_RECENT, PAGE};

/// So many of the latest results have their replays ahead of older results.
const LATEST_REPLAYS: usize = 100;

impl RecordStore {
    /// The bests and the latest with their replays, then more results, then whatever else there is.
    pub(super) fn most_wanted_keys(&self) -> Vec<String> {
        let bests = best_ids(self.known());
        let mut latest: Vec<&Record> = self.known().iter().collect();
        if latest.len() > MAX_RECENT + 1 {
            latest.select_nth_unstable_by_key(MAX_RECENT, |record| u64::MAX - record.sequence);
            latest.truncate(MAX_RECENT + 1);
        }
        latest.sort_by_cached_key(|record| u64::MAX - record.sequence);
        let mut records: Vec<String> = latest.iter().map(|record| record.key()).collect();
        let mut others = Vec::new();
        if records.len() <= MAX_RECENT {
            let keys_of = |kind: Kind| self.store().keys(&kind.named(""));
            others = [Kind::Help, Kind::Aside].map(keys_of).concat();
            // These add the unreadable and the deleted. A large deletion may be too large for
            // `localStorage`, where its records would then come back if the database were wiped.
            if self.undo_steps.hidden_count() <= PAGE {
                records.extend([Kind::Result, Kind::Dnf].map(keys_of).concat());
            }
        }
        let replay = |key: &String| Some(Kind::Replay.key(&Key::id_in(key, Kind::Result)?));
        let first = bests.iter().map(|id| Kind::Result.key(id));
        let first = first.chain(records.iter().take(LATEST_REPLAYS).cloned());
        let keys = first.flat_map(|key| [replay(&key), Some(key)].into_iter().rev().flatten());
        let keys =
            keys.chain(records.clone()).chain(others).chain(records.iter().filter_map(replay));
        let mut seen = HashSet::new();
        keys.filter(|key| seen.insert(key.clone())).take(MAX_RECENT + 1).collect()
    }
}
