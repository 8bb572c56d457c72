//! How much of the store is the game's, and what can best be spared from it.

use std::{cmp::Reverse, collections::HashMap};

use super::take_last;
use crate::records::{
    Record, RecordStore, best_ids,
    key::{Key, Kind},
};

/// However full the store is, this many of the latest results stay in it.
const RESULTS_THAT_STAY: usize = 3000;

/// The kinds of value, in the order that they leave the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Worth {
    FriendsReplay,
    Replay,
    Mark,
    OldResult,
    BestsReplay,
    /// A result that found no room in the store in the first place.
    HeldResult,
}

#[derive(Clone)]
pub struct Item {
    pub key: String,
    /// In characters, with the key.
    pub size: usize,
    pub worth: Worth,
}

pub struct Survey {
    unread_keys: Vec<String>,
    /// Whether it notes each value. Most surveys need only the total, and far less memory.
    pub is_itemised: bool,
    sizes: Vec<(String, usize)>,
    records: Vec<Record>,
    /// In characters. It includes the values that found no room.
    pub used: usize,
}

impl Survey {
    pub fn start(records: &RecordStore, is_itemised: bool) -> Self {
        Self {
            unread_keys: records.store().keys(),
            is_itemised,
            sizes: Vec::new(),
            records: Vec::new(),
            used: 0,
        }
    }

    /// Measures at most `count` more values, and returns whether that was all.
    pub fn measure(&mut self, count: usize, records: &mut RecordStore) -> bool {
        for text in take_last(&mut self.unread_keys, count) {
            let value = text.starts_with("huarong:").then(|| records.store().get(&text));
            let Some(value) = value.flatten() else { continue };
            let size = text.len() + value.len();
            self.used += size;
            if self.is_itemised {
                self.records
                    .extend(Key::parse(&text).and_then(|it| records.read_record(it, &value)));
                self.sizes.push((text, size));
            }
        }
        self.unread_keys.is_empty()
    }

    /// What may leave the store, with the least worth and the oldest last.
    pub fn spare(&self, records: &RecordStore) -> Vec<Item> {
        let (bests, in_sequence) =
            (best_ids(records.all()), crate::records::in_sequence(&self.records));
        let places: HashMap<u64, u64> =
            in_sequence.iter().map(|record| record.id).zip(0..).collect();
        let old_count = in_sequence.len().saturating_sub(RESULTS_THAT_STAY) as u64;
        let rate = |text: &str| {
            let key = Key::parse(text)?;
            let is_best = key.id().is_some_and(|id| bests.contains(&id));
            let place = key.id().and_then(|id| places.get(&id).copied());
            let is_from_friend =
                place.is_some_and(|place| in_sequence[place as usize].is_from_friend());
            let worth = match key.kind {
                Kind::Replay if is_best => Worth::BestsReplay,
                Kind::Replay if is_from_friend => Worth::FriendsReplay,
                Kind::Replay => Worth::Replay,
                Kind::Help => Worth::Mark,
                Kind::Result | Kind::Dnf if records.is_held(text) => Worth::HeldResult,
                Kind::Result | Kind::Dnf if !is_best && place? < old_count => Worth::OldResult,
                _ => return None,
            };
            Some((worth, place.unwrap_or_default()))
        };
        let rated = self.sizes.iter().filter_map(|(key, size)| {
            let (worth, place) = rate(key)?;
            Some((Item { key: key.clone(), size: *size, worth }, place))
        });
        let mut rated: Vec<(Item, u64)> = rated.collect();
        rated.sort_by_cached_key(|(item, place)| Reverse((item.worth as u64, *place)));
        rated.into_iter().map(|(item, _)| item).collect()
    }
}
