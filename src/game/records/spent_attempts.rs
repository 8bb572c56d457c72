//! A player has one first attempt at a board that was not dealt to them. When its result is deleted, a setting
//! stays behind to say that the attempt was made.

use super::{Outcome, PlayerIds, Record, RecordStore};
use crate::{
    encoding::{Kind, PlayerId},
    store::KeyValue,
};

const SETTING_PREFIX: &str = "spent_";
/// The setting's value is the id of a game that was given up, and that is still the first attempt
/// if it is brought back. Where there is no such game, it is this.
const NO_GAME: u64 = 0;

impl RecordStore {
    /// Whether the player has deleted an attempt at this board, other than the game with this id.
    pub fn is_attempt_spent(
        &self,
        player: &PlayerIds,
        fingerprint: u64,
        game: Option<u64>,
    ) -> bool {
        let mut values = player.0.iter().filter_map(|&id| self.setting(&setting(id, fingerprint)));
        values.any(|value| value.parse().ok() != game)
    }

    /// Notes the attempts among the records that are about to be deleted, and returns what undoes that.
    pub(super) fn spend_attempts(&mut self, doomed: &dyn Fn(&Record) -> bool) -> Vec<KeyValue> {
        let note = |record: &Record| {
            let game = match (record.outcome, record.source.is_repeat) {
                _ if record.source.is_dealt() || !record.source.counts_attempts() => return None,
                (Outcome::Dnf, true) => return None,
                (Outcome::Dnf, false) => record.id,
                (Outcome::Solved, _) => NO_GAME,
            };
            Some((setting(record.player()?, record.fingerprint), game.to_string()))
        };
        let notes: Vec<_> = self.all().iter().filter(|it| doomed(it)).filter_map(note).collect();
        let before = self.snapshot(notes.iter().map(|(name, _)| Kind::Setting.key(name)).collect());
        for (name, game) in notes {
            self.spend_attempt(&name, &game);
        }
        before
    }

    pub fn import_spent_attempts(&mut self, theirs: &Self) {
        for name in theirs.setting_names(SETTING_PREFIX) {
            self.spend_attempt(&name, &theirs.setting(&name).unwrap_or_default());
        }
    }

    fn spend_attempt(&mut self, name: &str, game: &str) {
        let is_second = self.setting(name).is_some_and(|earlier| earlier != game);
        self.put_setting(name, &if is_second { NO_GAME.to_string() } else { game.into() });
    }
}

/// What the names of a player's settings start with.
pub fn setting_prefix(player: PlayerId) -> String {
    format!("{SETTING_PREFIX}{}_", player.0)
}

fn setting(player: PlayerId, fingerprint: u64) -> String {
    format!("{}{fingerprint}", setting_prefix(player))
}
