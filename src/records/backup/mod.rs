//! Everything that is stored, as one JSON file, and merging such a file in.

mod export;
pub mod file;
mod fitting;
mod import;
mod reading;
mod tally;

pub use export::{Export, Gap, Summary};
pub(super) use fitting::essence;
pub use import::Import;
pub use reading::Backup;
use serde::{Deserialize, Serialize};
pub use tally::{Arrival, Destination, PhotoLeftOut, Tally};

use super::{
    Envelope, Outcome, Player, ReadError, codec, format,
    key::{Key, Kind, Version},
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
    /// Not JSON, as when a file is cut short.
    NotJson,
    NotABackup,
    FromNewerVersion,
    /// The key of the first entry that cannot be read.
    Damaged(String),
}

/// Whether a value can be read as its key's kind. What passes needs no escaping in JSON.
fn check(key: Key, value: &str) -> Result<(), ReadError> {
    let is_word = |text: &str| {
        !text.is_empty()
            && text.bytes().all(|c| c.is_ascii_alphanumeric() || matches!(c, b'-' | b'_' | b':'))
    };
    let whole_if = |is_whole: bool| is_whole.then_some(()).ok_or(ReadError::Damaged);
    whole_if(is_word(key.name) && is_word(value))?;
    let id = key.id().ok_or(ReadError::Damaged);
    match (key.version, key.kind, Outcome::of(key.kind)) {
        (_, Kind::Setting, _) => Ok(()),
        (Version::One, _, Some(outcome)) => {
            whole_if(v1::read_record(id?, outcome, value).is_some())
        }
        (Version::One, Kind::Replay, _) => whole_if(v1::read_replay(value).is_some()),
        (Version::One, ..) => whole_if(codec::unseal(value).is_some()),
        (_, _, Some(outcome)) => {
            format::read_record(id?, outcome, &Envelope::open(value)?).map(drop)
        }
        (_, Kind::Replay, _) => format::read_replay(&Envelope::open(value)?).map(drop),
        (_, Kind::Player, _) => Player::read(id?, value).map(drop),
        _ => Envelope::open(value).map(drop),
    }
}
