use crate::features::prelude::*;

pub const TRAIL_TAB: Tab = Tab::first_of("trail");
pub const TRAINING_TAB: Tab = TRAIL_TAB.sibling("training");
pub const HELP_TAB: Tab = TRAIL_TAB.sibling("help");

/// Nothing of the trail is stored. Progress is worked out from the records.
#[derive(Default)]
pub struct Trail {
    /// Whether the host has asked for a level since the page opened.
    pub has_had_hosts_level: bool,
    /// `None` until the player leafs away from the chapter that they are in.
    pub chapter: Option<u8>,
}
