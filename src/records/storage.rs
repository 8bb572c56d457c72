use std::cell::{Cell, RefCell};

use super::{
    Full, Store,
    key::{Key, Kind},
};

/// A store that forgets nothing while the page is open: what finds no room is held in memory, is
/// read back like the rest, and is stored once there is room.
pub struct Storage {
    store: Box<dyn Store>,
    /// In the order that they must be stored in.
    held: RefCell<Vec<(String, String)>>,
    /// Characters added since the last survey. `usize::MAX` forces a survey, as when a value is held
    /// or a held one is stored.
    pub growth: Cell<usize>,
}

impl Storage {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store, held: RefCell::default(), growth: Cell::new(usize::MAX) }
    }

    pub fn hold(&self, key: &str, value: &str) {
        if !self.holds(key) {
            self.growth.set(usize::MAX);
        }
        self.release(key);
        self.held.borrow_mut().push((key.into(), value.into()));
    }

    /// Whether a key that starts like this is held. With "", whether any is.
    pub fn holds(&self, prefix: &str) -> bool {
        self.held.borrow().iter().any(|(key, _)| key.starts_with(prefix))
    }

    /// Stores what is held, up to the first value that still finds no room. Replays go last, as a
    /// result stands without one.
    pub fn flush(&self) {
        let mut has_room = true;
        for takes_replays in [false, true] {
            self.held.borrow_mut().retain(|(key, value)| {
                if Key::parse(key).is_some_and(|key| key.kind == Kind::Replay) && !takes_replays {
                    return true;
                }
                has_room = has_room && self.store.set(key, value).is_ok();
                if has_room {
                    self.growth.set(usize::MAX);
                }
                !has_room
            });
        }
    }

    fn release(&self, key: &str) {
        self.held.borrow_mut().retain(|entry| entry.0 != key);
    }
}

impl Store for Storage {
    fn keys(&self) -> Vec<String> {
        let mut keys = self.store.keys();
        for (key, _) in self.held.borrow().iter().filter(|(key, _)| self.store.get(key).is_none()) {
            keys.push(key.clone());
        }
        keys
    }

    fn get(&self, key: &str) -> Option<String> {
        let held = self.held.borrow();
        held.iter()
            .find(|entry| entry.0 == key)
            .map(|it| it.1.clone())
            .or_else(|| self.store.get(key))
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Full> {
        let added = if self.store.get(key).is_none() { key.len() + value.len() } else { 0 };
        self.store.set(key, value)?;
        self.growth.set(self.growth.get().saturating_add(added));
        self.release(key);
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.release(key);
        self.store.remove(key);
    }
}
