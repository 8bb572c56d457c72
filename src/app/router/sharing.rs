//! Sending and copying.

use super::App;
use crate::{
    app::{
        notices::Problem,
        players,
        screens::{Dialog, Form},
        sharing::{Delivery, Parcel, ShareIntent},
    },
    puzzle::write_moves,
};

impl App {
    pub(super) fn share_intent(&mut self, intent: ShareIntent) {
        match intent {
            ShareIntent::Embed(embedding) => self.outbox.set_embedding(embedding),
            ShareIntent::Packed(reply) => self.hear_packer(reply),
            ShareIntent::Send(Parcel::Daily) if self.is_nameless() => {
                self.open_form(Form::Naming(Some(Parcel::Daily)));
            }
            ShareIntent::Send(parcel) => self.send(parcel),
            ShareIntent::Copied => {
                if self.screens.dialog() == Some(Dialog::Copy) {
                    self.close_dialog();
                }
                self.outbox.confirm_copy(&mut self.cx);
            }
        }
    }

    /// A contest's boards stay secret, and its result has a message of its own.
    pub(super) fn open_share(&mut self) {
        if self.share_contest() {
            return;
        }
        let shared = self.shared();
        match self.games.game().source.contest.filter(|_| !self.is_reviewing()) {
            Some(contest) => self.show_contest(contest),
            None if shared.is_own && shared.attempt.is_solved() && self.is_nameless() => {
                self.open_form(Form::Naming(None));
            }
            None => self.open_form(Form::Share),
        }
    }

    /// Takes the name that a newcomer was asked for, and goes on with what they were doing.
    pub(super) fn introduce(&mut self, typed: &str) {
        let Some(&Form::Naming(parcel)) = self.screens.form() else { return };
        if let Err(error) = players::rename(self.player(), typed, &mut self.records, &self.cx) {
            return self.screens.refuse(error);
        }
        self.close_dialog();
        match parcel {
            Some(parcel) => self.send(parcel),
            None => self.open_form(Form::Share),
        }
    }

    fn is_nameless(&self) -> bool {
        players::has_made_up_name(self.player(), &self.records)
    }

    fn send(&mut self, parcel: Parcel) {
        match self.wrap(parcel) {
            Some(delivery) => self.outbox.send(parcel, delivery, &mut self.cx),
            None if matches!(parcel, Parcel::Entry | Parcel::ShownEntry) => {
                self.notices.report(Problem::NoReplay, &mut self.cx);
            }
            None => {}
        }
    }

    fn wrap(&self, parcel: Parcel) -> Option<Delivery> {
        let (shared, words) = (self.shared(), &self.cx.words);
        let boast = || self.games.race().filter(|_| !self.is_reviewing())?.boast(words);
        let photo_link = || shared.photo_link(self.photo_to_send()?);
        Some(Delivery::plain(match parcel {
            Parcel::Invitation => {
                return Some(shared.invitation(boast(), shared.link(self.scene()), words));
            }
            Parcel::PhotoInvitation => {
                return Some(shared.invitation(boast(), Some(photo_link()?), words));
            }
            Parcel::PhotoLink => photo_link()?.url,
            Parcel::Daily => {
                let day = self.calendar.shown_day(self.cx.today());
                return Some(self.diary().message(day, &self.host, words));
            }
            Parcel::Contest => return Some(self.shown_contest()?.invitation(words)),
            Parcel::Entry => {
                return self.contest(self.games.game().source.contest?)?.entry_message(words);
            }
            Parcel::ShownEntry => return self.shown_contest()?.entry_message(words),
            Parcel::Standings => {
                return Some(self.shown_contest()?.standings_message(self.cx.now.date_ms, words));
            }
            Parcel::Spreadsheet => self.shown_contest()?.spreadsheet(words),
            Parcel::Link => shared.link(self.scene())?.url,
            Parcel::Board => shared.attempt.setup().start().to_string(),
            Parcel::Moves => write_moves(&shared.attempt.solution()),
            Parcel::SlidySim => self.slidysim_links()?,
            // An export sends it, once it is written.
            Parcel::Backup => return None,
            Parcel::Snippet => self.snippet()?.text,
        }))
    }
}
