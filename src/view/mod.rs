//! What the state looks like: pixels for the canvas in [`art`], and text for the page in the rest.
//!
//! Only [`Screen`] sees the app. It hands each view the few read-only parts that it shows.

pub mod art;
mod backups;
mod bubble;
mod charts;
mod chooser;
mod contests;
mod daily;
mod day_table;
mod deletion;
mod embedding;
mod entrant;
mod exercise;
mod grid;
mod guide;
mod hud;
mod ladder;
mod map;
mod names;
mod notices;
mod page;
mod pictures;
mod places;
mod players;
mod question;
mod race;
mod review;
mod screen;
mod series;
mod session;
mod settings;
mod sharing;
mod stats;
mod tables;
pub mod tunes;
mod win;

use page::Writer;
pub use page::{Page, Row};

pub use crate::board::FirstScreen;
pub use screen::{Screen, board_share, card, prefill, subject};
