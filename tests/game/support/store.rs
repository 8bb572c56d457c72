use std::{
    cell::{Cell, RefCell},
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use huarong::{
    named::Named,
    records::{Full, Store, key::Key},
};

use super::archive::FakeArchive;

/// A store that tabs share, and that can fill up, with its archive.
#[derive(Clone, Default)]
pub struct SharedStore(Rc<Inner>);

#[derive(Default)]
struct Inner {
    values: RefCell<BTreeMap<String, String>>,
    archive: FakeArchive,
    usage: Cell<usize>,
    quota: Cell<Option<usize>>,
    bytes_written: Cell<usize>,
    visits: Cell<u64>,
    changed_keys: RefCell<Vec<String>>,
}

impl SharedStore {
    pub fn next_visit(&self) -> u64 {
        self.0.visits.set(self.0.visits.get() + 1);
        self.0.visits.get()
    }

    pub fn snapshot(&self) -> BTreeMap<String, String> {
        self.0.values.borrow().clone()
    }

    pub fn archive(&self) -> &FakeArchive {
        &self.0.archive
    }

    /// In characters.
    pub fn usage(&self) -> usize {
        self.0.usage.get()
    }

    /// The ids of the values of a kind, in either version, here or in the archive.
    pub fn ids_anywhere(&self, kind: &str) -> BTreeSet<u64> {
        let (values, archived) = (self.0.values.borrow(), self.0.archive.entries.borrow());
        let keys = values.keys().chain(archived.keys()).filter_map(|key| Key::parse(key));
        keys.filter(|key| key.kind.name() == kind).filter_map(Key::id).collect()
    }

    pub fn keys_of(&self, kind: &str) -> Vec<String> {
        self.keys()
            .into_iter()
            .filter(|key| key.starts_with(&format!("huarong:2:{kind}:")))
            .collect()
    }

    /// Leaves room for only this many more bytes.
    pub fn leave_room(&self, bytes: usize) {
        self.0.quota.set(Some(self.usage() + bytes));
    }

    /// The keys that were written or removed since the last call, as storage events name them.
    pub fn take_changes(&self) -> Vec<String> {
        self.0.changed_keys.take()
    }

    pub fn bytes_written(&self) -> usize {
        self.0.bytes_written.get()
    }
}

impl Store for SharedStore {
    fn keys(&self) -> Vec<String> {
        self.0.values.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.values.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Full> {
        let size = |value: &str| key.len() + value.len();
        let usage = self.usage() + size(value) - self.get(key).map_or(0, |old| size(&old));
        if self.0.quota.get().is_some_and(|quota| usage > quota) {
            return Err(Full);
        }
        self.0.usage.set(usage);
        self.0.bytes_written.set(self.bytes_written() + value.len());
        if self.0.values.borrow_mut().insert(key.into(), value.into()).as_deref() != Some(value) {
            self.0.changed_keys.borrow_mut().push(key.into());
        }
        Ok(())
    }

    fn remove(&self, key: &str) {
        if let Some(value) = self.0.values.borrow_mut().remove(key) {
            self.0.usage.set(self.usage() - key.len() - value.len());
            self.0.changed_keys.borrow_mut().push(key.into());
        }
    }
}
