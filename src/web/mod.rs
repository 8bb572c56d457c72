//! Thin adapters between the browser and the app. They decide nothing about the game.
//!
//! A DOM call that fails is skipped: the game's state is already right, and the next update retries.

mod canvas;
mod controls;
mod dom;
mod effects;
mod fit;
mod keyboard;
mod platform;
mod pointer;
mod session;
mod sound;
mod storage;
mod surroundings;

pub use effects::to_js;
pub use platform::entropy;
pub use session::{Session, Solver};
