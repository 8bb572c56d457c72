//! Giving the store its turn, and publishing what has changed in it.

use super::{App, Event, Intent, Redraw, Weight};
use crate::{
    encoding::{Kind, key::Key},
    game::Player,
    play::Status,
    store::KeyValue,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreEvent {
    /// The database has answered a request.
    Answered,
    /// Another tab has announced these writes.
    Announced(Vec<KeyValue>),
    /// The host has changed `localStorage`.
    HostWrote,
    /// The page is back from a sleep in which it heard no announcement.
    Woke,
}

impl Intent for StoreEvent {
    fn handle(self: Box<Self>, app: &mut App) {
        let store = app.records.store();
        match *self {
            Self::Answered => {}
            Self::Announced(entries) => store.receive(entries),
            Self::HostWrote => store.check_local(),
            Self::Woke => store.reload(),
        }
        app.later(|app| app.publish(Event::StoreAnswered));
    }

    fn weight(&self) -> Weight {
        Weight::Frequent
    }
}

impl App {
    /// For a change to the records other than a game's end.
    pub(crate) fn on_records_changed(&mut self) {
        self.loading.has_unshown_records = false;
        self.games.record_rivals(&mut self.records, self.cx.now.date_ms);
        self.games.check_eligibility(&self.records, &mut self.cx.env);
        self.cx.redraw(Redraw::Everything);
        self.publish(Event::RecordsChanged);
    }

    /// For a change that may have touched the saved games too.
    pub(crate) fn reload_games(&mut self) {
        self.games.reopen(&mut self.records);
        self.on_records_changed();
    }

    /// Takes in the database's answers and other tabs' changes, and goes on with what waited for them.
    pub(super) fn read_store(&mut self) {
        let present = self.records.roster().player(self.player()).cloned();
        let (was_read, was_loaded) = (self.records.is_read(), self.records.store().is_loaded());
        let changed_keys = self.records.poll();
        self.on_outside_changes(&changed_keys, present.as_ref());
        if !was_loaded && self.records.store().is_loaded() {
            self.on_loaded(was_read);
        }
        self.resume_after_store();
    }

    /// Sends off what has been written.
    pub(super) fn save_store(&mut self) {
        if !self.loading.migration.is_over() && self.records.is_tidy_due() {
            self.loading.migration.remove_old_values(self.records.store());
        }
        self.records.save();
        let status = Some(self.records.store().status());
        if std::mem::replace(&mut self.loading.status, status) != status {
            self.publish(Event::StoreChanged);
        }
    }

    fn on_loaded(&mut self, was_read: bool) {
        let count = self.records.all().len();
        self.records.withdraw_won_dnfs();
        self.games.reopen(&mut self.records);
        if self.loading.carried_id.take() == Some(self.game().id) {
            self.games.record_win_once(&mut self.records, &mut self.cx.env);
        }
        self.publish(Event::Loaded);
        let is_judged_anew = self.games.sync_with_result(&self.records);
        if !was_read
            || is_judged_anew
            || self.loading.has_unshown_records
            || count != self.records.all().len()
        {
            self.on_records_changed();
        }
    }

    /// For the keys that other tabs have changed, or that loading has found. `present` is the player
    /// as they were before.
    fn on_outside_changes(&mut self, keys: &[String], present: Option<&Player>) {
        let mut has_settings = false;
        for text in keys {
            let Some(key) = Key::parse(text) else { continue };
            if let (Kind::Result | Kind::Replay, Some(id)) = (key.kind, key.id()) {
                self.games.retry_save_result(id, &mut self.records);
            }
            match key.kind {
                Kind::Game => self.on_saved_game_changed(text, key.id()),
                Kind::Player | Kind::Setting | Kind::Undo => has_settings = true,
                Kind::Replay | Kind::Opening | Kind::Aside => {}
                // An import brings thousands of results, so they are shown at the next tick.
                _ => self.loading.has_unshown_records |= self.records.is_read(),
            }
        }
        if has_settings {
            self.publish(Event::SettingsChanged(present));
            self.on_records_changed();
        }
    }

    /// This happens at each of another tab's moves, so it redraws nothing unless that is this game.
    fn on_saved_game_changed(&mut self, key: &str, id: Option<u64>) {
        self.games.reread(key, &mut self.records);
        let Some(id) = id.filter(|&id| id == self.game().id) else { return };
        // A move on the stale board would fork the game.
        if self.games.is_overtaken(&self.records) {
            self.pause_at(self.cx.now.ms);
        }
        // A paused board is covered, so it need not follow each move.
        if self.attempt().status() == Status::Ready || self.records.is_solved(id) {
            self.catch_up();
        }
    }
}
