//! Learning: the trail's levels, its drills and their stars.

mod drills;
mod exercise;
mod exercise_view;
mod intents;
mod levels;
mod map;
mod policy;
mod progress;
mod state;
mod view;

pub use drills::{drill, method_par};
pub use exercise::{Exercise, Level};
pub use levels::{Chapter, par_of};
use state::{HELP_TAB, TRAIL_TAB, TRAINING_TAB, Trail};

use crate::features::prelude::*;

pub const FEATURE: Feature = Feature {
    state: default_state::<Trail>,
    policies: &[&policy::LEVEL, &policy::DRILL],
    tabs: &[TRAIL_TAB, TRAINING_TAB, HELP_TAB],
    parse: intents::parse,
    intercept: intents::intercept,
    on_event: intents::on_event,
    show: view::show,
    show_move: exercise_view::show_stars,
    answer: policy::answer,
    ..Feature::EMPTY
};
