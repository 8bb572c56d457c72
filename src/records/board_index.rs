//! Finds the records of one board without going over a year of them.

use std::{collections::HashMap, iter::successors};

/// Positions in the list of records. Those of each board are chained, from the latest back.
#[derive(Default)]
pub struct BoardIndex {
    latest: HashMap<u64, u32>,
    previous: Vec<Option<u32>>,
}

impl BoardIndex {
    /// Notes the board of the record that is next in the list.
    pub fn push(&mut self, fingerprint: u64) {
        let position = self.previous.len() as u32;
        self.previous.push(self.latest.insert(fingerprint, position));
    }

    pub fn positions(&self, fingerprint: u64) -> impl Iterator<Item = usize> {
        let first = self.latest.get(&fingerprint).copied();
        successors(first, |&position| self.previous[position as usize]).map(|it| it as usize)
    }
}
