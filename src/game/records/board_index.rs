//! Finds the records of one board, or of all the set boards, without going over a year of fresh deals.

use std::{collections::HashMap, iter::successors};

use super::Record;
use crate::encoding::Origin;

/// Positions in the list of records. Those of each board are chained, from the latest back.
#[derive(Default)]
pub struct BoardIndex {
    latest: HashMap<u64, u32>,
    previous: Vec<Option<u32>>,
    pub except_fresh_deals: Vec<u32>,
}

impl BoardIndex {
    /// Notes the record that is next in the list.
    pub fn push(&mut self, record: &Record) {
        let position = self.previous.len() as u32;
        self.previous.push(self.latest.insert(record.fingerprint, position));
        self.except_fresh_deals.extend((record.source.origin != Origin::Fresh).then_some(position));
    }

    pub fn positions(&self, fingerprint: u64) -> impl Iterator<Item = usize> {
        let first = self.latest.get(&fingerprint).copied();
        successors(first, |&position| self.previous[position as usize]).map(|it| it as usize)
    }
}
