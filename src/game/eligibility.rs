//! Whether a game still counts as a first attempt without help.

use super::{Environment, Game, Games, Outcome, Record, RecordStore, games::SETTLED_MOVES};
use crate::play::Setup;

impl Games {
    /// Records that the player has been shown a move or a replay of this setup, and returns whether
    /// that has made the game on the board assisted.
    pub fn record_help(
        &mut self,
        setup: &Setup,
        records: &mut RecordStore,
        env: &mut Environment,
    ) -> bool {
        let is_on_board = setup.boards() == self.attempt().setup().boards();
        records.record_help(self.player(records), setup, env.now.date_ms);
        let is_news = is_on_board && !self.attempt().is_solved() && !self.attempt().is_assisted();
        if is_news {
            self.game.attempt.assist();
            self.save_if_stored(records, env);
            env.has_game_changed = true;
        }
        is_news
    }

    /// Marks the game as assisted, or as a later attempt, if the player's other games make it so.
    pub fn check_eligibility(&mut self, records: &RecordStore, env: &mut Environment) {
        // A result that has been deleted must not be stored again if another tab takes its key.
        self.last_result.take_if(|(result, _)| !records.is_solved(result.id));
        if !self.attempt().is_solved() {
            self.mark_help_and_repeat(records, env);
        }
    }

    /// Takes on what loading has found against a game that was won before then. Returns whether it
    /// found anything.
    pub fn sync_with_result(&mut self, records: &RecordStore) -> bool {
        let before = (self.attempt().is_assisted(), self.game.source);
        let mut results = records.at_board(self.game.fingerprint());
        let Some(result) = results.find(|it| it.id == self.game.id && it.is_solved()) else {
            return false;
        };
        if self.attempt().is_solved() {
            self.game.source = result.source;
            if result.is_assisted {
                self.game.attempt.assist();
            }
        }
        before != (self.attempt().is_assisted(), self.game.source)
    }

    pub(super) fn mark_help_and_repeat(&mut self, records: &RecordStore, env: &mut Environment) {
        let before = (self.attempt().is_assisted(), self.game.source);
        if records.has_had_help(&self.game, env.now.date_ms) {
            self.game.attempt.assist();
        }
        if self.shelf.has_earlier_attempt(&self.game, records) {
            self.game.source = self.game.source.repeated();
        }
        if before != (self.attempt().is_assisted(), self.game.source) {
            env.has_game_changed = true;
        }
    }

    /// Whether this is a first attempt that was given up, and its board has been practised since.
    pub(super) fn is_practised(&self, game: &Game, records: &RecordStore) -> bool {
        // The saved game counts too, as the player may have deleted its DNF.
        let is_given_up = records.has(game.id, Outcome::Dnf) || self.shelf.is_given_up(game.id);
        if game.source.is_repeat || !game.source.counts_attempts() || !is_given_up {
            return false;
        }
        let player = records.roster().ids(game.owner);
        let is_practice = |other: &Record| {
            other.source.is_repeat
                && other.fingerprint == game.fingerprint()
                && other.date_ms >= game.dealt_date_ms
                && (other.is_solved() || other.moves >= SETTLED_MOVES)
                && player.own(other)
        };
        records.at_board(game.fingerprint()).any(is_practice)
            || !self.shelf.others(game, records, &|head| is_practice(&head.record)).is_empty()
    }
}
