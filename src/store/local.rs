//! The copy in `localStorage`.
//!
//! Values are stored bare, so that the opening can read them. The stamps of the latest writes have
//! keys of their own, and every other value counts as having the latest stamp that was dropped.

use std::ops::Deref;

use super::{Full, LocalStorage, Row};
use crate::encoding::key::{PREFIX, WHOLE_COPY};

/// The rest of such a key is that of the value.
const STAMP_PREFIX: &str = "huarong:2:stamp:";
/// It follows the stamp of a removal.
const REMOVED: char = '-';
const DROPPED_STAMP_KEY: &str = "huarong:2:stamp";
/// Holds the [`Extent`]. The database has it too, and so a wipe of either shows.
pub const COVERAGE_KEY: &str = "huarong:2:setting:archive";
/// As long as [`WHOLE_COPY`], so that it fits when `localStorage` is full.
const PARTIAL_COPY: &str = "1111111111111111";
/// Some minutes of fast play, which is more than a crash can take from the database.
const STAMPS_KEPT: usize = 100;

/// How much of the store `localStorage` has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Whole,
    Partial,
    /// It is new, has been cleared, or has never had room.
    Unknown,
}

#[derive(Default)]
pub struct Listing {
    pub values: Vec<String>,
    /// The keys that have a stamp of their own, which includes those of removals.
    pub stamped: Vec<String>,
    /// The game's keys from another version of the format.
    pub foreign: Vec<String>,
}

pub struct Local(pub Box<dyn LocalStorage>);

impl Default for Local {
    fn default() -> Self {
        Self(Box::<super::backends::MemoryStorage>::default())
    }
}

impl Deref for Local {
    type Target = dyn LocalStorage;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl Local {
    pub fn list(&self) -> Listing {
        let mut listing = Listing::default();
        for key in self.keys() {
            if let Some(rest) = key.strip_prefix(STAMP_PREFIX) {
                listing.stamped.push([PREFIX, rest].concat());
            } else if key == COVERAGE_KEY || key == DROPPED_STAMP_KEY {
                // These two are no values of the store's.
            } else if key.starts_with(PREFIX) {
                listing.values.push(key);
            } else if key.starts_with("huarong:") {
                listing.foreign.push(key);
            }
        }
        listing
    }

    pub fn row(&self, key: &str) -> Option<Row> {
        let stamp = self.own_stamp(key);
        let Some(value) = self.get(key).filter(|value| !value.is_empty()) else {
            // Without the stamp of a removal, the value has only lost its place here.
            return stamp.filter(|it| it.1).map(|(stamp, _)| Row { stamp, ..Row::default() });
        };
        let stamp = stamp.map_or_else(|| self.dropped_stamp(), |it| it.0);
        Some(Row { stamp, value: value.into() })
    }

    pub fn has_changed_since(&self, key: &str, stamp: u64) -> bool {
        self.own_stamp(key).is_some_and(|it| it.0 > stamp)
    }

    /// The stamp goes last, as it tells other tabs that there is a new value to read.
    pub fn put(&self, key: &str, row: &Row) -> Result<(), Full> {
        let mut stamp = row.stamp.to_string();
        if !row.is_removed() {
            self.set(key, &row.value)?;
        } else if self.get(key).is_some() {
            self.remove(key);
            stamp.push(REMOVED);
        } else {
            return Ok(());
        }
        if row.stamp > self.dropped_stamp() {
            // A value that has room only without its stamp is still worth having.
            _ = self.set(&stamp_key(key), &stamp);
        } else {
            self.remove(&stamp_key(key));
        }
        Ok(())
    }

    /// Leaves a value to the database.
    pub fn evict(&self, key: &str) {
        self.remove(key);
        self.remove(&stamp_key(key));
    }

    pub fn dropped_stamp(&self) -> u64 {
        self.get(DROPPED_STAMP_KEY).and_then(|stamp| stamp.parse().ok()).unwrap_or_default()
    }

    /// `stamped` is as in a [`Listing`].
    pub fn drop_old_stamps(&self, stamped: &[String]) {
        let mut stamps: Vec<_> =
            stamped.iter().map(|key| (self.own_stamp(key).unwrap_or_default().0, key)).collect();
        stamps.sort_by_cached_key(|it| u64::MAX - it.0);
        if let Some(old @ [(latest, _), ..]) = stamps.get(STAMPS_KEPT..) {
            for (_, key) in old {
                self.remove(&stamp_key(key));
            }
            _ = self.set(DROPPED_STAMP_KEY, &self.dropped_stamp().max(*latest).to_string());
        }
    }

    pub fn extent(&self) -> Extent {
        match self.get(COVERAGE_KEY).as_deref() {
            None => Extent::Unknown,
            Some(WHOLE_COPY) => Extent::Whole,
            Some(_) => Extent::Partial,
        }
    }

    pub fn set_extent(&self, is_whole: bool) {
        _ = self.set(COVERAGE_KEY, if is_whole { WHOLE_COPY } else { PARTIAL_COPY });
    }

    /// A key's own stamp, and whether that is a removal's.
    fn own_stamp(&self, key: &str) -> Option<(u64, bool)> {
        let text = self.get(&stamp_key(key))?;
        let digits = text.strip_suffix(REMOVED);
        Some((digits.unwrap_or(&text).parse().ok()?, digits.is_some()))
    }
}

fn stamp_key(key: &str) -> String {
    [STAMP_PREFIX, key.strip_prefix(PREFIX).unwrap_or(key)].concat()
}
