//! Three boards for each date, with stars, a streak, a calendar and a table of friends.

mod boards;
mod calendar;
mod day_link;
mod diary;
mod events;
mod intents;
mod policy;
mod stars;
mod streak;
mod table;
mod view;

pub use boards::Daily;
use calendar::{Calendar, DAILY_TAB};
pub use day_link::DayLink;
pub use intents::DailyIntent;
pub use stars::best_length;

use crate::features::prelude::*;

pub const FEATURE: Feature = Feature {
    state: default_state::<Calendar>,
    policies: &[&policy::DAILY],
    tabs: &[DAILY_TAB],
    parse: intents::parse,
    intercept: events::intercept,
    on_event: events::on_event,
    show: view::show,
    answer: policy::answer,
    read_link: day_link::read,
    import: stars::import,
    ..Feature::EMPTY
};
