//! What the panda says unasked: a first tip, and an offer of help to a player who is stuck. It also
//! answers a tap.

mod stall;
mod state;
mod view;

use crate::features::prelude::*;

pub const FEATURE: Feature = Feature {
    state: default_state::<state::Panda>,
    parse: |control| (control.name == "ask").then(|| state::Ask.into()),
    on_event: state::on_event,
    show: view::show,
    show_move: view::show_move,
    ..Feature::EMPTY
};
