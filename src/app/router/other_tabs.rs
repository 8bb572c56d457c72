//! Following changes to the store that this page has not made: other tabs', and those that loading finds.

use super::App;
use crate::{
    app::games::Change,
    play::Status,
    records::{
        Player,
        key::{Key, Kind},
    },
};

impl App {
    /// `present` is the player as they were before.
    pub(super) fn follow_changes(&mut self, keys: &[String], present: Option<Player>) {
        let mut shows_at_once = false;
        for text in keys {
            let Some(key) = Key::parse(text) else { continue };
            if let (Kind::Result | Kind::Replay, Some(id)) = (key.kind, key.id()) {
                self.games.defend_result(id, &mut self.records);
            }
            match key.kind {
                // These change at each of the other tab's moves, and show nowhere that needs keeping up.
                Kind::Game => self.notice_game(text, key.id()),
                Kind::Player | Kind::Setting | Kind::Undo => shows_at_once = true,
                Kind::Replay | Kind::Opening | Kind::Aside => {}
                // An import brings thousands, so they are shown at the next tick.
                Kind::Result | Kind::Dnf | Kind::Help | Kind::Contest => {
                    self.has_unshown_records |= self.records.is_read();
                }
            }
        }
        if shows_at_once {
            self.reload_settings();
            self.follow_player(present);
            self.show_records();
        }
    }

    fn notice_game(&mut self, key: &str, id: Option<u64>) {
        self.games.notice(key, &mut self.records);
        let Some(id) = id.filter(|&id| id == self.games.game().id) else { return };
        // A move on the stale board would fork the game.
        if self.games.is_overtaken(&self.records) {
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
                self.records.add_first_player(&Player { id: self.games.game().owner, ..present });
            }
            _ => {}
        }
    }
}
