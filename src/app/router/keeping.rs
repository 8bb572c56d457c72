//! The work on the records that goes on in the background, and what waits for it.

use super::App;
use crate::app::{
    Effect, Intent, Redraw,
    activity::HelpIntent,
    backups::{BackupIntent, Export},
    chooser::ChooserIntent,
    downloads::Need,
    keeping::{Keeper, KeepingIntent, Task},
    notices::Advice,
    screens::{Dialog, Form, ListIntent, Question, ScreenIntent},
    sharing::{Parcel, ShareIntent},
};

impl App {
    /// Sees that any work gets its turn.
    pub(super) fn plan_keeping(&mut self) {
        self.keeper.plan(self.backups.transfer().is_some(), &self.records, &mut self.cx);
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
                self.notices.warn_of_replays(must_warn, &self.records, &mut self.cx);
            }
            _ => {}
        }
        // The compact layout shows no older results.
        if !self.host.attributes().is_compact {
            self.notices.watch_archive(&self.records, &mut self.cx);
            self.notices.watch_import(self.backups.is_busy(), &self.records, &mut self.cx);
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

    pub(super) fn heed_advice(&mut self) {
        if self.notices.offers_backup() {
            self.reminder.answer(&mut self.records);
        }
        self.notices.heed(&mut self.records, &mut self.cx);
    }

    /// When the page closes with results that found no room, drops replays to store them, if the
    /// player has been warned.
    pub(super) fn save_held_results(&mut self) {
        if self.records.is_full() && self.notices.heed_replay_warning(&mut self.records) {
            Keeper::make_room_now(&mut self.records);
        }
    }

    pub(super) fn safeguard_win(&mut self) {
        // A warning that has stood beside the board for a whole game has been seen.
        self.notices.heed_replay_warning(&mut self.records);
        if self.keeper.has_archive() && !self.host.attributes().is_compact {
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
