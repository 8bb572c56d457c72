//! The dialog that puts the game in a blog.

mod choices;
mod dialog;
mod snippets;

use dialog::Embed;
pub use dialog::{EMBED_DIALOG, snippet};

use crate::features::prelude::*;

pub const FEATURE: Feature = Feature {
    state: default_state::<Embed>,
    parse: dialog::parse,
    on_event: dialog::on_event,
    tick_after_ms: dialog::tick_after_ms,
    show: dialog::show,
    prefill: dialog::prefill,
    ..Feature::EMPTY
};
