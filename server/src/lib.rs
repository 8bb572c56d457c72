//! `huarong-server` serves the game with a leaderboard and live races. `docs/server.md` is its owner's manual.
//!
//! A request goes from `api` through `judging` or `rooms` to `database`. The puzzle's rules, and the form of a
//! result, come from the `huarong` library.
#![allow(clippy::missing_errors_doc, reason = "only its own binary and benchmark call it")]

mod api;
mod arguments;
pub mod calendar;
mod classroom;
pub mod database;
pub mod judging;
mod names;
mod owner;
mod rooms;
mod serve;
mod site;

pub use arguments::Arguments;
