//! Playing against a friend's result: their ghost, who is ahead, and who won.

mod lanes;
mod race;
mod state;
mod view;

pub use lanes::{Lane, show_lanes, tiles_home};
pub use race::{Earlier, Race, describe_score, race_score};
use state::Races;
pub use state::{StartRace, current, start};

use crate::features::prelude::*;

pub const FEATURE: Feature = Feature {
    state: default_state::<Races>,
    parse: |control| Some(StartRace(control.number().filter(|_| control.name == "race")?).into()),
    on_event: state::on_event,
    show: view::show,
    show_tick: view::show_ghost,
    ..Feature::EMPTY
};
