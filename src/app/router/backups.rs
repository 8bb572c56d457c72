//! Imports and exports, and what they change in the rest of the app.

use super::App;
use crate::{
    app::{
        Effect, Redraw,
        backups::{BackupIntent, Export, Report, Transferred},
        notices::Advice,
        players::{self, PlayerChange},
        screens::{Dialog, FormError, Tab},
        sharing::{Delivery, Parcel},
    },
    records::{
        Table,
        backup::{Arrival, Backup, Destination, Error, Import, MAX_TEXT_BYTES, Tally},
    },
};

/// Email adds line breaks and words to the text that was copied.
const MAX_PASTED_BYTES: usize = MAX_TEXT_BYTES + MAX_TEXT_BYTES / 4;

impl App {
    pub(super) fn backup_intent(&mut self, intent: BackupIntent) {
        match (intent, self.backups.report()) {
            (BackupIntent::Read(piece), _) => {
                self.cx.redraw(Redraw::Board);
                if let Some(outcome) = self.backups.read(piece) {
                    self.end_reading(outcome);
                }
            }
            _ if self.backups.is_busy() => {}
            (BackupIntent::Export(Export::Spreadsheet), _) => {
                self.backups.save_spreadsheet(&self.records, &mut self.cx);
            }
            (BackupIntent::Export(form), _) => {
                self.outbox.clear_copied();
                self.backups.start_export(form, &self.records);
            }
            (BackupIntent::Chosen, _) => self.backups.start_reading(None, &mut self.cx),
            (BackupIntent::Pasted(text), _) if text.len() > MAX_PASTED_BYTES => {
                self.screens.refuse(FormError::Backup(Error::TextTooLong));
            }
            (BackupIntent::Pasted(text), _) => self.backups.start_reading(Some(text), &mut self.cx),
            (BackupIntent::Show(index), Some(Report::Imported(tally, _))) => {
                if let Some(&arrival) = tally.arrivals.get(index) {
                    self.show_arrival(arrival);
                }
            }
            (BackupIntent::Claim, Some(&Report::Imported(_, Some(saver)))) => {
                let (present, saver) = (self.player(), self.records.roster().resolve(saver));
                // A name that was typed here stays, and one that was made up gives way.
                let gives_way = players::has_made_up_name(present, &self.records);
                let (player, into) = if gives_way { (present, saver) } else { (saver, present) };
                self.ask(PlayerChange::Merge { player, into });
            }
            (BackupIntent::Show(_) | BackupIntent::Claim, _) => {}
        }
    }

    fn show_arrival(&mut self, Arrival { destination, is_ranked, .. }: Arrival) {
        match destination {
            Destination::Mode(mode) => {
                self.show_tab(if is_ranked { Tab::Ranking } else { Tab::Stats });
                self.screens.list_mut().show_mode(Some(mode));
            }
            Destination::Dailies => self.show_tab(Tab::Daily),
            Destination::Contests => self.show_tab(Tab::Contests),
            Destination::Friends => self.show_tab(Tab::Friends),
            Destination::Trail => self.show_tab(Tab::Trail),
        }
    }

    /// Lets an import or an export go on.
    pub(super) fn follow_transfer(&mut self) {
        let report = match self.backups.poll(&mut self.cx) {
            None if self.backups.is_busy() => return self.cx.redraw(Redraw::Board),
            None => return,
            Some(Transferred::Import(import, saver)) => {
                Report::Imported(self.end_import(*import), saver)
            }
            Some(Transferred::Export(form, summary)) => {
                if form == Export::Text {
                    let text = Delivery::plain(self.backups.take_text());
                    self.outbox.send(Parcel::Backup, text, &mut self.cx);
                }
                Report::Exported(form, summary)
            }
        };
        self.reminder.answer(&mut self.records);
        self.backups.set_report(Some(report));
        self.tell_of_report();
    }

    pub(super) fn safeguard_win(&mut self) {
        if self.has_storage && !self.host.attributes().is_compact {
            self.cx.emit(Effect::KeepStorage { may_prompt: false });
            // A child on the trail can do nothing with the offer, so it waits for an ordinary game.
            if self.games.game().source.exercise.is_none()
                && let Some(count) = self.reminder.after_win(&mut self.records)
            {
                self.notices.advise(Advice::SaveBackup(count), true, &mut self.cx);
            }
        }
    }

    fn end_reading(&mut self, outcome: Result<Backup, Error>) {
        self.cx.redraw(Redraw::Everything);
        match (outcome, self.screens.is_open(Dialog::PasteBackup)) {
            (Ok(backup), was_pasted) => {
                if was_pasted {
                    self.close_dialog();
                    self.open_dialog(Dialog::Backup);
                }
                self.start_import(backup);
            }
            (Err(error), true) => self.screens.refuse(FormError::Backup(error)),
            (Err(error), false) => {
                self.backups.set_report(Some(Report::Refused(error)));
                self.tell_of_report();
            }
        }
    }

    fn start_import(&mut self, backup: Backup) {
        let (player, saver) = (self.player(), backup.player());
        let is_newcomer = players::is_newcomer(player, &self.records);
        let has_other_settings = self.profile.import(&backup, &mut self.records);
        let mut tally = Tally { has_other_settings, ..Tally::default() };
        self.pictures.import(&backup, &mut self.records, &mut tally);
        let import = Import::start(backup, &mut self.records, tally);
        self.backups.start_import(import, saver, self.records.store());
        // Someone who has only just arrived is taken to be the person who saved the backup.
        if let Some(saver) = saver.filter(|_| is_newcomer) {
            self.records.merge_players(&[player], self.records.roster().resolve(saver));
        }
        self.follow_language();
    }

    fn end_import(&mut self, import: Import) -> Tally {
        let player = self.player();
        let tally = import.finish(&mut self.records, player);
        // Behind the dialog, an empty ranking would say that nothing had come.
        let table = Table::of(self.games.game());
        let ranked = tally.arrivals.iter().filter(|arrival| arrival.is_ranked);
        if let Some(&Arrival { destination: Destination::Mode(mode), .. }) =
            ranked.max_by_key(|arrival| arrival.count)
            && !self.records.all().iter().any(|record| table.ranks(record))
        {
            self.screens.list_mut().show_mode(Some(mode));
        }
        self.reopen_games();
        self.show_all_records();
        tally
    }

    fn tell_of_report(&mut self) {
        let is_news = match self.backups.report() {
            Some(Report::Exported(_, summary)) => !summary.has_every_result_and_replay(),
            report => report.is_some(),
        };
        let is_unseen = is_news && !self.screens.is_open(Dialog::Backup);
        self.notices.advise(Advice::SeeReport, is_unseen, &mut self.cx);
        self.cx.redraw(Redraw::Everything);
    }
}
