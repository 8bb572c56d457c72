//! Which of the history `localStorage` should have, for when the database is slow, missing or wiped.

use std::collections::HashSet;

use super::{RecordStore, best_ids};
use crate::{
    encoding::{Kind, key::Key},
    store::{MAX_RECENT, PAGE},
};

/// So many of the latest results have their replays ahead of older results.
const LATEST_REPLAYS: usize = 100;

impl RecordStore {
    /// The bests and the latest with their replays, then more results, then whatever else there is.
    pub(super) fn most_wanted_keys(&mut self) -> Vec<String> {
        let (mut positions, mut bookmark) = std::mem::take(&mut self.most_wanted);
        let start = self.advance_bookmark(&mut bookmark).unwrap_or_default();
        let all = self.all();
        positions.retain(|&position| position < start);
        positions.extend(start..all.len());
        let bests = best_ids(positions.iter().map(|&position| &all[position]));
        positions.sort_by_cached_key(|&position| u64::MAX - all[position].sequence);
        let older = positions.split_off(positions.len().min(MAX_RECENT + 1));
        let mut records: Vec<String> = positions.iter().map(|&it| all[it].key()).collect();
        positions.extend(older.into_iter().filter(|&it| bests.contains(&all[it].id)));
        positions.shrink_to_fit();
        self.most_wanted = (positions, bookmark);

        let mut others = Vec::new();
        if records.len() <= MAX_RECENT {
            let keys_of = |kind: Kind| self.store().keys(&kind.named(""));
            others = [Kind::Help, Kind::Aside].map(keys_of).concat();
            // These add the unreadable and the deleted. A large deletion may be too large for
            // `localStorage`, where its records would then come back if the database were wiped.
            if self.undo_steps.hidden.len() <= PAGE {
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
