//! Everything that is stored, as one JSON file, and merging such a file in.

mod export;
mod fitting;
mod import;
mod reading;
mod tally;
pub mod text;

use std::cell::{Cell, RefCell};

pub use export::{Export, Gap, Summary};
pub(super) use fitting::essence;
pub use import::Import;
pub use reading::Backup;
use serde::{Deserialize, Serialize};
pub use tally::{Arrival, Destination, PhotoLeftOut, Tally};

use super::{
    Envelope, Outcome, Player, ReadError, format,
    key::{Key, Kind},
    v1,
};

pub const MAX_BYTES: usize = 150 << 20;
/// For a backup that is copied or pasted as text.
pub const MAX_TEXT_BYTES: usize = 2 << 20;
/// The setting that is there from the start of an import to its end.
pub const IMPORTING_SETTING: &str = "importing";
const NAME: &str = "huarong-backup";
const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Error {
    TooLarge,
    TextTooLong,
    Unreadable,
    /// The code that reads backups could not be fetched.
    ReaderFailed,
    /// It has a part of a backup, as when a file is cut short.
    CutShort,
    NotABackup,
    FromNewerVersion,
    /// The key of the first entry that cannot be read.
    Damaged(String),
}

/// What an import or an export that is under way has to show.
#[derive(Default)]
pub struct Progress {
    pub percent: Cell<usize>,
    /// What an export has written since this was last taken, so that a large file is never held whole.
    pub text: RefCell<String>,
}

/// Whether this is a key of the game's, of a version or a kind that this release does not know.
fn is_of_later_release(key: &str) -> bool {
    key.starts_with("huarong:") && Key::parse(key).is_none() && !v1::owns(key)
}

/// Whether a value can be read as its key's kind. What passes needs no escaping in JSON.
fn check(key: Key, value: &str) -> Result<(), ReadError> {
    let is_word = |text: &str| {
        !text.is_empty()
            && text.bytes().all(|c| c.is_ascii_alphanumeric() || matches!(c, b'-' | b'_' | b':'))
    };
    (is_word(key.name) && is_word(value)).then_some(()).ok_or(ReadError::Damaged)?;
    let id = key.id().ok_or(ReadError::Damaged);
    match (key.kind, Outcome::of(key.kind)) {
        (Kind::Setting, _) => Ok(()),
        (_, Some(outcome)) => format::read_record(id?, outcome, &Envelope::open(value)?).map(drop),
        (Kind::Replay, _) => format::read_replay(&Envelope::open(value)?).map(drop),
        (Kind::Player, _) => Player::read(id?, value).map(drop),
        _ => Envelope::open(value).map(drop),
    }
}
