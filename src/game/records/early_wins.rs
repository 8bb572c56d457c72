//! A game can end before the database has been read, and so before all that counts against it is known.

use super::{record::Record, record_store::RecordStore};
use crate::encoding::Origin;

impl RecordStore {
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
