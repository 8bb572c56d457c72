//! Text by key, kept in two places so that either restores the other.
//!
//! The database, which is `IndexedDB`, gets every value at once and is the complete copy. But it
//! answers later, and may be missing. `localStorage` answers at once, but it is small, a host may
//! fill or clear it, and a browser may take a minute to write it to disk. So it has a part.
//!
//! Every write has a stamp, and a removal is a write. Wherever two copies meet, the later one wins.

mod backends;
mod background;
mod loading;
mod local;
mod memory;
mod migration;
mod row;
mod saving;
mod status;
mod task;
mod tidying;

use std::{
    cell::{RefCell, RefMut},
    rc::Rc,
};

use backends::NoDatabase;
pub use backends::{
    Answer, Database, Failed, Full, KeyValue, LocalStorage, MemoryStorage, PAGE, Range, Request,
};
pub use background::Background;
pub use loading::{LOST_SETTING, first_request};
use local::Local;
pub use memory::Change;
use memory::Memory;
use row::Row;
pub use status::StoreStatus;
pub use task::Task;
pub use tidying::{BUDGET, BUDGET_WITHOUT_DATABASE, MAX_RECENT};

/// What the platform provides.
pub struct Backends {
    pub local: Box<dyn LocalStorage>,
    pub database: Rc<dyn Database>,
    /// The answer to [`first_request`], if it came in time.
    pub first_answer: Option<Vec<KeyValue>>,
}

impl Backends {
    /// For where the browser allows no storage.
    pub fn in_memory() -> Self {
        let local = Box::new(MemoryStorage::default());
        Self { local, database: Rc::new(NoDatabase), first_answer: Some(Vec::new()) }
    }
}

/// Its clones are the same store. A [`Background`] does the work that waits for the database.
#[derive(Clone)]
pub struct Store {
    memory: Rc<RefCell<Memory>>,
    database: Rc<dyn Database>,
}

/// Reading and writing.
impl Store {
    pub fn open(Backends { local, database, first_answer }: Backends, date_ms: u64) -> Self {
        let mut memory =
            Memory { local: Local(local), date_ms, is_load_due: true, ..Memory::default() };
        memory.open(first_answer);
        Self { memory: Rc::new(RefCell::new(memory)), database }
    }

    /// Gives the date that writes are stamped with from now on.
    pub fn set_date(&self, date_ms: u64) {
        self.memory().date_ms = date_ms;
    }

    pub fn date_ms(&self) -> u64 {
        self.memory().date_ms
    }

    /// A bulky value that only the database has must be [fetched](Self::fetch) first.
    pub fn get(&self, key: &str) -> Option<String> {
        self.memory().refresh(key);
        self.peek(key)
    }

    /// As [`Self::get`], without looking whether another tab has just changed it.
    pub fn peek(&self, key: &str) -> Option<String> {
        self.memory().value(key).map(String::from)
    }

    pub fn has(&self, key: &str) -> bool {
        let mut memory = self.memory();
        memory.refresh(key);
        memory.value(key).is_some()
    }

    /// In order. Those of bulky values may be missing.
    pub fn keys(&self, prefix: &str) -> Vec<String> {
        self.memory().keys(row::range_of(prefix))
    }

    /// If neither place has room, the page holds the value until one has.
    pub fn set(&self, key: &str, value: &str) {
        self.memory().write(key, value);
    }

    /// For a value that is not worth holding.
    /// Fails if neither place has room. Any earlier value stays.
    pub fn try_set(&self, key: &str, value: &str) -> Result<(), Full> {
        self.memory().try_write(key, value)
    }

    /// Sets a value that gives way to any other under its key, even one that the database has yet
    /// to tell of. It is saved at the end of loading, so it is only for a page that is opening.
    pub fn set_default(&self, key: &str, value: &str) {
        self.memory().write_default(key, value);
    }

    pub fn remove(&self, key: &str) {
        self.set(key, "");
    }

    /// For a value that has been copied to others: it goes once none of those is only in this page.
    pub fn remove_copied(&self, key: &str) {
        let mut memory = self.memory();
        memory.copied_keys.push(key.into());
        memory.remove_copied();
    }

    /// The keys whose values have changed since the last call, here or in another tab.
    pub fn take_changes(&self) -> Vec<Change> {
        let mut memory = self.memory();
        memory.change_count += memory.changes.len();
        std::mem::take(&mut memory.changes)
    }

    /// Takes in what another tab has [announced](Database::announce).
    pub fn receive(&self, entries: Vec<KeyValue>) {
        let mut memory = self.memory();
        for (key, text) in entries {
            memory.merge_announced(&key, Row::parse(&text));
        }
    }

    fn memory(&self) -> RefMut<'_, Memory> {
        self.memory.borrow_mut()
    }
}

/// For what happens outside the game.
impl Store {
    /// Tries the database again.
    pub fn reconnect(&self) {
        self.memory().is_load_due = true;
    }

    /// Reads both places anew, for a page that may have missed other tabs' announcements.
    pub fn reload(&self) {
        let mut memory = self.memory();
        (memory.is_local_read, memory.is_load_due) = (false, true);
        memory.read_all_local();
    }

    /// Sees whether the host has cleared `localStorage`, or has made room in it.
    pub fn check_local(&self) {
        self.memory().check_local();
    }

    /// For when other values have become the ones that `localStorage` should have.
    pub fn request_tidying(&self) {
        self.memory().is_tidy_due = true;
    }
}
