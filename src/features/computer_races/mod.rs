//! A computer rival for each rank. It plays the player's board by the method, and shows only how far
//! it has got, so the game still ranks.

mod next_race;
mod run;
mod state;
mod view;

pub use run::Run;
pub use state::{is_lost, is_on};

use crate::features::prelude::*;

pub const FEATURE: Feature = Feature {
    state: default_state::<Option<state::Race>>,
    parse: state::parse,
    on_event: state::on_event,
    show: view::show,
    show_move: view::show_move,
    show_tick: view::show_tick,
    import: state::import,
    ..Feature::EMPTY
};
