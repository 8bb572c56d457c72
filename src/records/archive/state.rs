use super::{Entry, Errand, Index};
use crate::records::{RecordStore, key::Kind};

/// What a page knows of the archive, and what it wants of it.
#[derive(Default)]
#[allow(clippy::struct_excessive_bools, reason = "any of them can hold along with any other")]
pub struct ArchiveState {
    pub index: Index,
    /// The stamp that the index is as of.
    pub stamp: String,
    /// Whether it holds records that this page has yet to see.
    pub is_awaited: bool,
    /// Whether it may have changed since it was read.
    pub is_stale: bool,
    pub is_being_read: bool,
    pub has_failed: bool,
    pub errands: Vec<Errand>,
    /// What the first errand has read, and has yet to move.
    pub in_hand: Vec<Entry>,
    pub last_batch: u64,
    /// The id of the replay that was last asked for, and the replay if there is one.
    pub fetched: Option<(u64, Option<String>)>,
}

impl RecordStore {
    /// Whether older records are missing from what is shown, because the archive cannot be read.
    pub fn has_archive_failed(&self) -> bool {
        self.archive.has_failed
    }

    pub fn is_archive_stale(&self) -> bool {
        self.archive.is_stale
    }

    pub fn has_errands(&self) -> bool {
        !self.archive.errands.is_empty()
    }

    pub fn retry_archive(&mut self) {
        self.archive.is_stale |= std::mem::take(&mut self.archive.has_failed);
    }

    /// Asks the archive for a replay that only it can have. Returns whether there is a wait for it.
    pub fn fetch_replay(&mut self, id: u64) -> bool {
        let is_fetched = self.archive.fetched.as_ref().is_some_and(|it| it.0 == id);
        let is_wanted = !self.stores_replay(id) && !is_fetched && self.has_archive();
        if is_wanted {
            self.archive.errands.push(Errand::Fetch(id));
        }
        is_wanted
    }

    pub(in crate::records) fn stores_replay(&self, id: u64) -> bool {
        Kind::Replay.keys(&id).iter().any(|key| self.store().get(key).is_some())
    }

    /// Lets a replay that was not found be asked for again, as it may be there by then.
    pub fn forget_missing_replay(&mut self) {
        self.archive.fetched.take_if(|(_, replay)| replay.is_none());
    }
}
