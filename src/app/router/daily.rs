//! Playing a day's board, and leafing through the calendar.

use super::App;
use crate::{
    app::{
        daily::{DailyIntent, Entry},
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
                self.outbox.clear_receipt();
            }
        }
    }

    /// The calendar opens on today, unless the player comes from practising another day.
    pub(super) fn open_calendar(&mut self) {
        let source = self.games.game().source;
        let practised =
            source.daily.filter(|_| source.origin != Origin::Daily).and_then(Daily::day);
        let shown = self.calendar.shown_day(self.cx.today());
        self.calendar.show(practised.filter(|&day| day == shown), &mut self.cx);
    }

    /// Finds the best length of a board whose result is on show without its stars.
    pub(super) fn measure_dailies(&mut self) {
        if self.screens.tab() == Tab::Daily {
            let diary = self.diary();
            let shown = diary.entries(self.calendar.shown_day(diary.today));
            let lacks_best = |entry: &Entry| entry.win().is_some() && entry.best.is_none();
            let lacking = shown.into_iter().chain(diary.carried_over()).find(lacks_best);
            if let Some(daily) = lacking.map(|entry| entry.daily) {
                self.calendar.measure(daily, &mut self.cx);
            }
        }
    }

    /// The first attempt is the one that counts, so it comes before any other, even if it was given up.
    fn play_daily(&mut self, daily: Daily) {
        let given_up = self.games.given_up_dailies(&self.records).find(|it| it.1 == daily);
        let attempts = self.games.unfinished(&self.records).filter(|it| it.1.daily == Some(daily));
        let unfinished = attempts.min_by_key(|(_, source)| source.origin != Origin::Daily);
        let setup = daily.setup();
        self.choose_game(&match given_up.map(|it| it.0).or(unfinished.map(|it| it.0)) {
            Some(id) => Change::Saved(id),
            None if daily.day() == Some(self.cx.today()) => {
                Change::Chosen(RequestedGame::board(setup.clone(), None))
            }
            None => Change::Begin(Source::practice(daily), &setup),
        });
        self.resume();
    }
}
