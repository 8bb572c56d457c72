//! Imports and exports, and what they change in the rest of the app.

use super::App;
use crate::{
    app::{
        Redraw,
        backups::{BackupIntent, Export, Report},
        notices::Advice,
        players::{self, PlayerChange},
        screens::{Dialog, FormError, Tab},
        sharing::{Delivery, Parcel},
    },
    records::{
        Table,
        archive::{Job, Step},
        backup::{Arrival, Backup, Destination, Import, Tally, file},
    },
};

impl App {
    pub(super) fn backup_intent(&mut self, intent: BackupIntent) {
        match (intent, self.backups.report()) {
            (BackupIntent::Read(piece), _) => {
                self.cx.redraw(Redraw::Board);
                match self.backups.read(piece) {
                    Some(backup) => self.start_import(backup),
                    None if !self.backups.is_busy() => self.tell_of_report(),
                    None => {}
                }
            }
            _ if self.backups.is_busy() => {}
            (BackupIntent::Export(Export::Spreadsheet), _) => {
                self.backups.save_spreadsheet(&self.records, &mut self.cx);
            }
            (BackupIntent::Export(form), _) => self.start_export(form),
            (BackupIntent::Chosen, _) => self.backups.start_reading(None, &mut self.cx),
            (BackupIntent::Pasted(text), _) => match file::from_text(&text) {
                Ok(json) => {
                    self.close_dialog();
                    self.open_dialog(Dialog::Backup);
                    self.backups.start_reading(Some(json), &mut self.cx);
                }
                Err(error) => self.screens.refuse(FormError::Backup(error)),
            },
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

    pub(super) fn end_transfer(&mut self) {
        if let Some(text) = self.backups.end_transfer(&mut self.cx) {
            self.outbox.send(Parcel::Backup, Delivery::plain(text), &mut self.cx);
        }
        self.reminder.answer(&mut self.records);
        if matches!(self.backups.report(), Some(Report::Exported(_, it)) if it.gap.is_none())
            && self.notices.heed_replay_warning(&mut self.records)
        {
            self.notices.advise(Advice::ReplaysWillGo, false, &mut self.cx);
        }
        if let Some(Report::Imported(tally, _)) = self.backups.report() {
            // Behind the dialog, an empty ranking would say that nothing had come.
            let table = Table::of(self.games.game());
            let ranked = tally.arrivals.iter().filter(|arrival| arrival.is_ranked);
            if let Some(&Arrival { destination: Destination::Mode(mode), .. }) =
                ranked.max_by_key(|arrival| arrival.count)
                && !self.records.all().iter().any(|record| table.ranks(record))
            {
                self.screens.list_mut().show_mode(Some(mode));
            }
            self.records.call_for_survey();
            self.reopen_games();
            self.read_records();
        }
        self.tell_of_report();
    }

    fn start_export(&mut self, form: Export) {
        self.outbox.clear_copied();
        self.backups.start_export(form, &self.records);
        // Some browsers allow a download or a copy only during the tap that asked for it.
        if let Some(Step::Done) = self.backups.transfer().map(|it| it.work(&mut self.records)) {
            self.end_transfer();
        }
    }

    fn start_import(&mut self, mut backup: Backup) {
        self.records.read_all();
        let (player, saver) = (self.player(), backup.player());
        let is_newcomer = players::is_newcomer(player, &self.records);
        let has_other_settings = self.profile.import(&backup, &mut self.records);
        let mut tally = Tally { has_other_settings, ..Tally::default() };
        self.pictures.import(&backup, &mut self.records, &mut tally);
        self.backups.start_import(Import::start(backup, &mut self.records, player, tally), saver);
        // Someone who has only just arrived is taken to be the person who saved the backup.
        if let Some(saver) = saver.filter(|_| is_newcomer) {
            self.records.merge_players(&[player], self.records.roster().resolve(saver));
        }
        self.follow_language();
        self.cx.redraw(Redraw::Everything);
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
