//! A live race: a room on the site's server, whose members start each round together.
//!
//! A round is played as a contest is, and is stored as one when it is over.

mod connection;
mod events;
mod intents;
mod playing;
pub mod protocol;
pub mod referee;
mod results;
mod river;
mod seat;
mod state;
mod view;
mod visiting;

pub use playing::{give_up, is_on_board};
pub use visiting::open_room;

use crate::features::prelude::*;

pub const FEATURE: Feature = Feature {
    state: default_state::<state::Live>,
    policies: &[&super::policy::LIVE_ROUND],
    parse: intents::parse,
    intercept: intents::intercept,
    on_event: events::on_event,
    awaits_back: |app| state::visit(app).is_some_and(|visit| visit.playing.is_some()),
    tick_after_ms: events::tick_after_ms,
    show: view::show,
    show_move: river::show,
    show_tick: view::show_clock,
    prefill: view::prefill,
    ..Feature::EMPTY
};
