use std::{
    cell::{Cell, RefCell},
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use huarong::{
    encoding::key::Key,
    features,
    game::RecordStore,
    named::Named,
    shell::policies_of,
    store::{Backends, Full, LocalStorage, Store, first_request},
};

use super::database::{Connection, FakeDatabase};

/// One device's `localStorage`, which can fill up, with its database.
#[derive(Clone, Default)]
pub struct SharedStore(Rc<Inner>);

#[derive(Default)]
struct Inner {
    values: RefCell<BTreeMap<String, String>>,
    database: Rc<FakeDatabase>,
    usage: Cell<usize>,
    quota: Cell<Option<usize>>,
    bytes_written: Cell<usize>,
    visits: Cell<u64>,
    latest_date_ms: Cell<u64>,
}

impl SharedStore {
    pub fn next_visit(&self) -> u64 {
        self.0.visits.set(self.0.visits.get() + 1);
        self.0.visits.get()
    }

    /// When a page was last opened on it.
    pub fn latest_date_ms(&self) -> &Cell<u64> {
        &self.0.latest_date_ms
    }

    /// The values in `localStorage`, without the store's own keys.
    pub fn snapshot(&self) -> BTreeMap<String, String> {
        let mut values = self.0.values.borrow().clone();
        values.retain(|key, _| !key.starts_with("huarong:2:stamp"));
        values
    }

    pub fn database(&self) -> &Rc<FakeDatabase> {
        &self.0.database
    }

    pub fn backends(&self, connection: Rc<Connection>) -> Backends {
        let first_answer = self.database().answer(first_request()).ok();
        Backends { local: Box::new(self.clone()), database: connection, first_answer }
    }

    /// Loaded at this date, over a database that answers at once.
    pub fn records_at(&self, date_ms: u64) -> RecordStore {
        let backends = self.backends(self.database().connect(true));
        let mut records =
            RecordStore::open(Store::open(backends, date_ms), policies_of(features::ALL));
        records.poll();
        records
    }

    /// A device with the same data, on which nothing that is done shows here.
    pub fn copy(&self) -> Self {
        let copy = Self::default();
        copy.set_local(self.local());
        copy.database().rows.replace(self.database().rows.borrow().clone());
        copy.0.visits.set(self.0.visits.get());
        copy
    }

    pub fn local(&self) -> BTreeMap<String, String> {
        self.0.values.borrow().clone()
    }

    /// As a crash or a host does.
    pub fn set_local(&self, values: BTreeMap<String, String>) {
        self.0.usage.set(values.iter().map(|(key, value)| key.len() + value.len()).sum());
        self.0.values.replace(values);
    }

    pub fn clear_local(&self) {
        self.set_local(BTreeMap::new());
    }

    /// Makes this the only copy of a key's value, as one from an earlier release is. An empty one erases it.
    pub fn plant(&self, key: &str, value: &str) {
        self.database().rows.borrow_mut().remove(key);
        self.remove(key);
        if !value.is_empty() {
            self.set(key, value).unwrap();
        }
    }

    /// In characters.
    pub fn usage(&self) -> usize {
        self.0.usage.get()
    }

    /// The ids of the values of a kind, here or in the database. Deleted ones stay for a week.
    pub fn ids_anywhere(&self, kind: &str) -> BTreeSet<u64> {
        let (values, stored) = (self.0.values.borrow(), self.database().values());
        let keys = values.keys().chain(stored.keys()).filter_map(|key| Key::parse(key));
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

    pub fn bytes_written(&self) -> usize {
        self.0.bytes_written.get()
    }
}

impl LocalStorage for SharedStore {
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
        self.0.values.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        if let Some(value) = self.0.values.borrow_mut().remove(key) {
            self.0.usage.set(self.usage() - key.len() - value.len());
        }
    }
}
