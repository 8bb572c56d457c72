//! Following what other tabs do to the store.

use super::App;
use crate::{
    app::games::Change,
    play::Status,
    records::{
        Player,
        archive::STAMP_SETTING,
        key::{Key, Kind},
    },
};

impl App {
    /// Takes in a change to one key, or with `None` to any.
    pub(super) fn follow_store(&mut self, text: Option<&str>) {
        match text.map(|text| (text, Key::parse(text))) {
            // The host may have made room.
            Some((_, None)) => self.records.flush(),
            Some((text, Some(key))) => self.notice_key(text, key),
            None => self.reopen_store(),
        }
    }

    fn notice_key(&mut self, text: &str, key: Key) {
        if let (Kind::Result | Kind::Replay, Some(id)) = (key.kind, key.id()) {
            self.games.defend_result(Some(id), &mut self.records);
        }
        let present = self.present_player();
        self.records.notice(text);
        match key.kind {
            // These change at each of the other tab's moves, and show nowhere that needs keeping up.
            Kind::Game => self.notice_game(text, key.id()),
            Kind::Player | Kind::Setting if key.name != STAMP_SETTING => {
                self.reload_settings();
                self.follow_player(present);
                self.show_records();
            }
            _ => self.keeper.note_change(self.cx.now.ms),
        }
    }

    fn notice_game(&mut self, key: &str, id: Option<u64>) {
        self.games.notice(key, &mut self.records);
        let Some(id) = id.filter(|&id| id == self.games.game().id) else { return };
        // A move on the stale board would fork the game.
        if self.games.is_overtaken(&mut self.records) {
            self.pause_at(self.cx.now.ms);
        }
        // A paused board is covered, so it need not follow each move.
        if self.games.attempt().status() == Status::Ready || self.records.is_solved(id) {
            self.catch_up();
        }
    }

    /// Shows the game as another tab has left it.
    pub(super) fn catch_up(&mut self) {
        if !self.is_reviewing() && self.games.catch_up(&mut self.records, &mut self.cx) {
            self.show_other_board();
        }
    }

    fn reopen_store(&mut self) {
        self.games.defend_result(None, &mut self.records);
        let present = self.present_player();
        let keys = self.records.store().keys();
        self.records.reopen(&keys);
        self.games.reopen(&mut self.records, &keys);
        self.reload_settings();
        self.follow_player(present);
        self.read_records();
        self.catch_up();
    }

    fn present_player(&self) -> Option<Player> {
        self.records.roster().player(self.player()).cloned()
    }

    /// Changes player as another tab has, unless a game has been started here by one who is still
    /// there. `present` is the player as they were, who is stored again if everything was wiped.
    fn follow_player(&mut self, present: Option<Player>) {
        let is_removed = self.records.roster().player(self.games.game().owner).is_none();
        let is_idle = self.games.attempt().steps().is_empty() && self.screens.form().is_none();
        match (self.records.last_player(), present) {
            (Some(last), _) if last != self.player() && (is_removed || is_idle) => {
                self.close_dialogs();
                self.change_game(&Change::Player(last));
            }
            (None, Some(present)) => {
                self.records.put_player(Player { id: self.games.game().owner, ..present });
            }
            _ => {}
        }
    }
}
