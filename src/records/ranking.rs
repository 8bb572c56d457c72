//! Rankings are derived from the records each time, so two tabs cannot overwrite each other's.

use super::{Game, Origin, Outcome, PlayerIds, Record, sorted};
use crate::{
    named::named_enum,
    play::{Mode, Variant},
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

    /// Everyone's results, best first. First attempts rank above all later ones.
    pub fn ranked(self, records: &[Record], order: Order) -> Vec<&Record> {
        sorted(records, &|record| {
            let is_later = u128::from(record.source.is_repeat) << 127;
            self.ranks(record).then(|| is_later | order.key(record))
        })
    }

    /// The best of the results that are `wanted`, whether it was a first attempt or not.
    pub fn best<'a>(
        self,
        records: &'a [Record],
        order: Order,
        wanted: &dyn Fn(&Record) -> bool,
    ) -> Option<&'a Record> {
        let results = records.iter().filter(|record| self.ranks(record) && wanted(record));
        results.min_by_key(|record| order.key(record))
    }

    fn ranks(self, record: &Record) -> bool {
        self.covers(record) && record.outcome == Outcome::Solved
    }
}

impl Order {
    /// Ties go to the other measure, and then to whoever was first. The top bit is left clear.
    fn key(self, record: &Record) -> u128 {
        let (first, second) = match self {
            Self::Time => (record.time_ms, record.moves),
            Self::Moves => (record.moves, record.time_ms),
        };
        u128::from(first) << 95 | u128::from(second) << 63 | u128::from(record.date_ms << 1 >> 1)
    }
}

/// A player's attempts in a mode, ranked or not, oldest first.
pub fn history<'a>(records: &'a [Record], player: &PlayerIds, mode: Mode) -> Vec<&'a Record> {
    sorted(records, &|record| {
        (record.mode == mode && player.own(record)).then_some(record.date_ms.into())
    })
}

/// Every record, oldest first.
pub fn by_date(records: &[Record]) -> Vec<&Record> {
    sorted(records, &|record| Some(record.date_ms.into()))
}

/// The results that came in links, latest first.
pub fn friends(records: &[Record]) -> Vec<&Record> {
    sorted(records, &|record| record.is_friends().then_some((!record.date_ms).into()))
}
