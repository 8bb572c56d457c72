//! The game as a whole: an [`Intent`] goes in, and new state and [`Effect`]s come out.
//!
//! Each feature is a type that owns its state and has its own messages. None can see another's
//! fields, or the [`App`], which only passes messages and answers between them.

pub mod activity;
pub mod backups;
pub mod chooser;
pub mod contests;
mod context;
pub mod daily;
mod downloads;
mod effect;
pub mod games;
mod handover;
mod host;
pub mod inbox;
pub mod input;
mod intent;
mod markup;
mod measuring;
pub mod notices;
mod packer;
pub mod pasted;
pub mod pictures;
pub mod players;
pub mod profile;
mod router;
mod scores;
pub mod screens;
pub mod sharing;
mod shortest;
pub mod speech;
pub mod trail;
pub mod undo;

pub use downloads::Downloads;
pub use effect::{Effect, Failure, Reaction, Redraw, Solve, State};
pub use handover::Handover;
pub use host::{Attributes, Host};
pub use intent::{Intent, PlatformEvent, StoreEvent};
pub use packer::Packer;
pub use router::{App, Platform};
pub use scores::Scores;
pub use shortest::Shortest;

pub use crate::board::{BoardView, Marks};
