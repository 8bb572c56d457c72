//! Keeping the game on the board in step with its saved copy, which other tabs may also hold.
//!
//! A tab that is behind catches up when it resumes or comes back into sight. If two tabs both move,
//! the first keeps the game, and the other's copy becomes a later attempt of its own.

use super::{
    Environment, Game, Games, Listing, Outcome, RecordStore, SavedGames, SavedHead,
    saved::StoredCopy,
};
use crate::{encoding::Origin, play::Status};

/// With the wait for a tick and for the disk, a crash takes less than a second off the clock.
const CLOCK_SAVE_MS: f64 = 750.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Resumed {
    AsItWas,
    /// Another tab had made more moves, and the board now shows them.
    FurtherOn,
}

/// The store's copy of the game is further on than this tab's, and must not be overwritten.
struct Behind;

impl Games {
    /// Returns `None` unless the game was paused.
    pub fn resume(&mut self, records: &mut RecordStore, env: &mut Environment) -> Option<Resumed> {
        (self.attempt().status() == Status::Paused).then_some(())?;
        let resumed =
            if self.catch_up(records, env) { Resumed::FurtherOn } else { Resumed::AsItWas };
        self.game.attempt.resume(env.now.ms);
        self.is_active_here = true;
        Some(resumed)
    }

    /// Takes on the moves or the win of another tab that has played on from where the game rests
    /// here. Returns whether there were any.
    pub fn catch_up(&mut self, records: &mut RecordStore, env: &mut Environment) -> bool {
        let is_resting = matches!(self.attempt().status(), Status::Ready | Status::Paused);
        if !is_resting || !matches!(SavedGames::compare(records, &self.game), StoredCopy::Ahead) {
            return false;
        }
        let saved = SavedGames::load(records, self.game.id).map(|(game, _)| game);
        let Some(mut further) = saved.or_else(|| self.as_won_elsewhere(records)) else {
            return false;
        };
        // This tab may have shown the board for longer, or with help, after the other moved. A win is
        // recorded already and cannot take that on, so the copy here then goes on as a later attempt.
        let (elapsed_ms, is_assisted) =
            (self.attempt().elapsed_ms(env.now.ms), self.attempt().is_assisted());
        if !further.attempt.is_solved() {
            further.attempt.catch_up(elapsed_ms, is_assisted, env.now.ms);
        } else if further.attempt.last_step_ms() < elapsed_ms {
            return false;
        }
        self.game = further;
        self.take_up(None, records, env);
        true
    }

    fn as_won_elsewhere(&self, records: &RecordStore) -> Option<Game> {
        let mut game = self.game.clone();
        (game.source, game.attempt) =
            (records.record(game.id)?.source, records.challenge(game.id)?.attempt);
        Some(game)
    }

    /// Saves a game that has had no move, so that the full game can share it.
    pub fn save_untouched(&mut self, records: &mut RecordStore, env: &mut Environment) {
        if self.attempt().status() == Status::Ready {
            self.save_now(records, env);
        }
    }

    /// Whether another tab has made more moves in the game whose clock is running here.
    pub fn is_overtaken(&self, records: &RecordStore) -> bool {
        self.attempt().status() == Status::Playing
            && matches!(SavedGames::compare(records, &self.game), StoredCopy::Ahead)
    }

    /// Makes a paused game the latest, so that the one last looked at is the one a reload opens.
    pub fn leave(&mut self, records: &mut RecordStore, env: &mut Environment) {
        if self.attempt().status() == Status::Paused {
            self.save(records, env);
        }
        records.store().check_local();
    }

    /// Saves the running clock between moves, unless another tab has taken the game from here.
    pub fn save_clock(&mut self, records: &mut RecordStore, env: &mut Environment) {
        if self.attempt().status() == Status::Playing && env.now.ms - self.saved_ms >= CLOCK_SAVE_MS
        {
            self.saved_ms = env.now.ms;
            let stored = SavedGames::compare(records, &self.game);
            if matches!(stored, StoredCopy::InStep(head) if head.is_open()) {
                self.save(records, env);
            }
        }
    }

    /// Returns false if the game has gone on, or ended, in another tab.
    pub(super) fn save(&mut self, records: &mut RecordStore, env: &mut Environment) -> bool {
        let Ok(stored) = self.stored_head(records, env) else { return false };
        let id = self.game.id;
        if stored.as_ref().map_or_else(|| records.has(id, Outcome::Dnf), |head| head.is_given_up) {
            if !self.is_active_here {
                return false;
            }
            records.withdraw_dnf(id);
        }
        self.shelf.save(&self.game, stored.as_ref(), false, records, env.now);
        self.is_active_here = self.attempt().status() == Status::Playing;
        self.saved_ms = env.now.ms;
        true
    }

    /// A game that a page merely opened is not saved until its first move.
    pub(super) fn save_if_stored(&mut self, records: &mut RecordStore, env: &mut Environment) {
        if self.shelf.has(self.game.id) {
            self.save(records, env);
        }
    }

    /// Records a DNF, and keeps the game so that it can be brought back, assisted if `is_helped`.
    /// Returns false if the game has gone on in another tab, which is then left to it.
    pub(super) fn give_up(
        &mut self,
        is_helped: bool,
        records: &mut RecordStore,
        env: &mut Environment,
    ) -> bool {
        let Ok(stored) = self.stored_head(records, env) else { return false };
        if self.attempt().is_under_way() {
            records.add(self.game.record(env.now), None);
        }
        if is_helped {
            self.game.attempt.assist();
        }
        self.shelf.save(&self.game, stored.as_ref(), true, records, env.now);
        true
    }

    /// The result is stored before the saved game goes, so a tab that is killed between loses neither.
    pub(super) fn finish(&mut self, records: &mut RecordStore, env: &mut Environment) {
        self.shelf.saved.refresh(records);
        let (saved_id, stored) = (self.game.id, self.stored_head(records, env));
        if stored.is_err() || records.is_solved(self.game.id) {
            self.become_later_attempt(env);
        }
        self.mark_help_and_repeat(records, env);
        self.last_result = Some((self.game.record(env.now), self.game.attempt.clone()));
        records.add(self.game.record(env.now), Some(&self.game.attempt));
        if let Ok(Some(_)) = stored {
            self.shelf.saved.remove(records.store(), saved_id);
        }
        // These stay saved while they are on the board, so that a reload keeps the way to send them.
        if self.game.rival.is_some() || self.game.policy().listing == Listing::OwnTable {
            self.shelf.save(&self.game, None, false, records, env.now);
        }
    }

    /// Checks that another tab's change to the result or replay with this id has not undone a win here.
    pub fn retry_save_result(&mut self, changed: u64, records: &mut RecordStore) {
        let Some((result, attempt)) = &self.last_result else { return };
        let id = result.id;
        if changed != id {
            return;
        }
        if let Some(new_id) = records.retry_save_win(result, attempt) {
            self.last_result = None;
            if self.game.id == id {
                (self.game.id, self.game.source) = (new_id, self.game.source.repeated());
            }
        }
    }

    /// The head that the next save builds on, after taking in what other tabs have added to it.
    fn stored_head(
        &mut self,
        records: &mut RecordStore,
        env: &mut Environment,
    ) -> Result<Option<SavedHead>, Behind> {
        match SavedGames::compare(records, &self.game) {
            StoredCopy::Ahead => Err(Behind),
            StoredCopy::Missing => Ok(None),
            StoredCopy::Diverged => {
                self.become_later_attempt(env);
                Ok(None)
            }
            StoredCopy::InStep(head) => {
                self.game.attempt.catch_up(
                    head.record.time_ms,
                    head.record.is_assisted,
                    env.now.ms,
                );
                if head.record.source.is_repeat {
                    self.game.source = self.game.source.repeated();
                }
                // The game's own page has marked it `Chosen`, and would not resume it without that mark.
                if (self.game.source.origin, head.record.source.origin)
                    == (Origin::Given, Origin::Chosen)
                {
                    self.game.source.origin = Origin::Chosen;
                }
                Ok(Some(*head))
            }
        }
    }

    fn become_later_attempt(&mut self, env: &mut Environment) {
        self.game.id = env.dice.id();
        self.game.source = self.game.source.repeated();
        env.has_game_changed = true;
    }
}
