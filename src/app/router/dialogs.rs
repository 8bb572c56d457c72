//! Tabs and dialogs, and the lists, keys and sharing that are reached through them.

use super::App;
use crate::{
    app::{
        Effect, Redraw,
        notices::Advice,
        pictures::Pictures,
        players,
        profile::KeysIntent,
        screens::{Dialog, Form, FormError, ListIntent, Question, ScreenIntent, Tab},
        sharing::{Delivery, Parcel, ShareIntent},
    },
    puzzle::write_moves,
};

impl App {
    pub(super) fn screen_intent(&mut self, intent: &ScreenIntent) {
        self.outbox.clear_receipt();
        match *intent {
            ScreenIntent::Open(dialog) => self.open_dialog(dialog),
            ScreenIntent::Close => self.close_dialog(),
            ScreenIntent::Confirm => match self.screens.form() {
                Some(&Form::Confirm(Question::Players(change))) => self.change_players(change),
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
            Tab::Daily => self.open_calendar(),
            Tab::Trail => self.trail.chapter = None,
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

    fn pause_for_now(&mut self) {
        if self.pause_at(self.cx.now.ms) {
            self.screens.resume_later();
        }
    }

    pub(super) fn open_dialog(&mut self, dialog: Dialog) {
        let form = match dialog {
            Dialog::Settings => Form::Settings(None),
            Dialog::Mode => {
                self.pictures.is_newly_chosen = false;
                Form::Mode(self.present_mode())
            }
            Dialog::Photo => {
                self.pictures.framing.take_if(|_| !self.screens.is_open(dialog));
                Form::Photo
            }
            Dialog::Peek => Form::Peek,
            Dialog::Players => Form::Players,
            Dialog::Nickname => Form::Nickname(self.player()),
            Dialog::AddPlayer => Form::AddPlayer(players::unused_name(&self.records, &mut self.cx)),
            Dialog::Share => Form::Share,
            Dialog::Embed => Form::Embed(self.cx.dice.id()),
            Dialog::Paste => Form::Paste,
            Dialog::Backup => {
                self.prepare_for_backup();
                Form::Backup
            }
            Dialog::PasteBackup => Form::PasteBackup,
            Dialog::Delete => Form::Delete,
            Dialog::Copy => Form::Copy,
            // It opens only with something to confirm.
            Dialog::Confirm => return,
        };
        self.open_form(form);
    }

    fn prepare_for_backup(&mut self) {
        if !self.notices.has(Advice::SeeReport) {
            self.backups.clear_report();
        }
        self.heed_advice();
        if self.keeper.has_archive && !self.records.known().is_empty() {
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
        if let Some(late) = self.downloads.late_code() {
            late.run(|| self.close_down_to(0));
        }
    }

    fn close_down_to(&mut self, count: usize) {
        self.screens.close_down_to(count, &mut self.cx);
        if self.screens.take_resumption() {
            self.resume();
        }
    }

    pub(super) fn list_intent(&mut self, intent: ListIntent) {
        if let ListIntent::DeleteMany(batch) = intent {
            if self.screens.dialog() == Some(Dialog::Delete) {
                let selection = self.selection(batch);
                self.close_dialog();
                self.screens.list_mut().delete_many(&selection, &mut self.records, &mut self.cx);
            }
        } else {
            self.screens.list_mut().handle(intent, &mut self.records, &mut self.cx);
        }
        self.games.check_standing(&self.records, &mut self.cx);
    }

    pub(super) fn keys_intent(&mut self, intent: KeysIntent) {
        let Some(Form::Settings(awaited)) = self.screens.edit_form() else { return };
        match (intent, *awaited) {
            (KeysIntent::Await(action), _) => *awaited = action,
            (KeysIntent::Bind(key), _) if key.is_reserved() => {
                self.screens.refuse(FormError::KeyReserved);
            }
            (KeysIntent::Bind(key), Some(action)) => {
                *awaited = None;
                let words = &self.cx.words;
                let said = format!("{}: {}", words.say(action.phrase()), key.label(words));
                self.cx.emit(Effect::Announce(said));
                self.profile.bind(Some((action, key)), &mut self.records);
            }
            (KeysIntent::Bind(_), None) => {}
            (KeysIntent::Reset, _) => {
                *awaited = None;
                self.profile.bind(None, &mut self.records);
            }
        }
    }

    pub(super) fn share_intent(&mut self, intent: &ShareIntent) {
        match *intent {
            ShareIntent::Embed(ref embedding) => self.outbox.embedding = Some(embedding.clone()),
            ShareIntent::IncludePhoto(is_included) => {
                Pictures::let_photo_be_sent(is_included, &mut self.records);
                self.outbox.clear_receipt();
                self.cx.emit(Effect::PictureChanged);
            }
            ShareIntent::Send(parcel) => {
                if let Some(delivery) = self.wrap(parcel) {
                    self.outbox.send(parcel, delivery, &mut self.cx);
                }
            }
            ShareIntent::Copied => {
                if self.screens.dialog() == Some(Dialog::Copy) {
                    self.close_dialog();
                }
                self.outbox.confirm_copy(&mut self.cx);
            }
        }
    }

    fn wrap(&self, parcel: Parcel) -> Option<Delivery> {
        let (shared, words, enclosure) = (self.shared(), &self.cx.words, self.enclosure());
        Some(Delivery::plain(match parcel {
            Parcel::Invitation => return Some(shared.invitation(enclosure, words)),
            Parcel::Daily => {
                let url = Some(self.host.attributes().home.clone()).filter(|home| !home.is_empty());
                let text = self.diary().summary(self.calendar.shown_day(self.cx.today()), words);
                return Some(Delivery { text, url, is_message: true });
            }
            Parcel::Link => shared.url_with(enclosure)?,
            Parcel::Board => shared.attempt.setup().start().to_string(),
            Parcel::Moves => write_moves(&shared.attempt.solution()),
            // An export sends it, once it is written.
            Parcel::Backup => return None,
            Parcel::Snippet => self.snippet()?.text,
        }))
    }

    pub(super) fn reopen_games(&mut self) {
        let keys = self.records.store().keys();
        self.games.reopen(&mut self.records, &keys);
    }
}
