//! The two places that the platform provides.

use std::{cell::RefCell, collections::HashMap, future::ready, pin::Pin};

/// How many entries one request should read or write. Few enough to handle within a frame.
pub const PAGE: usize = 500;

pub type KeyValue = (String, String);

/// There is no room for a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Full;

/// The database is missing, has refused, or has not answered in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Failed;

/// Shared with other tabs, and with other sites on the same origin.
pub trait LocalStorage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Fails if there is no room. Any earlier value stays.
    fn set(&self, key: &str, value: &str) -> Result<(), Full>;
    fn remove(&self, key: &str);
}

/// The keys after the first of these, and before the second.
pub type Range = (String, String);

/// One transaction. The database's values are [rows](super::row), which start with a stamp.
#[derive(Clone, Debug)]
pub enum Request {
    /// Reads the first [`PAGE`] entries of a range.
    Scan(Range),
    /// Reads all of these ranges.
    ScanAll(Vec<Range>),
    Get(Vec<String>),
    /// Writes these, and deletes a key whose value is empty.
    Put(Vec<KeyValue>),
    /// As `Put`, and answers only when the disk has them. So do the next two.
    PutDurably(Vec<KeyValue>),
    /// Writes each unless the database has a later one.
    Merge(Vec<KeyValue>),
    /// Deletes each unless the database has another value by now.
    Delete(Vec<KeyValue>),
}

/// What was read. The platform wakes no task: it has the app poll them all when an answer is ready.
pub type Answer = Pin<Box<dyn Future<Output = Result<Vec<KeyValue>, Failed>>>>;

pub trait Database {
    /// Starts a transaction at once. They take effect in order.
    fn ask(&self, request: Request) -> Answer;
    /// Sends rows to the game's other tabs and elements. It works even if transactions fail.
    fn announce(&self, entries: &[KeyValue]);
}

#[derive(Default)]
pub struct MemoryStorage(RefCell<HashMap<String, String>>);

impl LocalStorage for MemoryStorage {
    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Full> {
        self.0.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }
}

pub struct NoDatabase;

impl Database for NoDatabase {
    fn ask(&self, _: Request) -> Answer {
        Box::pin(ready(Err(Failed)))
    }

    fn announce(&self, _: &[KeyValue]) {}
}
