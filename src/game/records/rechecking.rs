//! Judging a win again: after another tab has taken its key, or once the database has been read.

use super::{Record, RecordStore, content_hash, format};
use crate::{
    encoding::{Envelope, Kind, Origin},
    play::Attempt,
};

impl RecordStore {
    /// Two tabs can solve one resumed game at the same instant, and each then writes the same key.
    /// Checks that a win which this tab has stored is still there. If another tab's has taken its
    /// key, it is stored again as a later attempt, and its new id is returned.
    pub fn retry_save_win(&mut self, win: &Record, attempt: &Attempt) -> Option<u64> {
        let fields = Envelope::open(&self.store().get(&win.key())?);
        let stored = fields
            .and_then(|fields| format::read_record(win.id, win.outcome, &fields, self.policies()));
        // The other tab may only have measured it.
        if stored.is_ok_and(|stored| content_hash(&stored) == content_hash(win)) {
            let (key, replay) = (Kind::Replay.key(&win.id), format::write_replay(attempt));
            if self.store().get(&key).is_some_and(|stored| stored != replay) {
                self.write(&key, &replay);
            }
            return None;
        }
        let id = content_hash(win);
        self.add(Record { id, source: win.source.repeated(), ..win.clone() }, Some(attempt));
        Some(id)
    }

    /// A game can end before all that counts against it has loaded.
    /// Marks each such game as a later attempt, or as assisted, if what has loaded since makes it so.
    pub(super) fn recheck_early_wins(&mut self) {
        for id in std::mem::take(&mut self.early_ids) {
            let Some(record) = self.record(id).filter(|it| it.source.origin != Origin::Fresh)
            else {
                continue;
            };
            let Some(owner) = record.player() else { continue };
            let (player, mut checked) = (self.roster().ids(owner), record.clone());
            let is_first = |other: &Record| {
                player.own(other) && !other.source.is_repeat && other.sequence < record.sequence
            };
            if self.at_board(record.fingerprint).any(|other| other.id != id && is_first(other)) {
                checked.source = record.source.repeated();
            }
            checked.is_assisted |= record.source.counts_attempts()
                && self.has_had_help_during(owner, record.fingerprint, &(0..=record.date_ms));
            self.put_record(&checked);
        }
    }
}
