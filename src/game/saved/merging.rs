//! Merging games that were saved on another device, or by version 1, with those here.

use super::{SaveInfo, SavedGames, has_ended_since};
use crate::{
    encoding::codec,
    game::{
        one_game::Game,
        records::{Outcome, RecordStore},
    },
};

impl SavedGames {
    /// Removes the games that were solved from where they stand, by a tab that was killed before it
    /// could tidy up or on another device.
    pub fn drop_solved(&mut self, records: &RecordStore) {
        let open: Vec<u64> =
            self.0.iter().filter(|it| it.is_open()).map(|it| it.record.id).collect();
        for id in open {
            if records.is_solved(id)
                && let Some((game, _)) = Self::load(records, id)
                && has_ended_since(records, &game, Outcome::Solved)
            {
                self.remove(records.store(), id);
            }
        }
    }

    /// Saves a game, unless all of its moves are known here.
    pub fn merge(&mut self, records: &mut RecordStore, mut game: Game, mut info: SaveInfo) {
        if has_ended_since(records, &game, Outcome::Solved)
            || (!info.is_given_up && has_ended_since(records, &game, Outcome::Dnf))
        {
            return;
        }
        let stored = match Self::load(records, game.id) {
            Some((known, _)) if known.attempt.steps().starts_with(game.attempt.steps()) => return,
            Some((known, head)) if head.leads_to(game.attempt.steps()) => {
                game.attempt.catch_up(head.record.time_ms, known.attempt.is_assisted(), 0.0);
                (game.owner, game.source) = (known.owner, known.source);
                info.is_given_up &= head.is_given_up;
                Some(head)
            }
            None if !records.is_solved(game.id) => None,
            // The two copies have gone different ways, so this one becomes a later attempt.
            _ => {
                game.id = codec::hash(&game.id.to_le_bytes());
                game.source = game.source.repeated();
                return self.merge(records, game, info);
            }
        };
        if !info.is_given_up {
            records.withdraw_dnf(game.id);
        }
        self.write(records, &game, stored.as_ref(), info);
    }
}
