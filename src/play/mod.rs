//! A game in progress: its moves, its clock, the gestures that drive it, and its replay.

mod clock;
mod game;
mod gesture;
mod mode;
mod playback;
mod replay;
mod sleep;

pub use clock::{Date, Now};
pub use game::{Game, Refusal, Setup, Status, Step};
pub use gesture::{Gestures, Point, Pointer, PointerPhase, Request};
pub use mode::{Mode, Origin, Variant};
pub use playback::Playback;
pub use replay::{Replay, Span};
pub use sleep::SleepWatch;
