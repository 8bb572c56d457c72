//! A game in progress: its moves, its clock, and the gestures that drive it.

mod clock;
mod game;
mod gesture;
mod mode;
mod sleep;

pub use clock::Now;
pub use game::{Game, Refusal, Setup, Status, Step};
pub use gesture::{Gestures, Point, Pointer, PointerPhase, Request};
pub use mode::{Mode, Origin, Variant};
pub use sleep::SleepWatch;
