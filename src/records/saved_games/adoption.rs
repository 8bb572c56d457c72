//! Squaring games that were saved elsewhere, by version 1 or in a backup, with what is known here.

use super::{Filing, SavedGames};
use crate::{
    play::Now,
    records::{
        Game, Outcome, PlayerId, RecordStore, codec,
        key::{Key, Kind, Version},
        v1,
    },
};

impl SavedGames {
    pub fn has_v1(keys: &[String]) -> bool {
        keys.iter().any(|key| Key::id_in(key, Version::One, Kind::Game).is_some())
    }

    /// Moves version 1's unfinished games into this format. They go to the player with its
    /// nickname, or else to `player`.
    ///
    /// A tab that still runs version 1 saves its game again, so this is done at every opening.
    pub fn adopt_v1(&mut self, records: &mut RecordStore, keys: &[String], player: PlayerId) {
        let owner = records.v1_player().unwrap_or(player);
        for (slot, game, place) in v1::games(records.store(), keys, owner) {
            let now = Now { ms: 0.0, date_ms: game.dealt_date_ms };
            records.store_player(owner);
            self.adopt(records, game, Filing { place, is_given_up: false, now });
            if !records.is_full() {
                v1::remove_game(records.store(), slot);
            }
        }
    }

    /// Removes the games that were solved from where they stand, by a tab that runs version 1 or
    /// by one that was killed before it could tidy up.
    pub fn drop_solved(&mut self, records: &mut RecordStore) {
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
pub fn has_ended_since(records: &mut RecordStore, game: &Game, outcome: Outcome) -> bool {
    [game.id, v1::attempt_id(game.id)].into_iter().any(|id| {
        if !records.has(id, outcome) {
            return false;
        }
        records.read_all();
        match records.replay(id) {
            Some(solved) => solved.steps().starts_with(game.attempt.steps()),
            None => records.record(id).is_some_and(|ended| ended.moves >= game.attempt.moves()),
        }
    })
}
