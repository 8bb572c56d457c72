//! Three boards for each date, with a picture to uncover, stars, a streak, a calendar and a table of friends.

mod boards;
mod calendar;
mod card;
mod day_link;
mod diary;
mod events;
mod greeting;
mod intents;
mod letter;
mod month;
mod policy;
mod stars;
mod streak;
mod table;
mod view;
mod week;

pub use boards::Daily;
use calendar::Calendar;
pub use calendar::{DAILY_TAB, shown_day};
pub use day_link::DayLink;
pub use intents::DailyIntent;
pub use stars::best_length;

use crate::features::prelude::*;

pub const FEATURE: Feature = Feature {
    state: default_state::<Calendar>,
    policies: &[&policy::DAILY],
    tabs: &[DAILY_TAB],
    parse: intents::parse,
    intercept: |app, intent| {
        events::intercept(app, intent) || intents::intercept_share(app, intent)
    },
    on_event: events::on_event,
    tick_after_ms: calendar::tick_after_ms,
    show: view::show,
    answer: policy::answer,
    read_link: day_link::read,
    import: stars::import,
    ..Feature::EMPTY
};
