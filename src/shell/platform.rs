//! What only the platform can provide.

use crate::{encoding::Venue, play::Date, store::Backends, text::Catalogue};

pub struct Platform {
    /// `None` where storage is blocked.
    pub store: Option<Backends>,
    /// Whether `store` outlasts the page, as a preview's does not.
    pub has_storage: bool,
    pub venue: Venue,
    pub entropy: u128,
    /// Gives bits that nobody can guess, if the platform has any.
    pub random: fn() -> Option<u128>,
    /// The language that has been loaded. If another is wanted, the app asks for it.
    pub words: Catalogue,
    /// All that the game has. The one that suits the browser comes first.
    pub languages: Vec<Language>,
    pub system: System,
    /// Counts grapheme clusters.
    pub count_characters: fn(&str) -> usize,
    /// From milliseconds since 1970.
    pub local_date: fn(u64) -> Date,
}

/// The device's own preferences, and how the browser shows the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct System {
    pub prefers_dark: bool,
    pub prefers_reduced_motion: bool,
    /// Whether the player has pinched the whole page larger.
    pub is_page_zoomed: bool,
}

/// As much of a language as is needed to offer it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Language {
    pub tag: String,
    /// For a button, such as `EN`.
    pub short_name: String,
    /// Such as `Switch to English`.
    pub invitation: String,
}
