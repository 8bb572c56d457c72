use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use huarong::records::{Full, Store};

/// A store that tabs share, and that can fill up.
#[derive(Clone, Default)]
pub struct SharedStore(Rc<Inner>);

#[derive(Default)]
struct Inner {
    values: RefCell<BTreeMap<String, String>>,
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

    pub fn keys_of(&self, kind: &str) -> Vec<String> {
        self.keys()
            .into_iter()
            .filter(|key| key.starts_with(&format!("huarong:2:{kind}:")))
            .collect()
    }

    /// Leaves room for only this many more bytes.
    pub fn leave_room(&self, bytes: usize) {
        self.0.quota.set(Some(usage(&self.snapshot()) + bytes));
    }

    /// The keys that were written or removed since the last call, as storage events name them.
    pub fn take_changes(&self) -> Vec<String> {
        self.0.changed_keys.take()
    }

    pub fn bytes_written(&self) -> usize {
        self.0.bytes_written.get()
    }
}

fn usage(values: &BTreeMap<String, String>) -> usize {
    values.iter().map(|(key, value)| key.len() + value.len()).sum()
}

impl Store for SharedStore {
    fn keys(&self) -> Vec<String> {
        self.0.values.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.values.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Full> {
        if let Some(quota) = self.0.quota.get() {
            let mut after = self.snapshot();
            after.insert(key.into(), value.into());
            if usage(&after) > quota {
                return Err(Full);
            }
        }
        self.0.bytes_written.set(self.bytes_written() + value.len());
        if self.0.values.borrow_mut().insert(key.into(), value.into()).as_deref() != Some(value) {
            self.0.changed_keys.borrow_mut().push(key.into());
        }
        Ok(())
    }

    fn remove(&self, key: &str) {
        if self.0.values.borrow_mut().remove(key).is_some() {
            self.0.changed_keys.borrow_mut().push(key.into());
        }
    }
}
