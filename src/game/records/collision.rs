//! Two tabs can solve one resumed game at the same instant, and each then writes the same key.

use super::{
    format,
    record::{Record, content_hash},
    record_store::RecordStore,
};
use crate::{
    encoding::{Envelope, Kind},
    play::Attempt,
};

impl RecordStore {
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
}
