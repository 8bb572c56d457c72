//! The ladder of ranks: which one the player has, a promotion, and what the next one takes.

mod ladder;
mod state;
mod view;

pub use ladder::{RUNGS, Rung};
pub use state::{name, rank};
pub use view::show_ladder;

use crate::features::prelude::*;

pub const FEATURE: Feature = Feature {
    state: default_state::<state::Ranks>,
    on_event: state::on_event,
    show: view::show,
    ..Feature::EMPTY
};
