//! What the state looks like: pixels for the canvas in [`art`], and text for the page in the rest.
//!
//! Only [`Screen`] sees the app. It hands each view the few read-only parts that it shows.

pub mod art;
mod backups;
mod charts;
mod chooser;
mod daily;
mod deletion;
mod grid;
mod guide;
mod hud;
mod names;
mod notices;
mod page;
mod players;
mod question;
mod race;
mod review;
mod screen;
mod settings;
mod sharing;
mod stats;
mod tables;
pub mod tunes;

use page::Writer;
pub use page::{Page, Row};
pub use screen::{Screen, prefill, subject};
