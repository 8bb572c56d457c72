//! Which day is on show, and how long today has left.

use std::cell::Cell;

use crate::features::prelude::*;

pub const DAILY_TAB: Tab = Tab::first_of("daily");
pub const SEND_BUTTON: &str = "send-daily";
const MINUTE_MS: u64 = 60_000;
const DAY_MINUTES: u64 = 24 * 60;

#[derive(Default)]
pub struct Calendar {
    /// An earlier day that the player has picked, and the day on which they did.
    picked: Option<[Day; 2]>,
    /// Which of the day's boards its table is ranked by, if the player has chosen one.
    pub order: Option<usize>,
    /// The minute since 1970 in which the tab was last written.
    shown_minute: Cell<u64>,
}

impl Calendar {
    pub fn is_out_of_date(&self, app: &App) -> bool {
        self.shown_minute.get() != app.cx.now.date_ms / MINUTE_MS
    }

    /// The minutes until midnight, for the tab to show.
    pub fn minutes_left(&self, app: &App) -> u64 {
        let (now_ms, local_date) = (app.cx.now.date_ms, app.cx.local_date);
        self.shown_minute.set(now_ms / MINUTE_MS);
        let minute_at = |ms| local_date(ms).hour * 60 + local_date(ms).minute;
        let by_the_clock = DAY_MINUTES - u64::from(minute_at(now_ms));
        // If the clocks change before then, that many minutes end a little before or after midnight.
        match u64::from(minute_at(now_ms + by_the_clock * MINUTE_MS)) {
            early if early > DAY_MINUTES / 2 => by_the_clock + DAY_MINUTES - early,
            late => by_the_clock.saturating_sub(late).max(1),
        }
    }
}

pub fn shows_countdown(app: &App) -> bool {
    app.screens.shown_tab() == DAILY_TAB
}

/// At the start of the next minute.
pub fn tick_after_ms(app: &App) -> Option<u32> {
    shows_countdown(app).then(|| (MINUTE_MS - app.cx.now.date_ms % MINUTE_MS) as u32)
}

/// A new day puts an end to yesterday's choice.
pub fn shown_day(app: &App) -> Day {
    let today = app.cx.today();
    app.get::<Calendar>().picked.filter(|[_, when]| *when == today).map_or(today, |[day, _]| day)
}

/// Shows this day, or today for `None`.
pub fn pick_day(app: &mut App, day: Option<Day>) {
    let today = app.cx.today();
    *app.get_mut() =
        Calendar { picked: day.map(|day| [day.min(today), today]), ..Calendar::default() };
}
