/// The name of a phrase in `www/languages`. A wasm module holds only the names that it says, which is
/// how the build knows which phrases the opening needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(pub(super) &'static str);

// `build.rs` makes a constant of each name in the English file.
include!(concat!(env!("OUT_DIR"), "/phrases.rs"));
