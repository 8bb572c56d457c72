//! What is pasted, and the links of a group.

use super::App;
use crate::{
    app::{
        activity::Reviewed,
        games::{Change, RequestedGame},
        inbox::{self, Chat, Mail, Receipt},
        notices::{Notice, Problem},
        pasted::{self, Pasted, Reading},
        screens::{Dialog, Form, FormError, Tab},
    },
    board::BadRequest,
    play::{Setup, Variant},
    records::{
        Welcome,
        link::{self, Group, Link},
    },
};

impl App {
    pub(super) fn paste(&mut self, text: &str) {
        let pasted = pasted::read(text, self.games.attempt(), &self.packer, &self.cx);
        if let Err(error) = pasted.and_then(|pasted| self.take_pasted(pasted, text)) {
            self.screens.refuse(error);
        }
    }

    /// Moves for the board in play would count as help, so those wait in the dialog for a yes.
    pub(super) fn paste_on_board(&mut self, text: String) {
        if self.screens.form().is_some() {
            return;
        }
        let refusal = match pasted::read(&text, self.games.attempt(), &self.packer, &self.cx) {
            Ok(Pasted::Moves(..)) => None,
            Ok(Pasted::Solve { attempt, .. })
                if self.games.is_yet_to_solve(attempt.setup(), &self.records) =>
            {
                None
            }
            pasted => match pasted.and_then(|pasted| self.take_pasted(pasted, &text)) {
                Ok(()) => return,
                Err(error) => Some(error),
            },
        };
        self.open_form(Form::Paste(text));
        if let Some(error) = refusal {
            self.screens.refuse(error);
        }
    }

    pub(super) fn open_group_link(&mut self) {
        match inbox::read(&self.host.attributes().link, &self.cx).pop() {
            Some(Ok(Mail::Group(group))) => self.open_group(&group),
            Some(Err(error)) => self.refuse_request(Problem::BadRequest(BadRequest::Link(error))),
            Some(Ok(Mail::Game(_))) | None => {}
        }
    }

    fn take_pasted(&mut self, pasted: Pasted, text: &str) -> Result<(), FormError> {
        match pasted {
            Pasted::Links(links) => match &links[..] {
                &[Err(error)] => return Err(FormError::Link(error)),
                [Ok(Mail::Game(link))] => self.open_link(link),
                [Ok(Mail::Group(group))] => self.open_group(group),
                links => self.take_chat(links, text),
            },
            // Anyone in a chat may have posted it, and an import adds their players and settings.
            Pasted::Backup if self.screens.dialog() == Some(Dialog::Chat) => {
                return Err(FormError::BackupInChat);
            }
            Pasted::Backup => {
                self.pause_for_now();
                self.screens.replace_all(Form::PasteBackup(text.into()), &mut self.cx);
            }
            Pasted::Board(board) => {
                // Those who play fewest moves pass boards round, to be played in the same way.
                let is_timed = self.screens.chosen_mode().unwrap_or(self.present_mode()).is_timed();
                let variant =
                    if is_timed || board.is_solved() { Variant::Standard } else { Variant::Fewest };
                let setup = Setup::single(board, variant);
                self.choose_game(&Change::Chosen(RequestedGame::board(setup, None)));
            }
            _ if self.games.is_competing() => return Err(FormError::NoHelpInContest),
            Pasted::Moves(moves, reading) => {
                self.go_to_board();
                if self.games.attempt().is_solved() {
                    self.change_game(&Change::Retry);
                }
                self.watch_pasted(moves);
                self.tell_of(reading);
            }
            Pasted::Solve { attempt, name, reading } => {
                self.go_to_board();
                if self.games.is_helped_by(attempt.setup()) {
                    self.games.note_help_on_board(&mut self.records, &mut self.cx);
                }
                self.review(Reviewed::pasted(*attempt, name));
                self.tell_of(reading);
            }
        }
        Ok(())
    }

    /// Moves that were read in the usual way need no notice, and end any from before.
    pub(super) fn tell_of(&mut self, reading: Reading) {
        self.notices.remove(&|notice| matches!(notice, Notice::Reading(_)), &mut self.cx);
        if reading != Reading::default() {
            self.notices.show(Notice::Reading(reading), &mut self.cx);
        }
    }

    fn open_link(&mut self, link: &Link) {
        self.go_to_board();
        if link.progress.is_some() {
            return self.open_carried(link);
        }
        self.pictures.receive(link, &self.records);
        self.change_game(&Change::Chosen(RequestedGame::Board(Box::new(link.clone()))));
    }

    fn open_group(&mut self, group: &Group) {
        let mut receipt = Receipt::default();
        receipt.count(Ok(inbox::keep(group, &mut self.records, self.cx.now.date_ms)));
        self.show_group(group);
        match group {
            Group::Invitation(_) => self.accept_invitation(),
            Group::Entry { .. } => self.show_receipt(receipt),
            Group::Standings(_, published) => {
                self.withdraw_receipt();
                let is_outranked =
                    self.shown_contest().is_some_and(|it| it.kept.has_official_standings());
                if is_outranked && !published.is_official {
                    self.notices.show(Notice::OfficialKept, &mut self.cx);
                }
            }
            Group::Dailies(..) => {}
        }
    }

    /// Keeps all that the links hold, and shows the table of one of them.
    fn take_chat(&mut self, links: &[Result<Mail, link::Error>], chat: &str) {
        let shown = self.contests.shown().filter(|_| self.screens.tab() == Tab::Contest);
        let Chat { mut receipt, boards, last } =
            inbox::take_chat(links, shown, &mut self.records, self.cx.now.date_ms);
        for link in inbox::challenges(links) {
            self.pictures.receive(link, &self.records);
        }
        self.close_dialogs();
        for link in boards {
            receipt.count(Ok(self.take_board(link)));
        }
        match last {
            Some(Mail::Group(group)) => self.show_group(group),
            Some(Mail::Game(link)) => {
                self.open_link(link);
                self.show_tab(Tab::Ranking);
            }
            None => {}
        }
        self.show_records();
        receipt.name_damaged(links, chat);
        self.show_receipt(receipt);
    }

    fn take_board(&mut self, link: &Link) -> Welcome {
        let welcome = self.games.welcome_board(&link.setup, &self.records);
        if welcome == Welcome::New {
            self.open_link(link);
        }
        welcome
    }

    /// A receipt speaks of the table that came with it, and would only crowd any other place.
    pub(super) fn withdraw_receipt(&mut self) {
        self.notices.remove(
            &|notice| matches!(notice, Notice::Receipt(_) | Notice::OfficialKept),
            &mut self.cx,
        );
    }

    fn show_receipt(&mut self, receipt: Receipt) {
        self.withdraw_receipt();
        self.notices.show(Notice::Receipt(receipt), &mut self.cx);
    }

    fn show_group(&mut self, group: &Group) {
        if let Some(contest) = group.contest() {
            self.show_contest(contest.id());
        } else if let &Group::Dailies(day, _) = group {
            self.show_tab(Tab::Daily);
            self.calendar.show(Some(day), &mut self.cx);
            if day > self.cx.today() {
                self.notices.show(Notice::DayToCome, &mut self.cx);
            }
        }
    }
}
