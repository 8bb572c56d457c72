//! The dialog that puts the game in a blog.

mod choices;
mod dialog;
mod snippets;

use dialog::Embed;
pub use dialog::{EMBED_DIALOG, snippet};

use crate::{
    shell::{Feature, default_state},
    text::phrases,
};

pub const FEATURE: Feature = Feature {
    state: default_state::<Embed>,
    parse: dialog::parse,
    show: dialog::show,
    prefill: dialog::prefill,
    ..Feature::EMPTY
};

phrases! {
    Copy PlayHuarong FrameHint FrameThemeHint LocalAddressHint ScriptHint TagHint AstroHint
    AddressHint FrameTakesOwnPictures ScriptFailed FrameSnippet ScriptSnippet AstroImport
}
