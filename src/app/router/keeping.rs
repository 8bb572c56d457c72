//! The work on the records that goes on in the background, and what waits for it.

use super::App;
use crate::{
    app::{
        Effect, Intent, Redraw,
        activity::HelpIntent,
        backups::{BackupIntent, Export},
        chooser::ChooserIntent,
        downloads::Need,
        keeping::{Keeper, KeepingIntent, Task},
        notices::{Advice, Notice},
        screens::{Dialog, Form, ListIntent, Question, ScreenIntent},
        sharing::{Parcel, ShareIntent},
    },
    records::{
        archive::{HEEDED_SETTING, LOST_SETTING},
        backup::IMPORTING_SETTING,
    },
};

impl App {
    /// Sees that any work gets its turn.
    pub(super) fn plan_keeping(&mut self) {
        if std::mem::take(&mut self.has_won) {
            self.safeguard_win();
        }
        self.keeper.plan(self.backups.transfer().is_some(), &self.records, &mut self.cx);
    }

    pub(super) fn lacks_ranking(&self) -> bool {
        let has_results = !self.records.known().is_empty() || self.records.has_archive();
        has_results && !self.host.attributes().is_compact && self.downloads.late_code().is_none()
    }

    pub(super) fn keeping_intent(&mut self, intent: KeepingIntent) {
        let Self { keeper, backups, records, cx, .. } = self;
        let progress = match intent {
            KeepingIntent::Continue => keeper.work(backups.transfer(), records, cx),
            KeepingIntent::Heard(reply) => {
                keeper.hear(reply, backups.transfer(), records).map(|task| (task, false))
            }
        };
        match progress {
            Some((Task::Scan, true)) => {
                self.keeper.end_scan();
                self.records.tend_bin(self.cx.now.date_ms);
                self.read_records();
            }
            Some((Task::Errands, _)) if !self.records.has_errands() => self.show_records(),
            Some((Task::Transfer, true)) => self.end_transfer(),
            Some((Task::Transfer, false)) => {
                self.backups.hand_over(&mut self.cx);
                self.cx.redraw(Redraw::Board);
            }
            Some((Task::Upkeep, true)) => {
                let must_warn = self.keeper.end_upkeep();
                // Once it is heeded, the warning stays until it is dismissed.
                if self.records.setting(HEEDED_SETTING).is_none() {
                    self.notices.advise(Advice::ReplaysWillGo, must_warn, &mut self.cx);
                }
            }
            _ => {}
        }
        // The compact layout shows no older results.
        if !self.host.attributes().is_compact {
            self.notices.watch_archive(&self.records, &mut self.cx);
            let is_cut_off =
                !self.backups.is_busy() && self.records.setting(IMPORTING_SETTING).is_some();
            self.notices.advise(Advice::ImportUnfinished, is_cut_off, &mut self.cx);
        }
        if self.records.is_read()
            && !self.records.has_errands()
            && let Some(intent) = self.downloads.end_wait_for(Need::Archive, &mut self.cx)
        {
            self.cx.redraw(Redraw::Everything);
            self.route(intent);
            self.records.forget_missing_replay();
        }
    }

    /// Whether an intent needs something that is still on its way from the archive.
    pub(super) fn awaits_archive(&mut self, intent: &Intent) -> bool {
        match (intent, self.screens.form()) {
            (
                &(Intent::Help(HelpIntent::Review(Some(id)))
                | Intent::Chooser(ChooserIntent::Race(id))),
                _,
            )
            | (Intent::Screen(ScreenIntent::Confirm), Some(&Form::Confirm(Question::Review(id)))) => {
                self.records.fetch_replay(id)
            }
            (Intent::Share(ShareIntent::Send(Parcel::ShownEntry)), _) => {
                let own = self.shown_contest().and_then(|it| Some(it.own_result()?.id));
                own.is_some_and(|id| self.records.fetch_replay(id))
            }
            // Version 1's players are known only from their records, and so is what a link repeats.
            (
                Intent::Player(_)
                | Intent::Contest(_)
                | Intent::Chooser(
                    ChooserIntent::Paste(_)
                    | ChooserIntent::PasteOnBoard(_)
                    | ChooserIntent::OpenGroupLink,
                )
                | Intent::List(ListIntent::Delete(_) | ListIntent::DeleteMany(_))
                | Intent::Screen(ScreenIntent::Confirm | ScreenIntent::Open(Dialog::Delete))
                | Intent::Backup(
                    BackupIntent::Chosen
                    | BackupIntent::Pasted(_)
                    | BackupIntent::Export(Export::Spreadsheet),
                ),
                _,
            ) => {
                self.records.read_all();
                !self.records.is_read()
            }
            _ => false,
        }
    }

    /// Takes it that the player has read the advice that is shown. The warning about replays is left,
    /// as they must not go before there is a backup.
    pub(super) fn heed_advice(&mut self) {
        if self.notices.has(Advice::ImportUnfinished) {
            self.records.remove_setting(IMPORTING_SETTING);
        }
        if self.notices.has(Advice::ArchiveLost) {
            self.records.remove_setting(LOST_SETTING);
        }
        if self.notices.shown().iter().any(|it| matches!(it, Notice::Advice(Advice::SaveBackup(_))))
        {
            self.reminder.answer(&mut self.records);
        }
        let stays = |it: &Advice| matches!(it, Advice::ArchiveUnreadable | Advice::ReplaysWillGo);
        let is_heeded = |it: &Notice| matches!(it, Notice::Advice(it) if !stays(it));
        self.notices.remove(&is_heeded, &mut self.cx);
    }

    /// A result that the page holds would go with it, which is worse than what was warned of.
    pub(super) fn save_held_results(&mut self) {
        if self.records.is_full() && self.heed_replay_warning() {
            Keeper::make_room_now(&mut self.records);
        }
    }

    /// Returns whether it was shown.
    pub(super) fn heed_replay_warning(&mut self) -> bool {
        let is_shown = self.notices.has(Advice::ReplaysWillGo);
        if is_shown {
            self.records.put_setting(HEEDED_SETTING, "yes");
            self.records.call_for_survey();
        }
        is_shown
    }

    fn safeguard_win(&mut self) {
        // A warning that has stood beside the board for a whole game has been seen.
        self.heed_replay_warning();
        if self.keeper.has_archive && !self.host.attributes().is_compact {
            self.cx.emit(Effect::KeepStorage { may_prompt: false });
            // A child on the trail can do nothing with the offer, so it waits for an ordinary game.
            if self.games.game().source.exercise.is_none()
                && let Some(count) = self.reminder.after_win(&mut self.records)
            {
                self.notices.advise(Advice::SaveBackup(count), true, &mut self.cx);
            }
        }
    }
}
