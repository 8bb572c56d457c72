//! Help with a puzzle that the player holds in their hand: a grid to tap it into, and steps to follow.

mod arrangement;
mod intents;
mod state;
mod steps;
mod view;

pub use arrangement::{Arrangement, Verdict};
pub use intents::{show_unsolvable, step_key};
use state::Wooden;
pub use view::other_goal;

use crate::features::prelude::*;

pub const FEATURE: Feature = Feature {
    state: default_state::<Wooden>,
    parse: intents::parse,
    on_event: intents::on_event,
    show: view::show,
    import: state::import,
    ..Feature::EMPTY
};
