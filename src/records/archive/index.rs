use std::collections::HashSet;

use crate::records::{
    Outcome,
    help::Mark,
    key::{Key, Kind},
};

/// What the archive holds, as far as play must know it without waiting.
#[derive(Default)]
pub struct Index {
    /// By outcome.
    ids: [HashSet<u64>; 2],
    pub marks: Vec<Mark>,
}

impl Index {
    pub fn has(&self, id: u64, outcome: Outcome) -> bool {
        self.ids[outcome as usize].contains(&id)
    }

    /// Of its records, in no order.
    pub fn ids(&self) -> impl Iterator<Item = u64> {
        self.ids.iter().flatten().copied()
    }

    /// Takes in an entry. Returns whether it is a record that was not known.
    pub fn add(&mut self, key: &str, value: &str) -> bool {
        let Some(key) = Key::parse(key) else { return false };
        if key.kind == Kind::Help {
            self.marks.extend(Mark::read(key.name, value));
        }
        key.record().is_some_and(|(id, outcome)| self.ids[outcome as usize].insert(id))
    }

    /// Returns whether the record was known.
    pub fn remove(&mut self, id: u64, outcome: Outcome) -> bool {
        self.ids[outcome as usize].remove(&id)
    }
}
