//! A backup's file: its limits, and what can be wrong with one.

use std::cell::{Cell, RefCell};

use serde::{Deserialize, Serialize};

use crate::{
    encoding::key::Key,
    features::prelude::*,
    game::{Policies, format, is_exportable, v1},
};

pub const MAX_BACKUP_BYTES: usize = 150 << 20;
/// For a backup that is copied or pasted as text.
pub const MAX_TEXT_BYTES: usize = 2 << 20;
/// The setting that is there from the start of an import to its end.
pub const IMPORTING_SETTING: &str = "importing";
pub const FORMAT_NAME: &str = "huarong-backup";
pub const FORMAT_VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BackupError {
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
pub struct TransferProgress {
    pub percent: Cell<usize>,
    /// What an export has written since this was last taken, so that a large file is never held whole.
    pub text: RefCell<String>,
}

/// Whether this is a key of the game's, of a version or a kind that this release does not know.
pub fn is_of_later_release(key: &str) -> bool {
    key.starts_with("huarong:") && Key::parse(key).is_none() && !v1::owns(key)
}

/// Whether a value can be read as its key's kind. What passes needs no escaping in JSON.
pub fn check_value(key: Key, value: &str, policies: &Policies) -> Result<(), ReadError> {
    let is_word = |text: &str| !text.is_empty() && text.bytes().all(is_exportable);
    (is_word(key.name) && is_word(value)).then_some(()).ok_or(ReadError::Damaged)?;
    let id = key.id().ok_or(ReadError::Damaged);
    match (key.kind, Outcome::of(key.kind)) {
        (Kind::Setting, _) => Ok(()),
        (_, Some(outcome)) => {
            format::read_record(id?, outcome, &Envelope::open(value)?, policies).map(drop)
        }
        (Kind::Replay, _) => format::read_replay(&Envelope::open(value)?).map(drop),
        (Kind::Player, _) => Player::read(id?, value).map(drop),
        _ => Envelope::open(value).map(drop),
    }
}

fn explain(error: &BackupError, words: &Catalogue) -> String {
    let (phrase, detail) = match error {
        BackupError::TooLarge => (Phrase::BackupTooLarge, (MAX_BACKUP_BYTES >> 20).to_string()),
        BackupError::TextTooLong => (Phrase::BackupTextTooLong, (MAX_TEXT_BYTES >> 20).to_string()),
        BackupError::ReaderFailed => (Phrase::LoadFailed, String::new()),
        BackupError::Unreadable => (Phrase::BackupUnreadable, String::new()),
        BackupError::CutShort => (Phrase::BackupCutShort, String::new()),
        BackupError::NotABackup => (Phrase::NotABackup, String::new()),
        BackupError::FromNewerVersion => (Phrase::BackupIsNewer, String::new()),
        BackupError::Damaged(key) => (Phrase::BackupDamaged, key.chars().take(48).collect()),
    };
    words.fill(phrase, &[&detail])
}

impl From<BackupError> for Message {
    fn from(error: BackupError) -> Self {
        Self::new(Phrase::NothingImported, move |words| {
            words.fill(Phrase::NothingImported, &[&explain(&error, words)])
        })
    }
}
