use std::{cell::RefCell, collections::BTreeMap};

/// The store has no room for a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Full;

/// Strings by key, shared with other tabs and with other sites on the same origin.
pub trait Store {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// # Errors
    /// If there is no room. Any earlier value stays.
    fn set(&self, key: &str, value: &str) -> Result<(), Full>;
    fn remove(&self, key: &str);
}

/// Removes `key`, and then `key:0`, `key:1` and so on for as long as they run.
pub fn remove_with_parts(store: &dyn Store, key: &str) {
    store.remove(key);
    let parts = (0..u32::MAX).map(|number| format!("{key}:{number}"));
    for part in parts.take_while(|part| store.get(part).is_some()) {
        store.remove(&part);
    }
}

/// Stands in where the browser allows no storage.
#[derive(Default)]
pub struct MemoryStore(RefCell<BTreeMap<String, String>>);

impl Store for MemoryStore {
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
