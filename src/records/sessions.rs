//! A session is only the date that it began. Its figures are worked out from the results since then.

use super::{PlayerId, RecordStore};

impl RecordStore {
    /// In milliseconds since 1970.
    pub fn session_start(&self, player: PlayerId) -> Option<u64> {
        self.setting(&setting(player))?.parse().ok()
    }

    pub fn start_session(&mut self, player: PlayerId, date_ms: u64) {
        self.keep_player(player);
        self.put_setting(&setting(player), &date_ms.to_string());
    }

    pub fn end_session(&mut self, player: PlayerId) {
        self.remove_setting(&setting(player));
    }

    /// Takes a backup's sessions for the players who have none here. Its players must have been added.
    pub(super) fn import_sessions(&mut self, theirs: &Self) {
        for player in theirs.roster().players() {
            let here = self.roster().resolve(player.id);
            if let (None, Some(date_ms)) =
                (self.session_start(here), theirs.session_start(player.id))
            {
                self.put_setting(&setting(here), &date_ms.to_string());
            }
        }
    }
}

pub(super) fn setting(player: PlayerId) -> String {
    format!("session_{}", player.0)
}
