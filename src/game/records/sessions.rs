//! A session is only the moment that it began. Its figures are worked out from the results since then.

use super::RecordStore;
use crate::encoding::PlayerId;

#[derive(Clone, Copy)]
pub struct Session {
    /// When it began, in milliseconds since 1970.
    pub date_ms: u64,
    /// It has the records from this [`Record::sequence`](super::Record::sequence) on.
    pub first_sequence: u64,
}

impl RecordStore {
    pub fn session(&self, player: PlayerId) -> Option<Session> {
        let value = self.setting(&setting(player))?;
        let (date, sequence) = value.split_once(':').unwrap_or((&value, &value));
        Some(Session { date_ms: date.parse().ok()?, first_sequence: sequence.parse().ok()? })
    }

    pub fn start_session(&mut self, player: PlayerId, date_ms: u64) {
        self.set_last_player(player);
        let first_sequence = self.sequence_at(date_ms);
        self.put_session(player, Session { date_ms, first_sequence });
    }

    pub fn end_session(&mut self, player: PlayerId) {
        self.remove_setting(&setting(player));
    }

    /// Takes another device's sessions for the players who have none here. Its players must have been added.
    pub fn import_sessions(&mut self, theirs: &Self) {
        for player in theirs.roster().players() {
            let here = self.roster().resolve(player.id);
            if let (None, Some(session)) = (self.session(here), theirs.session(player.id)) {
                self.put_session(here, session);
            }
        }
    }

    fn put_session(&mut self, player: PlayerId, Session { date_ms, first_sequence }: Session) {
        let value = if first_sequence == date_ms {
            date_ms.to_string()
        } else {
            format!("{date_ms}:{first_sequence}")
        };
        self.put_setting(&setting(player), &value);
    }
}

pub fn setting(player: PlayerId) -> String {
    format!("session_{}", player.0)
}
