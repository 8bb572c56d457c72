//! How the game looks and is worked on this device: settings, keys and language.

mod choices;
mod intents;
mod keymap;
mod profile;
mod view;

pub use choices::{KeysMove, Setting};
pub use intents::{KeysIntent, SettingsIntent};
pub use keymap::BoundKey;
pub use profile::{Profile, awaits_key, of, shown_theme, slide_ms};
pub use view::show_keys;

use crate::features::prelude::*;

pub const FEATURE: Feature = Feature {
    state: default_state::<Profile>,
    parse: intents::parse,
    on_event: intents::on_event,
    show: view::show,
    import: profile::import,
    ..Feature::EMPTY
};
