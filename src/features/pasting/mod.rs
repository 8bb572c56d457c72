//! Whatever is pasted: links, a whole chat, a backup, a board, moves for the board in play, or a solve.

mod chat;
mod error;
mod intents;
mod printout;
mod review;
mod solutions;
mod state;
mod talk;
mod typed;

pub use intents::PasteIntent;
pub use solutions::Pasted;
use state::Pasting;
pub use typed::read_typed;

use crate::features::prelude::*;

pub const FEATURE: Feature = Feature {
    state: default_state::<Pasting>,
    parse: intents::parse,
    on_event: intents::on_event,
    prefill: intents::prefill,
    ..Feature::EMPTY
};
