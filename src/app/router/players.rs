//! The dialogs that manage players, and changing who is playing.

use super::App;
use crate::{
    app::{
        games::Change,
        notices::Notice,
        players::{self, PlayerChange, PlayerIntent},
        screens::{Dialog, Form, Question},
        undo::Undoable,
    },
    records::{Player, PlayerId},
    text::Phrase,
};

impl App {
    pub(super) fn player_intent(&mut self, intent: PlayerIntent) {
        let edited = match self.screens.form() {
            Some(&Form::Nickname(player)) => player,
            _ => self.player(),
        };
        match intent {
            PlayerIntent::Show => {
                self.notices.close_names_offer(&mut self.records, &mut self.cx);
                let is_alone = self.records.roster().players().len() == 1
                    && self.undo_history.next(Undoable::PlayerChange, &self.records).is_none();
                self.open_dialog(if is_alone { Dialog::Nickname } else { Dialog::Players });
            }
            PlayerIntent::Switch(player) => self.switch_player(player),
            PlayerIntent::Add(name) => match players::add(&name, &mut self.records, &mut self.cx) {
                Ok(player) => self.switch_player(player),
                Err(error) => self.screens.refuse(error),
            },
            PlayerIntent::Edit(player) => self.open_form(Form::Nickname(player)),
            PlayerIntent::Introduce(name) => self.introduce(&name),
            PlayerIntent::Rename(name) => self.rename(edited, &name),
            PlayerIntent::RestoreName => {
                let former = self.records.roster().player(edited).and_then(Player::former_name);
                if let Some(name) = former.map(String::from) {
                    self.rename(edited, &name);
                }
            }
            PlayerIntent::AskToMerge(into) => {
                self.ask(PlayerChange::Merge { player: edited, into });
            }
            PlayerIntent::AskToMergeAll => self.ask(PlayerChange::MergeAll { into: edited }),
            PlayerIntent::AskToRemove => self.ask(PlayerChange::Remove(edited)),
            PlayerIntent::StartSession => {
                self.records.start_session(self.player(), self.cx.now.date_ms);
                self.cx.announce(Phrase::SaySessionStarted, &[]);
            }
            PlayerIntent::EndSession => {
                self.records.end_session(self.player());
                self.cx.announce(Phrase::SaySessionEnded, &[]);
            }
            PlayerIntent::Undo => self.undo(Undoable::PlayerChange),
        }
    }

    pub(super) fn switch_player(&mut self, player: PlayerId) {
        let Some(Player { id, name, .. }) = self.records.roster().player(player).cloned() else {
            return;
        };
        self.records.keep_player(id);
        self.choose_game(&Change::Player(id));
        self.cx.announce(Phrase::SayPlayer, &[&name]);
    }

    fn rename(&mut self, player: PlayerId, typed: &str) {
        match players::rename(player, typed, &mut self.records, &self.cx) {
            Ok(()) => {
                self.notices
                    .remove(&|notice| matches!(notice, Notice::NameReplaced(_)), &mut self.cx);
                self.close_dialog();
            }
            Err(error) => self.screens.refuse(error),
        }
    }

    pub(super) fn ask(&mut self, change: PlayerChange) {
        self.open_form(Form::Confirm(Question::Players(change)));
    }

    pub(super) fn change_players(&mut self, change: PlayerChange) {
        if change == PlayerChange::Remove(self.player()) {
            // Their game leaves the board first, so that undoing the removal brings it back too.
            let others = self.records.roster().players();
            let Some(next) = others.iter().map(|it| it.id).find(|&id| id != self.player()) else {
                return self.close_dialog();
            };
            self.records.keep_player(next);
            self.screens.keep_paused();
            self.change_game(&Change::Player(next));
        }
        change.apply(&mut self.records);
        self.undo_history.report(&self.records, &self.cx.words);
        self.reopen_games();
        self.games.check_eligibility(&self.records, &mut self.cx);
        self.screens.replace_all(Form::Players, &mut self.cx);
    }
}
