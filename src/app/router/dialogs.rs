//! Tabs and dialogs, and the keys that are reached through them.

use super::App;
use crate::app::{
    Effect, Redraw,
    contests::Draft,
    notices::Advice,
    players,
    profile::KeysIntent,
    screens::{Dialog, Form, Question, ScreenIntent, Tab},
};

impl App {
    pub(super) fn screen_intent(&mut self, intent: &ScreenIntent) {
        self.outbox.clear_copied();
        if matches!(intent, ScreenIntent::Show(_)) {
            self.withdraw_receipt();
        }
        match *intent {
            ScreenIntent::Open(dialog) => self.open_dialog(dialog),
            ScreenIntent::Close => self.close_dialog(),
            ScreenIntent::Confirm => match self.screens.form() {
                Some(&Form::Confirm(Question::Players(change))) => self.change_players(change),
                Some(Form::Confirm(Question::MakeRoom)) => {
                    self.close_dialog();
                    self.records.make_room();
                }
                Some(&Form::Confirm(Question::Review(id))) => {
                    self.close_dialogs();
                    self.review_result(Some(id));
                }
                _ => {}
            },
            ScreenIntent::Show(Tab::Play) => {
                self.leave_exercise();
                self.show_tab(Tab::Play);
            }
            ScreenIntent::Show(tab) => self.show_tab(tab),
            ScreenIntent::Back if self.screens.form().is_some() => self.close_dialog(),
            ScreenIntent::Back if !self.is_reviewing() => {
                // The level came after the map, so going back from there must not lead to it again.
                if self.screens.is_narrow() && self.screens.tab().place() == Tab::Trail {
                    self.leave_exercise();
                }
                self.show_tab(self.screens.tab_behind());
            }
            ScreenIntent::Back if self.is_board_hidden() => self.screens.close_report(),
            ScreenIntent::Back => self.close_review(),
            ScreenIntent::ToggleZoom => self.cx.emit(Effect::ToggleZoom),
        }
    }

    pub(super) fn show_tab(&mut self, tab: Tab) {
        self.close_dialogs();
        if self.is_reviewing() && tab != Tab::Report {
            self.close_review();
        }
        match tab {
            Tab::Daily => self.calendar.open(self.games.game().source, &mut self.cx),
            Tab::Trail => self.trail.show_own_chapter(),
            _ => {}
        }
        self.screens.show_tab(tab, &mut self.cx);
        self.cx.redraw(Redraw::Everything);
        self.stop_clock_while_hidden();
    }

    /// The clock runs only while the board is in sight.
    pub(super) fn stop_clock_while_hidden(&mut self) {
        if self.is_board_hidden() {
            self.pause_for_now();
        } else if self.screens.take_resumption() {
            self.resume();
        }
    }

    pub(super) fn pause_for_now(&mut self) {
        if self.pause_at(self.cx.now.ms) {
            self.screens.resume_later();
        }
    }

    pub(super) fn open_dialog(&mut self, dialog: Dialog) {
        let form = match dialog {
            Dialog::Settings => Form::Settings(None),
            Dialog::Mode => {
                self.pictures.start_choosing();
                Form::Mode(self.present_mode())
            }
            Dialog::Photo => {
                if !self.screens.is_open(dialog) {
                    self.pictures.discard_framing();
                }
                Form::Photo
            }
            Dialog::Peek => Form::Peek,
            Dialog::Players => Form::Players,
            Dialog::Nickname => Form::Nickname(self.player()),
            Dialog::AddPlayer => Form::AddPlayer(players::unused_name(&self.records, &mut self.cx)),
            Dialog::Share => return self.open_share(),
            Dialog::SharePhoto if self.photo().is_none() => return,
            Dialog::SharePhoto => Form::SharePhoto,
            Dialog::Embed => Form::Embed(self.cx.dice.id()),
            Dialog::Paste => Form::Paste(String::new()),
            Dialog::Chat => Form::Chat,
            Dialog::NewContest => Form::NewContest(Draft::default()),
            Dialog::Backup => {
                self.prepare_for_backup();
                Form::Backup
            }
            Dialog::PasteBackup => Form::PasteBackup(String::new()),
            Dialog::Delete => Form::Delete,
            Dialog::Copy => Form::Copy,
            // Each of these opens only with its subject.
            Dialog::Confirm | Dialog::Naming | Dialog::Entry | Dialog::Poster => return,
        };
        self.open_form(form);
    }

    fn prepare_for_backup(&mut self) {
        if !self.notices.has(Advice::SeeReport) {
            self.backups.set_report(None);
        }
        self.heed_advice();
        if self.has_storage && !self.records.known().is_empty() {
            self.cx.emit(Effect::KeepStorage { may_prompt: true });
        }
    }

    pub(super) fn open_form(&mut self, form: Form) {
        self.pause_for_now();
        self.screens.open(form, &mut self.cx);
    }

    pub(super) fn close_dialog(&mut self) {
        self.close_down_to(self.screens.depth_behind());
    }

    pub(super) fn close_dialogs(&mut self) {
        self.close_down_to(0);
    }

    fn close_down_to(&mut self, count: usize) {
        self.screens.close_down_to(count, &mut self.cx);
        if self.screens.take_resumption() {
            self.resume();
        }
    }

    pub(super) fn keys_intent(&mut self, intent: KeysIntent) {
        let Some(Form::Settings(awaited)) = self.screens.edit_form() else { return };
        if let Err(error) =
            self.profile.handle_keys(intent, awaited, &mut self.records, &mut self.cx)
        {
            self.screens.refuse(error);
        }
    }

    pub(super) fn reopen_games(&mut self) {
        self.games.reopen(&mut self.records);
    }
}
