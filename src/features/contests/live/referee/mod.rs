//! The rules of a room, which only the server runs.
//!
//! A [`Guest`] turns each request into a [`RoomChange`]. The server stores those in one order, and every
//! instance applies them to its own copy of the [`Room`], as it does again after a restart.

mod change;
mod delay;
mod guest;
mod room;
mod round;
mod showing;

pub use change::{Position, RoomChange};
pub use guest::Guest;
pub use room::{LIFETIME_MS, Room};
pub use showing::LEADERS_SHOWN;
