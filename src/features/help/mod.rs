//! Hints, Watch, the coach and reviews.

mod activity;
mod analysis;
mod board_analysis;
mod coach;
mod coached;
mod coaching;
mod events;
mod guiding;
mod intents;
mod pace;
mod plan;
mod report;
mod review;
mod spoilers;
mod stages;
mod state;
mod transport;
mod view;

pub use activity::Guide;
pub use coach::{Brief, Guidance};
pub use coached::is_coached;
pub use coaching::{say_more, set_brief};
pub use intents::{
    HelpIntent, open_review, stop_watching, transport_key, watch_challenge, watch_pasted,
};
pub use review::{AverageOf, Review, Reviewed, Transport};
pub use spoilers::{is_helped_by, is_yet_to_solve};
pub use stages::Skill;
use state::Help;
pub use state::{activity_of, board, end_activity};

use crate::features::prelude::*;

pub const FEATURE: Feature = Feature {
    state: default_state::<Help>,
    parse: intents::parse,
    intercept: intents::intercept_back,
    awaits_back: intents::is_watching,
    on_event: events::on_event,
    tick_after_ms: events::tick_after_ms,
    show: view::show,
    show_move: view::show_move,
    import: coached::import,
    ..Feature::EMPTY
};
