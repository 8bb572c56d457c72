//! Learning: the trail's levels, drills, stars, and the ladder of ranks that follows them.

mod drills;
mod ladder;
mod levels;
mod progress;
mod stages;
mod stars;

pub use drills::drill;
pub use ladder::{Ladder, RUNGS, Rung};
pub use levels::{Chapter, Guidance, LevelPlan, Levels, Words};
pub use progress::Progress;
pub use stages::{Stage, stages};
pub use stars::Par;
