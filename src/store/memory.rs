//! What a page knows of the store: the latest version of each value that it has met.

use std::{
    cmp::Ordering,
    collections::{BTreeMap, HashMap},
};

use super::{Local, Range, Row, local::COVERAGE_KEY};
use crate::encoding::Kind;

pub struct Change {
    pub key: String,
    pub had_value: bool,
    /// Whether this page made it.
    pub is_own: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub enum Connection {
    #[default]
    Untried,
    Working,
    /// It has been read, and has failed since.
    Broken,
    Unreachable,
}

/// Where a version comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    ThisPage,
    OtherTab,
    Local,
    Database,
}

pub struct Slot {
    pub row: Row,
    /// Whether this page wrote this version.
    is_own: bool,
    /// Whether the database has this version, or another tab is seeing to that.
    pub is_in_database: bool,
}

/// Where a write of this page's is, until the database has confirmed it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unsaved {
    InLocal,
    OnlyInMemory,
}

#[allow(clippy::struct_excessive_bools, reason = "any of them can hold along with any other")]
#[derive(Default)]
pub struct Memory {
    pub local: Local,
    pub slots: BTreeMap<String, Slot>,
    pub changes: Vec<Change>,
    /// How many changes have been taken so far.
    pub change_count: usize,
    /// Without a database, a write is saved once it is in `localStorage`.
    pub unsaved: HashMap<String, Unsaved>,
    /// The keys that have been written since the database and the other tabs were last told.
    pub outbox: Vec<String>,
    /// The keys that have been removed, whose slots are still to be let go.
    pub removed_keys: Vec<String>,
    /// As in [`Store::remove_copied`](super::Store::remove_copied).
    pub copied_keys: Vec<String>,
    /// The game's keys from another version of the format, as the page opened.
    pub foreign_keys: Vec<String>,
    pub date_ms: u64,
    pub connection: Connection,
    pub local_size: usize,
    /// How much has been added since `localStorage` was last tidied.
    pub growth: usize,
    /// Whether `localStorage` has had its extent, so that a lack of that means a wipe.
    pub has_seen_extent: bool,
    /// Whether the history in `localStorage` has been read too.
    pub is_local_read: bool,
    // `status.rs` says what these three mean.
    pub has_recovered: bool,
    pub is_complete: bool,
    pub is_loaded: bool,
    pub is_load_due: bool,
    pub is_tidy_due: bool,
}

impl Memory {
    pub fn has_database(&self) -> bool {
        matches!(self.connection, Connection::Untried | Connection::Working)
    }

    pub fn row(&self, key: &str) -> Option<&Row> {
        self.slots.get(key).map(|slot| &slot.row)
    }

    pub fn value(&self, key: &str) -> Option<&str> {
        self.row(key).filter(|row| !row.is_removed()).map(|row| &*row.value)
    }

    pub fn keys(&self, (start, end): Range) -> Vec<String> {
        let slots = self.slots.range(start..end);
        slots.filter(|it| !it.1.row.is_removed()).map(|it| it.0.clone()).collect()
    }

    pub fn keys_where(&self, wanted: &dyn Fn(&str, &Slot) -> bool) -> Vec<String> {
        self.slots.iter().filter(|(key, slot)| wanted(key, slot)).map(|it| it.0.clone()).collect()
    }

    /// Looks for a later version in `localStorage`, which has another tab's write before its
    /// announcement comes.
    pub fn refresh(&mut self, key: &str) {
        if self.row(key).is_none_or(|row| self.local.has_changed_since(key, row.stamp)) {
            self.merge_local(key);
        }
    }

    /// Takes the version in `localStorage`, or else brings that up to date.
    pub fn merge_local(&mut self, key: &str) {
        let Some(theirs) = self.local.row(key) else { return };
        let is_waiting = self.unsaved.get(key) == Some(&Unsaved::OnlyInMemory);
        // The version there is then the one that this page found no room to replace.
        if is_waiting
            && !self.row(key).is_some_and(|it| self.local.has_changed_since(key, it.stamp))
        {
            return;
        }
        let has_value = !theirs.is_removed();
        if self.merge(key, theirs, Source::Local) == Ordering::Less && has_value {
            self.replace_local(key);
        }
    }

    pub fn merge_stored(&mut self, key: &str, text: &str) {
        let was_known = self.slots.contains_key(key);
        if key != COVERAGE_KEY
            && self.merge(key, Row::parse(text), Source::Database) == Ordering::Greater
            && was_known
        {
            self.merge_local(key);
        }
    }

    pub fn merge_announced(&mut self, key: &str, theirs: Row) {
        if self.merge(key, theirs, Source::OtherTab) == Ordering::Less {
            self.refresh(key);
            // Two tabs wrote at once, and the one that lost may have reached either place last.
            if let Some(slot) = self.slots.get(key).filter(|slot| slot.is_own) {
                self.commit(key, slot.row.clone());
            }
        }
    }

    /// Keeps the later version, and returns how theirs compared with the one that was here.
    fn merge(&mut self, key: &str, mut theirs: Row, source: Source) -> Ordering {
        let Some(slot) = self.slots.get_mut(key) else {
            self.replace(key, theirs, source);
            return Ordering::Greater;
        };
        // A default gives way even to a value that has no stamp.
        let is_default = slot.is_own && slot.row.stamp == 0;
        if is_default && source == Source::Database {
            theirs.stamp = theirs.stamp.max(1);
        }
        let (ours, stamp) = (&slot.row, slot.row.stamp.max(theirs.stamp));
        let order = match source {
            _ if theirs.value == ours.value => Ordering::Equal,
            _ if ours.is_damaged_beside(&theirs) => Ordering::Greater,
            _ if theirs.is_damaged_beside(ours) => Ordering::Less,
            // In a tie, `localStorage` was written by something that knows nothing of stamps.
            Source::Local => theirs.stamp.cmp(&ours.stamp).then(Ordering::Greater),
            Source::Database => theirs.stamp.cmp(&ours.stamp).then(Ordering::Less),
            Source::ThisPage | Source::OtherTab => theirs.cmp(ours),
        };
        (slot.row.stamp, theirs.stamp) = (stamp, stamp);
        match order {
            Ordering::Greater => {
                self.unsaved.remove(key);
                self.replace(key, theirs, source);
            }
            Ordering::Less if theirs.is_damaged_beside(&slot.row) => {
                self.set_aside(key, &theirs.value);
            }
            Ordering::Less => {}
            Ordering::Equal => slot.is_in_database |= source == Source::Database,
        }
        order
    }

    pub fn replace(&mut self, key: &str, row: Row, source: Source) {
        let is_own = source == Source::ThisPage;
        let is_in_database = matches!(source, Source::Database | Source::OtherTab);
        let had_value = self.value(key).is_some();
        if let Some(damaged) = self.row(key).filter(|old| old.is_damaged_beside(&row)).cloned() {
            self.set_aside(key, &damaged.value);
        }
        if had_value || !row.is_removed() {
            self.changes.push(Change { key: key.into(), had_value, is_own });
        }
        self.removed_keys.extend(row.is_removed().then(|| key.into()));
        self.slots.insert(key.into(), Slot { row, is_own, is_in_database });
    }

    /// Returns the key that it is under now.
    pub fn set_aside(&mut self, key: &str, value: &str) -> String {
        let aside = Kind::Aside.named(key.strip_prefix("huarong:").unwrap_or(key));
        self.write(&aside, value);
        aside
    }
}
