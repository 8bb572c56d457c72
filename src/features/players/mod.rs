//! Several people on one device: adding, renaming, merging and removing them.

mod changes;
mod intents;
mod naming;
mod state;
mod view;

pub use changes::{PlayerChange, player_to_remove};
pub use intents::{PlayerIntent, switch_player};
pub use naming::{add_player, has_made_up_name, rename};
use state::Players;

use crate::features::prelude::*;

pub const FEATURE: Feature = Feature {
    state: default_state::<Players>,
    parse: intents::parse,
    on_event: intents::on_event,
    show: view::show,
    prefill: view::prefill,
    ..Feature::EMPTY
};
