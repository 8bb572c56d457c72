//! Choosing a game's mode, or a game that waits.

mod intents;
mod state;
mod view;

pub use intents::ChooserIntent;
use state::Chooser;
pub use state::{chosen_mode, restyle};

use crate::features::prelude::*;

pub const FEATURE: Feature = Feature {
    state: default_state::<Chooser>,
    parse: intents::parse,
    show: view::show,
    prefill: view::prefill,
    ..Feature::EMPTY
};
