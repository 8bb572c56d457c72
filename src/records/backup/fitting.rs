//! Telling which of a backup's records are new here, and fitting those in beside the rest.

use std::collections::HashMap;

use crate::records::{Bookmark, Origin, Outcome, Record, RecordStore, SavedGames, codec};

pub enum Fit {
    New(Record),
    /// It is here already, under this id.
    Known(u64),
    /// A DNF whose game has been taken up again here.
    Outdated,
}

/// The ids of the records that are here, by their essence.
#[derive(Default)]
pub struct Known {
    ids: HashMap<u64, u64>,
    bookmark: Bookmark,
}

impl Known {
    pub fn fit(&mut self, theirs: &Record, games: &SavedGames, here: &mut RecordStore) -> Fit {
        if self.find(theirs, here).is_none() && here.store().get(&theirs.key()).is_some() {
            // Another tab may be importing the same file, and its notices may not have come yet.
            here.notice(&theirs.key());
        }
        let is_taken_up_again = theirs.outcome == Outcome::Dnf
            && games.heads().iter().any(|head| head.is_open() && head.record.id == theirs.id);
        match self.find(theirs, here) {
            Some(id) => Fit::Known(id),
            None if is_taken_up_again => Fit::Outdated,
            None => fitted(theirs.clone(), here).map_or(Fit::Outdated, Fit::New),
        }
    }

    fn find(&mut self, theirs: &Record, here: &RecordStore) -> Option<u64> {
        // A record that has been deleted since stays known, so that the import does not undo that.
        let start = here.read_on(&mut self.bookmark).unwrap_or_default();
        for record in &here.all()[start..] {
            self.ids.insert(essence(record), record.id);
        }
        self.ids.get(&essence(theirs)).copied()
    }
}

/// The same for one game under any id. A friend's result is dated when it arrived, so its id serves.
pub fn essence(record: &Record) -> u64 {
    let Record { id, fingerprint, time_ms, moves, date_ms, .. } = *record;
    let parts = [fingerprint, time_ms.into(), moves.into(), date_ms].map(u64::to_le_bytes);
    if record.is_from_friend() { id } else { codec::hash(parts.as_flattened()) }
}

/// One attempt, or one player's daily, can end on two devices. The ending here stays the first, and
/// the other becomes a later attempt. A DNF that was taken up again here is dropped.
fn fitted(mut record: Record, here: &RecordStore) -> Option<Record> {
    let has = |id, outcome| here.has(id, outcome);
    let id = record.id;
    let (is_taken, has_first) = match (record.player(), record.source.origin) {
        // Version 1 gave everyone's first attempt at a daily the same id.
        (Some(player), Origin::Daily) => (
            has(id, Outcome::Solved) || has(id, Outcome::Dnf),
            here.first_daily(&here.roster().ids(player), record.source.daily).is_some(),
        ),
        _ if record.outcome == Outcome::Dnf => {
            return (!here.is_solved(id) && !has(id, Outcome::Dnf)).then_some(record);
        }
        _ => [has(id, Outcome::Solved); 2].into(),
    };
    if has_first {
        record.source = record.source.repeated();
    }
    if is_taken {
        record.id = essence(&record);
    }
    Some(record)
}
