//! Rankings are derived from the records each time, so two tabs cannot overwrite each other's.

use super::Record;
use crate::{
    encoding::Origin,
    game::one_game::Game,
    named::{Named, named_enum},
    play::{Mode, Variant},
};

/// How many of the lowest bits of a sort key hold the sequence.
const SEQUENCE_BITS: u32 = 63;

named_enum! {
    Order { Time = "time", Moves = "moves" }
}

named_enum! {
    Metric {
        Time = "time",
        Moves = "moves",
        Speed = "speed",
        /// The moves over the best solution known.
        Extra = "extra",
    }
}

impl Metric {
    /// This one if the mode has it, or else the one that the mode ranks by.
    #[must_use]
    pub fn suited_to(self, mode: Mode) -> Self {
        match self {
            Self::Time | Self::Speed if !mode.is_timed() => Self::Extra,
            Self::Extra if mode.is_timed() => Self::Time,
            metric => metric,
        }
    }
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
    pub fn of(game: &Game) -> Self {
        let mode = game.attempt.setup().mode();
        match game.source.origin {
            Origin::Fresh => Self::Mode(mode),
            _ => Self::Board { fingerprint: game.fingerprint(), variant: mode.variant },
        }
    }

    /// Whether an attempt belongs here, solved or not.
    pub fn covers(self, record: &Record) -> bool {
        match self {
            _ if record.is_assisted => false,
            Self::Mode(mode) => record.mode == mode && record.source.origin == Origin::Fresh,
            Self::Board { fingerprint, variant } => {
                record.fingerprint == fingerprint && record.mode.variant == variant
            }
        }
    }

    pub fn ranks(self, record: &Record) -> bool {
        let awaits_length = matches!(self, Self::Mode(_)) && record.awaits_length();
        self.covers(record) && record.is_solved() && !awaits_length
    }

    /// Whether results are compared by time, or else by moves alone.
    pub fn is_timed(self) -> bool {
        let (Self::Mode(Mode { variant, .. }) | Self::Board { variant, .. }) = self;
        variant != Variant::Fewest
    }

    /// Compares two [keys](Self::rank_key). Without a clock ties are common, and they share a rank.
    pub fn is_ahead(self, first: u128, second: u128) -> bool {
        if self.is_timed() {
            first < second
        } else {
            first >> SEQUENCE_BITS < second >> SEQUENCE_BITS
        }
    }

    /// First attempts rank above all later ones.
    pub fn rank_key(self, order: Order, record: &Record) -> u128 {
        u128::from(record.source.is_repeat) << 127 | self.key(order, record)
    }

    /// Ties go to the other measure, and then to whoever was first. The top bit is left clear.
    pub fn key(self, order: Order, record: &Record) -> u128 {
        let (first, second) = match (self, record.extra_moves(), order) {
            // Each deal needs another count of moves, so only those over it can be compared.
            (Self::Mode(_), Some(extra), _) => (extra, 0),
            (.., Order::Time) => (record.time_ms, record.moves),
            (.., Order::Moves) => (record.moves, record.time_ms),
        };
        u128::from(first) << 95
            | u128::from(second) << SEQUENCE_BITS
            | u128::from(record.sequence << 1 >> 1)
    }
}

/// Each player's fastest and shortest result in each mode.
pub fn best_ids<'a>(records: impl IntoIterator<Item = &'a Record>) -> Vec<u64> {
    let mut groups: Vec<[&Record; 2]> = Vec::new();
    for record in records.into_iter().filter(|record| Table::Mode(record.mode).ranks(record)) {
        match groups.iter_mut().find(|[it, _]| (it.mode, &it.owner) == (record.mode, &record.owner))
        {
            Some(bests) => {
                let table = Table::Mode(record.mode);
                for (best, &order) in bests.iter_mut().zip(Order::ALL) {
                    if table.key(order, record) < table.key(order, best) {
                        *best = record;
                    }
                }
            }
            None => groups.push([record; 2]),
        }
    }
    groups.as_flattened().iter().map(|best| best.id).collect()
}

/// Every record, in the order that they were played or received.
pub fn in_sequence(records: &[Record]) -> Vec<&Record> {
    let mut ordered: Vec<&Record> = records.iter().collect();
    ordered.sort_by_cached_key(|record| record.sequence);
    ordered
}
