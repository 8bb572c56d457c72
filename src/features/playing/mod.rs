//! Working the board by pointer, key, gamepad or screen reader, and what stands round it on the first screen.

mod canvas;
mod gamepad;
mod input;
mod intents;
mod keyboard;
mod narrator;
pub mod tunes;
mod view;

pub use canvas::{animate, board_share, subject};
pub use gamepad::interpret_button;
use input::Input;
pub use input::{is_waiting, lets_page_scroll};
pub use intents::{BoardIntent, LookIntent};
pub use keyboard::interpret_key;
pub use tunes::Tune;
pub use view::show_name;

use crate::features::prelude::*;

pub const FEATURE: Feature = Feature {
    state: default_state::<Input>,
    parse: intents::parse,
    on_event: intents::on_event,
    show: view::show,
    show_move: view::show_move,
    show_tick: view::show_tick,
    ..Feature::EMPTY
};
