//! Playing a day's board, and leafing through the calendar.

use super::App;
use crate::{
    app::{
        daily::DailyIntent,
        games::{Change, RequestedGame},
        screens::Tab,
    },
    records::{Daily, Origin, Source},
};

impl App {
    pub(super) fn daily_intent(&mut self, intent: DailyIntent) {
        match intent {
            DailyIntent::PlayToday(size) => {
                if let Some(daily) = Daily::of(self.cx.today(), size) {
                    self.play_daily(daily);
                }
            }
            DailyIntent::Play(daily) => self.play_daily(daily),
            DailyIntent::OrderBy(column) => self.calendar.order_by(column),
            DailyIntent::Show(day) => {
                self.calendar.show(Some(day), &mut self.cx);
                self.outbox.clear_copied();
            }
        }
    }

    /// A daily belongs to the day of its first move. So one that is untouched on another day gives
    /// way to today's, once it has been open for `grace_ms`. Returns whether the board has changed.
    pub(super) fn renew_daily(&mut self, grace_ms: u64) -> bool {
        let game = self.games.game();
        let is_stale = |daily: &Daily| {
            game.attempt.steps().is_empty()
                && self.cx.now.date_ms.abs_diff(game.dealt_date_ms) >= grace_ms
                && daily.day() != Some(self.cx.today())
                && !self.is_reviewing()
        };
        let Some(stale) = game.source.daily.filter(is_stale) else { return false };
        let is_hosts = self.host.link().is_some() && !self.host.is_outdated_by(game);
        if is_hosts && self.host.asks_for_daily() {
            self.open_request();
            return true;
        }
        if game.source.origin != Origin::Daily {
            return false;
        }
        // Someone who came by a link wants this very board.
        if is_hosts || game.rival.is_some() {
            self.games.make_practice(stale, &mut self.records, &mut self.cx);
            return false;
        }
        let Some(today) = Daily::of(self.cx.today(), stale.size()) else { return false };
        // It is not the player's choice, so a link that is still to be opened stays so.
        self.change_game(&Change::Requested(RequestedGame::board(today.setup(), None)));
        self.games.keep(&mut self.records, &mut self.cx);
        true
    }

    /// Finds the best length of a board whose result is on show without its stars.
    pub(super) fn measure_dailies(&mut self) {
        if self.screens.tab() == Tab::Daily
            && let Some(daily) = self.diary().unmeasured(self.calendar.shown_day(self.cx.today()))
        {
            self.calendar.measure(daily, &mut self.cx);
        }
    }

    fn play_daily(&mut self, daily: Daily) {
        let setup = daily.setup();
        self.choose_game(&match self.games.attempt_at(daily, &self.records) {
            Some(id) => Change::Saved(id),
            None if daily.day() == Some(self.cx.today()) => {
                Change::Chosen(RequestedGame::board(setup.clone(), None))
            }
            None => Change::Begin(Source::practice(daily), &setup),
        });
        self.resume();
    }
}
