//! How values are written in links and in the store, as far as the opening needs to know.
//! `docs/formats.md` describes each form.

mod challenge;
pub mod codec;
mod daily;
mod envelope;
mod fields;
pub mod key;
pub mod link;
mod opening_game;
mod saved;

pub use challenge::{Challenge, PlayerId, fingerprint};
pub use daily::Daily;
pub use envelope::{Envelope, ReadError, Tag};
pub use fields::{
    StoredSteps, mode_fields, pack_steps, put_sender, read_mode, read_sender, read_setup, replay,
    setup_fields, shared_fields,
};
pub use opening_game::OpeningGame;
pub use saved::{Place, SavedState, deal_dice};
