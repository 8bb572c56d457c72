//! Advice about keeping the records, and the settings that say whether it has been heeded.

use super::{Advice, Notice, Notices};
use crate::{
    app::context::Context,
    records::{
        RecordStore,
        archive::{HEEDED_SETTING, LOST_SETTING},
        backup::IMPORTING_SETTING,
    },
};

impl Notices {
    /// Tells of an archive that cannot be read, or that has been wiped.
    pub(in crate::app) fn watch_archive(&mut self, records: &RecordStore, cx: &mut Context) {
        let has_failed = records.has_archive_failed();
        if std::mem::replace(&mut self.has_told_of_failed_archive, has_failed) != has_failed {
            self.advise(Advice::ArchiveUnreadable, has_failed, cx);
        }
        self.advise(Advice::ArchiveLost, records.setting(LOST_SETTING).is_some(), cx);
    }

    /// Tells of an import that was cut off.
    pub(in crate::app) fn watch_import(
        &mut self,
        is_busy: bool,
        records: &RecordStore,
        cx: &mut Context,
    ) {
        let is_cut_off = !is_busy && records.setting(IMPORTING_SETTING).is_some();
        self.advise(Advice::ImportUnfinished, is_cut_off, cx);
    }

    /// Once it is heeded, the warning stays until it is dismissed.
    pub(in crate::app) fn warn_of_replays(
        &mut self,
        must_warn: bool,
        records: &RecordStore,
        cx: &mut Context,
    ) {
        if records.setting(HEEDED_SETTING).is_none() {
            self.advise(Advice::ReplaysWillGo, must_warn, cx);
        }
    }

    pub(in crate::app) fn offers_backup(&self) -> bool {
        self.shown.iter().any(|it| matches!(it, Notice::Advice(Advice::SaveBackup(_))))
    }

    /// Takes it that the player has read the advice that is shown. The warning about replays is left,
    /// as they must not go before there is a backup.
    pub(in crate::app) fn heed(&mut self, records: &mut RecordStore, cx: &mut Context) {
        if self.has(Advice::ImportUnfinished) {
            records.remove_setting(IMPORTING_SETTING);
        }
        if self.has(Advice::ArchiveLost) {
            records.remove_setting(LOST_SETTING);
        }
        let stays = |it: &Advice| matches!(it, Advice::ArchiveUnreadable | Advice::ReplaysWillGo);
        let is_heeded = |it: &Notice| matches!(it, Notice::Advice(it) if !stays(it));
        self.remove(&is_heeded, cx);
    }

    /// Notes that the player has seen the warning about replays. Returns whether it was on screen.
    pub(in crate::app) fn heed_replay_warning(&self, records: &mut RecordStore) -> bool {
        let is_shown = self.has(Advice::ReplaysWillGo);
        if is_shown {
            records.put_setting(HEEDED_SETTING, "yes");
            records.call_for_survey();
        }
        is_shown
    }
}
