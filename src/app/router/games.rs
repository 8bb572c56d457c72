//! Asking for another game, and what the rest of the app does when the game changes.

use super::App;
use crate::{
    app::{
        Effect,
        games::Change,
        notices::{Notice, Problem},
    },
    board::BadRequest,
    play::Mode,
    records::link::{self, Link},
    text::Phrase,
};

impl App {
    /// Every change of game comes through here. Returns whether there was such a game.
    pub(super) fn change_game(&mut self, change: &Change) -> bool {
        let Self { games, records, cx, .. } = self;
        let Some(fate) = games.replace(change, self.profile.usual_mode(), records, cx) else {
            return false;
        };
        self.downloads.withdraw(&mut self.cx);
        let is_players_doing = !matches!(change, Change::Requested(_));
        self.notices.clear_passing(is_players_doing, &mut self.cx);
        self.screens.list_mut().show_mode(None);
        self.show_other_board();
        if self.games.trim(&mut self.records, &self.cx) {
            self.notices.show(Notice::OldestGivenUp, &mut self.cx);
        }
        if is_players_doing {
            self.host.note_players_choice();
            self.remember_mode();
            fate.announce(self.games.attempt(), &mut self.cx);
        }
        true
    }

    /// For a game that is picked from a dialog or a list, which may be far from the board.
    pub(super) fn choose_game(&mut self, change: &Change) -> bool {
        self.go_to_board();
        self.change_game(change)
    }

    pub(super) fn open_carried(&mut self, link: &Link) {
        let Some(game) = self.games.unpack(link, &self.trail, &self.records, &mut self.cx) else {
            return self
                .refuse_request(Problem::BadRequest(BadRequest::Link(link::Error::Damaged)));
        };
        self.pictures.receive(link, &self.records);
        self.change_game(&Change::Carried(&game));
        // Until then it cannot be told whether the win is here already.
        if self.records.is_read() {
            self.games.record_win_once(&mut self.records, &mut self.cx);
        } else {
            self.carried_id = Some(game.id).filter(|_| game.attempt.is_solved());
        }
    }

    pub(super) fn go_to_board(&mut self) {
        self.screens.show_board();
        self.close_dialogs();
        self.cx.emit(Effect::FocusBoard);
    }

    pub(super) fn bring_back(&mut self, id: u64) {
        if self.choose_game(&Change::Saved(id)) {
            self.resume();
            self.cx.announce(Phrase::SayBroughtBack, &[]);
        }
    }

    pub(super) fn present_mode(&self) -> Mode {
        self.games.mode(self.profile.usual_mode())
    }

    /// Makes the mode on the board the one that the next visit deals.
    pub(super) fn remember_mode(&mut self) {
        if self.games.game().source.is_dealt() {
            let mode = self.host.players_part(self.present_mode(), self.profile.usual_mode());
            self.profile.remember_mode(mode, &mut self.records);
        }
    }
}
