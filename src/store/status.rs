//! How the store stands, for the screen to tell of.

use super::{Store, local::Extent, memory::Connection};

impl Store {
    /// Whether the database has been read, or has been given up on.
    pub fn is_loaded(&self) -> bool {
        self.memory().is_loaded
    }

    /// As [`Self::is_loaded`], and before that if `localStorage` is believed to have had everything.
    pub fn is_complete(&self) -> bool {
        self.memory().is_complete
    }

    /// Whether the page opened with values that `localStorage` had lost.
    pub fn has_recovered(&self) -> bool {
        self.memory().has_recovered
    }

    /// Whether all that this page has written would outlast it.
    pub fn is_saved(&self) -> bool {
        self.memory().unsaved.is_empty()
    }

    /// Whether the database takes writes, as far as is known.
    pub fn has_database(&self) -> bool {
        self.memory().has_database()
    }

    /// Whether something lives only in this page, because neither place has room for it.
    pub fn is_full(&self) -> bool {
        !self.has_database() && !self.is_saved()
    }

    /// Whether values are missing because the database cannot be read.
    pub fn is_unreadable(&self) -> bool {
        let memory = self.memory();
        memory.connection == Connection::Unreachable && memory.local.extent() == Extent::Partial
    }

    /// About how many characters of `localStorage` it takes.
    pub fn local_size(&self) -> usize {
        self.memory().local_size
    }

    pub fn status(&self) -> StoreStatus {
        let change_count = self.memory().change_count;
        StoreStatus {
            change_count,
            local_size: self.local_size(),
            is_saved: self.is_saved(),
            has_database: self.has_database(),
            is_unreadable: self.is_unreadable(),
        }
    }
}

/// All that the questions above depend on. While it stays equal, so do their answers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct StoreStatus {
    change_count: usize,
    local_size: usize,
    is_saved: bool,
    has_database: bool,
    is_unreadable: bool,
}
