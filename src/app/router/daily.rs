//! Playing a day's board, and leafing through the calendar.

use super::App;
use crate::{
    app::{
        daily::DailyIntent,
        games::{Change, RequestedGame},
        screens::Tab,
    },
    records::{Daily, Source},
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
