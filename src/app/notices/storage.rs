//! News of the store, and the settings that say whether it has been seen.

use super::{Advice, Notice, Notices, Problem};
use crate::{
    app::context::Context,
    records::{RecordStore, backup::IMPORTING_SETTING},
    store::LOST_SETTING,
};

impl Notices {
    /// Tells of a store that is full or nearly so, or that holds a later release's data.
    pub(in crate::app) fn watch_room(&mut self, records: &RecordStore, cx: &mut Context) {
        let is_full = records.store().is_full();
        self.tell_once(Notice::Problem(Problem::StorageFull), is_full, cx);
        self.tell_once(
            Notice::Advice(Advice::NearlyFull),
            !is_full && records.is_nearly_full(),
            cx,
        );
        self.tell_once(Notice::Problem(Problem::NewerData), records.has_newer_values(), cx);
    }

    /// Tells of older results that cannot be read, were wiped, or were being imported by a page that closed.
    pub(in crate::app) fn watch_history(
        &mut self,
        is_importing: bool,
        records: &RecordStore,
        cx: &mut Context,
    ) {
        self.tell_once(
            Notice::Advice(Advice::DatabaseUnreadable),
            records.store().is_unreadable(),
            cx,
        );
        self.advise(Advice::DatabaseLost, records.setting(LOST_SETTING).is_some(), cx);
        let is_cut_off = !is_importing && records.setting(IMPORTING_SETTING).is_some();
        self.advise(Advice::ImportUnfinished, is_cut_off, cx);
    }

    /// For when there is more to lose: a warning that was dismissed comes back.
    pub(in crate::app) fn repeat_storage_warning(&mut self) {
        self.told.retain(|notice| *notice != Notice::Problem(Problem::StorageFull));
    }

    pub(in crate::app) fn offers_backup(&self) -> bool {
        self.shown.iter().any(|it| matches!(it, Notice::Advice(Advice::SaveBackup(_))))
    }

    /// Takes it that the player has read the advice that is shown. That which has a remedy of its
    /// own stays.
    pub(in crate::app) fn heed(&mut self, records: &mut RecordStore, cx: &mut Context) {
        if self.has(Advice::ImportUnfinished) {
            records.remove_setting(IMPORTING_SETTING);
        }
        if self.has(Advice::DatabaseLost) {
            records.remove_setting(LOST_SETTING);
        }
        let stays = |it: &Advice| matches!(it, Advice::DatabaseUnreadable | Advice::NearlyFull);
        let is_heeded = |it: &Notice| matches!(it, Notice::Advice(it) if !stays(it));
        self.remove(&is_heeded, cx);
    }

    /// Shows a notice when it comes to hold, and removes it when it no longer does.
    fn tell_once(&mut self, notice: Notice, holds: bool, cx: &mut Context) {
        if !holds {
            self.told.retain(|told| *told != notice);
            self.remove(&|shown| *shown == notice, cx);
        } else if !self.told.contains(&notice) {
            self.told.push(notice.clone());
            self.show(notice, cx);
        }
    }
}
