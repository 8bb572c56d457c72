//! Telling which of a backup's records are new here, and fitting those in beside the rest.

use std::collections::HashMap;

use crate::{
    features::prelude::*,
    game::{SavedGames, content_hash},
};

pub enum Fit {
    New,
    /// It is here already, under this id.
    Known(u64),
    /// A DNF whose game has been taken up again here.
    Outdated,
}

/// The ids of the records that are here or have been fitted in, by their `content_hash`.
pub struct Known(HashMap<u64, u64>);

impl Known {
    pub fn of(here: &RecordStore) -> Self {
        Self(here.all().iter().map(|record| (content_hash(record), record.id)).collect())
    }

    /// Changes a new record as it must be changed to stand beside the others.
    pub fn fit(&mut self, theirs: &mut Record, here: &RecordStore) -> Fit {
        if let Some(&id) = self.0.get(&content_hash(theirs)) {
            return Fit::Known(id);
        }
        let is_taken_up_again =
            theirs.outcome == Outcome::Dnf && SavedGames::is_open(here, theirs.id);
        if is_taken_up_again || !make_fit(theirs, here) {
            return Fit::Outdated;
        }
        self.0.insert(content_hash(theirs), theirs.id);
        Fit::New
    }
}

/// One attempt, or one player's official attempt for an occasion, can end on two devices. The ending here stays the first, and
/// the other becomes a later attempt. Returns false for a DNF whose game has ended here.
fn make_fit(record: &mut Record, here: &RecordStore) -> bool {
    let has = |outcome| here.has(record.id, outcome);
    let (is_taken, has_first) = match (record.player(), record.source.origin) {
        // In version 1, all the official results for one occasion had the same id.
        (Some(player), Origin::Official) => {
            let player = here.roster().ids(player);
            let first = record.source.occasion.and_then(|it| here.first_attempt(&player, it));
            (has(Outcome::Solved) || has(Outcome::Dnf), first.is_some())
        }
        _ if record.outcome == Outcome::Dnf => return !has(Outcome::Solved) && !has(Outcome::Dnf),
        _ => [has(Outcome::Solved); 2].into(),
    };
    if has_first {
        record.source = record.source.repeated();
    }
    if is_taken {
        record.id = content_hash(record);
    }
    true
}
