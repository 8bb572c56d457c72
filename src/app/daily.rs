//! Today's boards, and the streak.

use super::App;
use crate::{
    play::{Date, Variant},
    puzzle::{Board, Size},
    records::{Daily, Outcome, Record},
    text::{Phrase, number},
};

const HOUR_MS: u64 = 3_600_000;

impl App {
    pub(crate) fn today(&self) -> Date {
        (self.local_date)(self.now.date_ms)
    }

    /// The daily that this board is, while its first attempt is still open.
    pub(super) fn open_daily(&self, board: &Board) -> Option<Daily> {
        let mut dailies = Daily::all_of(self.today()).into_iter();
        dailies.find(|daily| daily.board() == *board && !self.vault.has_attempt(daily.id()))
    }

    pub(super) fn play_daily(&mut self, size: Size) {
        if let Some(daily) = Daily::all_of(self.today()).iter().find(|daily| daily.size() == size) {
            self.play_chosen(daily.board(), Variant::Standard);
        }
    }

    /// The days in a row with a daily solved at the first attempt. Today's may be still to come.
    pub(crate) fn streak(&self) -> usize {
        // From noon, a step of 24 hours lands on the day before even when the clocks change.
        let hour = u64::from(self.today().hour);
        let noon_ms = (self.now.date_ms + 12 * HOUR_MS).saturating_sub(hour * HOUR_MS);
        let is_solved = |days_ago: &u64| {
            noon_ms.checked_sub(days_ago * 24 * HOUR_MS).is_some_and(|date_ms| {
                let dailies = Daily::all_of((self.local_date)(date_ms));
                dailies.iter().any(|daily| self.vault.has_result(daily.id()))
            })
        };
        usize::from(is_solved(&0)) + (1..u64::MAX).take_while(is_solved).count()
    }

    /// How the first attempt ended, in a few words.
    pub(crate) fn daily_result(&self, daily: Daily) -> Option<String> {
        let record = self.vault.record(daily.id())?;
        let Record { time_ms, moves, is_assisted, .. } = *record;
        Some(match record.outcome {
            Outcome::Dnf => self.language().say(Phrase::GivenUp).into(),
            Outcome::Solved => self.figures(time_ms, moves, is_assisted),
        })
    }

    /// Today's results, to paste in a chat.
    pub(super) fn daily_text(&self) -> String {
        let language = self.language();
        let mut lines = vec![language.fill(Phrase::DailyTitle, &[&number::date(self.today())])];
        for daily in Daily::all_of(self.today()) {
            let result = self.daily_result(daily);
            lines.extend(result.map(|result| format!("{} {result}", number::size(daily.size()))));
        }
        lines.push(language.fill(Phrase::Streak, &[&self.streak()]));
        lines.join("\n")
    }
}
