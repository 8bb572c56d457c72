//! Thin adapters between the browser and the app. They decide nothing about the game.
//!
//! A DOM call that fails is skipped: the game's state is already right, and the next update retries.

mod brush;
mod canvas;
mod controls;
mod database;
mod delivery;
mod dom;
mod effects;
mod features;
mod files;
mod fit;
mod focus;
mod gamepad;
mod handover;
mod keyboard;
mod listener;
mod long_text;
mod paste;
mod persistence;
mod platform;
mod pointer;
mod scripts;
mod session;
mod socket;
mod sound;
mod storage;
mod stray_taps;
mod surroundings;
mod values;
mod wiring;
mod zoom;

pub use database::{first_request, paired};
pub use files::take_piece;
pub use handover::FromOpening;
pub use scripts::Scripts;
pub use session::Session;
use values::object;
pub use wiring::{open, start};
