//! How values are written in links and in the store, as far as the opening needs to know.
//! `docs/formats.md` describes each form.

mod challenge;
pub mod codec;
mod envelope;
mod fields;
#[cfg(feature = "std")]
pub mod json;
pub mod key;
pub mod link;
mod opening_game;
mod saved;
mod tags;

pub use challenge::{Challenge, PlayerId, fingerprint};
pub use envelope::{Envelope, ReadError};
pub use fields::{
    StoredOccasion, StoredSteps, mode_fields, pack_steps, put_occasion, put_sender, read_mode,
    read_occasion, read_sender, read_setup, replay, setup_fields, shared_fields,
};
pub use opening_game::OpeningGame;
pub use saved::{SavedState, Venue, deal_dice};
pub use tags::{Kind, OCCASION_TAGS, Origin, Tag, UndoAction};
