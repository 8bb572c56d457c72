//! Playing: the rules of a game, an attempt at it, the gestures that drive it, and its replay.

mod attempt;
mod calendar;
mod clock;
mod double_tap;
mod gesture;
mod lens;
mod overrun;
mod playback;
mod replay;
mod rules;
mod series;
mod setup;
mod sleep;
mod transcript;

pub use attempt::{Attempt, Refusal, Status, Step};
pub use calendar::{DAY_MS, Day, is_today};
pub use clock::{Date, Now};
pub use double_tap::{DOUBLE_TAP_MS, DoubleTap, Tap};
pub use gesture::{Gestures, Point, Pointer, PointerPhase, Request};
pub use lens::{Lens, Touch, Verdict};
pub use overrun::Overrun;
pub use playback::Playback;
pub use replay::{Replay, Span};
pub use rules::{Mode, Rules, Variant};
pub use series::{MAX_BOARDS, Series, SeriesError};
pub use setup::Setup;
pub use sleep::SleepWatch;
pub use transcript::Transcript;
