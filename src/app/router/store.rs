//! The store's work in the background, and the intents that wait for it.

use super::App;
use crate::{
    app::{
        Intent, Redraw, StoreEvent,
        activity::HelpIntent,
        backups::BackupIntent,
        chooser::ChooserIntent,
        players,
        screens::{Dialog, Form, ListIntent, Question, ScreenIntent},
        sharing::{Parcel, ShareIntent},
    },
    records::key::Kind,
};

impl App {
    /// What follows from it is seen to by [`Self::follow_store`].
    pub(super) fn store_event(&mut self, event: StoreEvent) {
        let store = self.records.store();
        match event {
            StoreEvent::Answered => {}
            StoreEvent::Announced(entries) => store.receive(entries),
            StoreEvent::HostWrote => store.check_local(),
            StoreEvent::Woke => store.reload(),
        }
    }

    /// Takes in the database's answers and other tabs' changes, and goes on with what waited for them.
    pub(super) fn follow_store(&mut self) {
        let present = self.records.roster().player(self.player()).cloned();
        let (was_read, was_loaded) = (self.records.is_read(), self.records.store().is_loaded());
        let changed_keys = self.records.poll();
        self.follow_changes(&changed_keys, present);
        if !was_loaded && self.records.store().is_loaded() {
            self.end_loading(was_read);
        }
        if let Some(intent) = self.downloads.poll_store(self.records.store(), &mut self.cx) {
            self.cx.redraw(Redraw::Everything);
            self.route(intent);
        }
        self.follow_transfer();
    }

    /// Sends off what has been written, and tells the player how the store stands.
    pub(super) fn save_to_store(&mut self) {
        if !self.migration.is_over() && self.records.is_tidy_due() {
            self.migration.remove_old_values(self.records.store());
        }
        self.records.save();
        self.undo_history.follow_store(&self.records, &mut self.cx);
        self.notices.watch_room(&self.records, &mut self.cx);
        // The compact layout shows no older results.
        if !self.host.attributes().is_compact {
            self.notices.watch_history(self.backups.is_busy(), &self.records, &mut self.cx);
        }
    }

    /// Whether an intent needs something that is still on its way from the database.
    pub(super) fn awaits_store(&mut self, intent: &Intent) -> bool {
        let keys = self.replays_needed_by(intent).iter().map(|id| Kind::Replay.key(id)).collect();
        let needs_every_record = matches!(
            intent,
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
                    BackupIntent::Chosen | BackupIntent::Pasted(_) | BackupIntent::Export(_)
                )
        );
        self.downloads.fetch(keys, self.records.store())
            || needs_every_record && !self.records.is_read()
    }

    /// Shows what depends on having every record.
    pub(super) fn show_all_records(&mut self) {
        if !self.host.attributes().is_compact {
            self.notices.offer_to_merge_names(&self.records, &mut self.cx);
        }
        self.show_records();
    }

    pub(super) fn show_records(&mut self) {
        self.has_unshown_records = false;
        self.games.check_eligibility(&self.records, &mut self.cx);
        self.cx.redraw(Redraw::Everything);
    }

    fn end_loading(&mut self, was_read: bool) {
        let count = self.records.all().len();
        self.records.withdraw_won_dnfs();
        self.reopen_games();
        if self.carried_id.take() == Some(self.games.game().id) {
            self.games.record_win_once(&mut self.records, &mut self.cx);
        }
        // The database came too late for the page to open with its player.
        if let Some((made_up, found)) = self.made_up_player.take().zip(self.records.last_player())
            && made_up != found
            && players::has_made_up_name(made_up, &self.records)
        {
            self.records.merge_players(&[made_up], found);
        }
        let is_judged_anew = self.games.follow_result(&self.records);
        if !was_read
            || is_judged_anew
            || self.has_unshown_records
            || count != self.records.all().len()
        {
            self.show_all_records();
        }
    }

    fn replays_needed_by(&self, intent: &Intent) -> Vec<u64> {
        match (intent, self.screens.form()) {
            (
                &(Intent::Help(HelpIntent::Review(Some(id)))
                | Intent::Chooser(ChooserIntent::Race(id))),
                _,
            )
            | (Intent::Screen(ScreenIntent::Confirm), Some(&Form::Confirm(Question::Review(id)))) =>
            {
                vec![id]
            }
            (Intent::Share(ShareIntent::Send(Parcel::ShownEntry)), _) => {
                self.shown_contest().and_then(|it| Some(it.own_result()?.id)).into_iter().collect()
            }
            (Intent::Share(ShareIntent::Send(Parcel::Daily)), _) => {
                let entries = self.diary().entries(self.calendar.shown_day(self.cx.today()));
                entries.iter().filter_map(|entry| Some(entry.win()?.id)).collect()
            }
            _ => Vec::new(),
        }
    }
}
