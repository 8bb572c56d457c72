//! Telling which of a backup's records are new here, and fitting those in beside the rest.

use std::collections::HashMap;

use crate::records::{Origin, Outcome, Record, RecordStore, SavedGames, codec};

pub enum Fit {
    New,
    /// It is here already, under this id.
    Known(u64),
    /// A DNF whose game has been taken up again here.
    Outdated,
}

/// The ids of the records that are here or have been fitted in, by their essence.
pub struct Known(HashMap<u64, u64>);

impl Known {
    pub fn of(here: &RecordStore) -> Self {
        Self(here.all().iter().map(|record| (essence(record), record.id)).collect())
    }

    /// Changes a new record as it must be changed to stand beside the others.
    pub fn fit(&mut self, theirs: &mut Record, here: &RecordStore) -> Fit {
        if let Some(&id) = self.0.get(&essence(theirs)) {
            return Fit::Known(id);
        }
        let is_taken_up_again =
            theirs.outcome == Outcome::Dnf && SavedGames::is_open(here.store(), theirs.id);
        if is_taken_up_again || !make_fit(theirs, here) {
            return Fit::Outdated;
        }
        self.0.insert(essence(theirs), theirs.id);
        Fit::New
    }
}

/// The same for one game under any id. A friend's result is dated when it arrived, so its id serves.
pub fn essence(record: &Record) -> u64 {
    let Record { id, fingerprint, time_ms, moves, date_ms, .. } = *record;
    let parts = [fingerprint, time_ms.into(), moves.into(), date_ms].map(u64::to_le_bytes);
    if record.is_from_friend() { id } else { codec::hash(parts.as_flattened()) }
}

/// One attempt, or one player's daily, can end on two devices. The ending here stays the first, and
/// the other becomes a later attempt. Returns false for a DNF whose game has ended here.
fn make_fit(record: &mut Record, here: &RecordStore) -> bool {
    let has = |outcome| here.has(record.id, outcome);
    let (is_taken, has_first) = match (record.player(), record.source.origin) {
        // The oldest results of a daily all have the same id.
        (Some(player), Origin::Daily) => {
            let player = here.roster().ids(player);
            let first = record.source.daily.and_then(|daily| here.first_daily(&player, daily));
            (has(Outcome::Solved) || has(Outcome::Dnf), first.is_some())
        }
        _ if record.outcome == Outcome::Dnf => return !has(Outcome::Solved) && !has(Outcome::Dnf),
        _ => [has(Outcome::Solved); 2].into(),
    };
    if has_first {
        record.source = record.source.repeated();
    }
    if is_taken {
        record.id = essence(record);
    }
    true
}
