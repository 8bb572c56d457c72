//! Which day is on show.

use crate::features::prelude::*;

pub const DAILY_TAB: Tab = Tab::first_of("daily");
pub const SEND_BUTTON: &str = "send-daily";

#[derive(Default)]
pub struct Calendar {
    /// An earlier day that the player has picked, and the day on which they did.
    picked: Option<[Day; 2]>,
    /// Which of the day's boards its table is ranked by, if the player has chosen one.
    pub order: Option<usize>,
}

/// A new day puts an end to yesterday's choice.
pub fn shown_day(app: &App) -> Day {
    let today = app.cx.today();
    app.get::<Calendar>().picked.filter(|[_, when]| *when == today).map_or(today, |[day, _]| day)
}

/// Shows this day, or today for `None`.
pub fn pick_day(app: &mut App, day: Option<Day>) {
    let today = app.cx.today();
    *app.get_mut() = Calendar { picked: day.map(|day| [day.min(today), today]), order: None };
}
