//! Squaring games that were saved elsewhere, as in a backup, with what is known here.

use super::{Filing, SavedGames};
use crate::records::{Game, Outcome, RecordStore, codec};

impl SavedGames {
    /// Removes the games that were solved from where they stand, by a tab that was killed before it
    /// could tidy up or on the device that a backup came from.
    pub fn drop_solved(&mut self, records: &RecordStore) {
        let open: Vec<u64> =
            self.0.iter().filter(|it| it.is_open()).map(|it| it.record.id).collect();
        for id in open {
            if records.is_solved(id)
                && let Some((game, _)) = Self::load(records.store(), id)
                && has_ended_since(records, &game, Outcome::Solved)
            {
                self.remove(records.store(), id);
            }
        }
    }

    /// Saves a game, unless all of its moves are known here.
    pub(in crate::records) fn adopt(
        &mut self,
        records: &mut RecordStore,
        mut game: Game,
        mut filing: Filing,
    ) {
        if has_ended_since(records, &game, Outcome::Solved)
            || (!filing.is_given_up && has_ended_since(records, &game, Outcome::Dnf))
        {
            return;
        }
        let stored = match Self::load(records.store(), game.id) {
            Some((known, _)) if known.attempt.steps().starts_with(game.attempt.steps()) => return,
            Some((known, head)) if head.leads_to(game.attempt.steps()) => {
                game.attempt.catch_up(head.record.time_ms, known.attempt.is_assisted(), 0.0);
                (game.owner, game.source) = (known.owner, known.source);
                filing.is_given_up &= head.is_given_up;
                Some(head)
            }
            None if !records.is_solved(game.id) => None,
            // The two copies have gone different ways, so this one becomes a later attempt.
            _ => {
                game.id = codec::hash(&game.id.to_le_bytes());
                game.source = game.source.repeated();
                return self.adopt(records, game, filing);
            }
        };
        if !filing.is_given_up {
            records.withdraw_dnf(game.id);
        }
        self.write(records, &game, stored.as_ref(), filing);
    }
}

/// Whether this is an old copy of a game that has since ended so.
pub fn has_ended_since(records: &RecordStore, game: &Game, outcome: Outcome) -> bool {
    records.has(game.id, outcome)
        && match records.replay(game.id) {
            Some(solved) => solved.steps().starts_with(game.attempt.steps()),
            None => records.record(game.id).is_some_and(|it| it.moves >= game.attempt.moves()),
        }
}
