//! The stored pictures: the player's own photo, and those that came in links.
//!
//! One that finds no room is not held for later, as results would then wait behind it.

use super::{Envelope, Full, RecordStore, Tag, key::Kind};
use crate::picture::Picture;

pub const PHOTO_SETTING: &str = "photo";
pub const RECEIVED_SETTING: &str = "received";
/// The setting that is there while the player keeps photos out of what they share.
pub const WITHHELD_SETTING: &str = "photo_withheld";
/// More than there can be games waiting and given up. Each takes under 2,000 characters.
const MAX_RECEIVED: usize = 30;

/// The bytes of each picture that came in a link, by its challenge's id or else its board's
/// fingerprint. The latest is last.
pub type Received = Vec<(u64, Vec<u8>)>;

pub fn read_photo(value: &str) -> Option<Picture> {
    Picture::from_bytes(&Envelope::open(value).ok()?.required::<Vec<u8>>(Tag::Picture).ok()?)
}

/// # Errors
/// If the store has no room for it.
pub fn save_photo(photo: &Picture, records: &RecordStore) -> Result<(), Full> {
    let mut fields = Envelope::default();
    fields.put(Tag::Picture, &photo.to_bytes());
    records.store().set(&Kind::Setting.key(&PHOTO_SETTING), &fields.seal())
}

pub fn read_received(value: Option<String>) -> Received {
    value.and_then(|it| Envelope::open(&it).ok()?.required(Tag::Pictures).ok()).unwrap_or_default()
}

/// Returns all that have been received, whether or not there was room to store them.
pub fn add_received(added: Received, records: &RecordStore) -> Received {
    let mut all = read_received(records.setting(RECEIVED_SETTING));
    all.retain(|old| added.iter().all(|new| new.0 != old.0));
    all.extend(added);
    all.drain(..all.len().saturating_sub(MAX_RECEIVED));
    let mut fields = Envelope::default();
    fields.put(Tag::Pictures, &all);
    records.store().set(&Kind::Setting.key(&RECEIVED_SETTING), &fields.seal()).ok();
    all
}
