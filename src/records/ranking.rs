//! Rankings are derived from the records each time, so two tabs cannot overwrite each other's.

use std::collections::BinaryHeap;

use super::{Outcome, Record, record::fingerprint};
use crate::{
    named::named_enum,
    play::{Mode, Origin, Setup, Variant},
};

named_enum! {
    Order { Time = "time", Moves = "moves" }
}

/// Which results compete with each other. Assisted ones never do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Table {
    /// First attempts at fresh deals.
    Mode(Mode),
    /// Every attempt at one board, friends' included.
    Board { fingerprint: u64, variant: Variant },
}

impl Table {
    /// The table that a game's result will rank in.
    pub fn of(setup: &Setup) -> Self {
        match setup.origin {
            Origin::Fresh => Self::Mode(setup.mode()),
            _ => Self::Board { fingerprint: fingerprint(&setup.start), variant: setup.variant },
        }
    }

    /// Whether an attempt belongs here, solved or not.
    pub fn covers(self, record: &Record) -> bool {
        match self {
            _ if record.is_assisted => false,
            Self::Mode(mode) => record.mode == mode && record.origin == Origin::Fresh,
            Self::Board { fingerprint, variant } => {
                record.fingerprint == fingerprint && record.mode.variant == variant
            }
        }
    }

    /// The results, best first.
    pub fn ranked(self, records: &[Record], order: Order) -> Vec<&Record> {
        sorted(records, &|record| self.ranks(record).then(|| order.key(record)))
    }

    pub fn best(self, records: &[Record], order: Order) -> Option<&Record> {
        records.iter().filter(|record| self.ranks(record)).min_by_key(|record| order.key(record))
    }

    fn ranks(self, record: &Record) -> bool {
        self.covers(record) && record.outcome == Outcome::Solved
    }
}

impl Order {
    /// Ties go to the other measure, and then to whoever was first.
    fn key(self, record: &Record) -> u128 {
        let (first, second) = match self {
            Self::Time => (record.time_ms, record.moves),
            Self::Moves => (record.moves, record.time_ms),
        };
        u128::from(first) << 96 | u128::from(second) << 64 | u128::from(record.date_ms)
    }
}

/// The player's own attempts in a mode, ranked or not, oldest first.
pub fn history(records: &[Record], mode: Mode) -> Vec<&Record> {
    sorted(records, &|record| {
        (record.mode == mode && record.origin != Origin::Friend).then_some(record.date_ms.into())
    })
}

/// Every record, oldest first.
pub fn by_date(records: &[Record]) -> Vec<&Record> {
    sorted(records, &|record| Some(record.date_ms.into()))
}

/// The results that came in links, latest first.
pub fn friends(records: &[Record]) -> Vec<&Record> {
    sorted(records, &|record| (record.origin == Origin::Friend).then_some((!record.date_ms).into()))
}

/// The records that have a key, in its order. A heap sorts in a fraction of `sort`'s code size.
pub(super) fn sorted<'a>(
    records: &'a [Record],
    key: &dyn Fn(&Record) -> Option<u128>,
) -> Vec<&'a Record> {
    let mut heap = BinaryHeap::new();
    for (index, record) in records.iter().enumerate() {
        if let Some(key) = key(record) {
            heap.push((key, index));
        }
    }
    heap.into_sorted_vec().iter().map(|&(_, index)| &records[index]).collect()
}
