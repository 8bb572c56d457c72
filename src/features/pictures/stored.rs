//! The stored pictures: the player's own photo, those that came in links, and those of saved games.
//!
//! One that finds no room is not held for later, as results would then wait behind it.

use super::Picture;
use crate::{features::prelude::*, store::Full};

pub const PHOTO_SETTING: &str = "photo";
/// By each one's challenge's id, or else its board's fingerprint.
pub const RECEIVED_SETTING: &str = "received";
/// By the hash of each one's bytes. It has the pictures of saved games, but for the player's photo.
pub const GAME_PICTURES_SETTING: &str = "game_pictures";
/// More than there can be games waiting and given up. Each takes under 2,000 characters.
const MAX_RECEIVED: usize = 30;

/// Each picture's key and its bytes. The latest is last.
pub type PictureList = Vec<(u64, Vec<u8>)>;

pub fn read_photo(value: &str) -> Option<Picture> {
    Picture::from_bytes(&Envelope::open(value).ok()?.required::<Vec<u8>>(Tag::Picture).ok()?)
}

pub fn save_photo(photo: &Picture, records: &RecordStore) -> Result<(), Full> {
    let mut fields = Envelope::default();
    fields.put(Tag::Picture, &photo.to_bytes());
    records.store().try_set(&Kind::Setting.key(&PHOTO_SETTING), &fields.seal())
}

pub fn read_list(value: Option<String>) -> PictureList {
    value.and_then(|it| Envelope::open(&it).ok()?.required(Tag::Pictures).ok()).unwrap_or_default()
}

/// Returns all that have been received, whether or not there was room to store them.
pub fn add_received(added: PictureList, records: &RecordStore) -> PictureList {
    let mut all = with_added(RECEIVED_SETTING, added, records);
    all.drain(..all.len().saturating_sub(MAX_RECEIVED));
    save_list(RECEIVED_SETTING, &all, records);
    all
}

pub fn add_game_pictures(added: PictureList, records: &RecordStore) {
    save_list(GAME_PICTURES_SETTING, &with_added(GAME_PICTURES_SETTING, added, records), records);
}

pub fn retain_game_pictures(hashes: &[u64], records: &RecordStore) {
    let mut all = read_list(records.setting(GAME_PICTURES_SETTING));
    let count = all.len();
    all.retain(|(hash, _)| hashes.contains(hash));
    if all.len() < count {
        save_list(GAME_PICTURES_SETTING, &all, records);
    }
}

fn with_added(setting: &str, added: PictureList, records: &RecordStore) -> PictureList {
    let mut all = read_list(records.setting(setting));
    all.retain(|old| added.iter().all(|new| new.0 != old.0));
    all.extend(added);
    all
}

fn save_list(setting: &str, list: &PictureList, records: &RecordStore) {
    let key = Kind::Setting.key(&setting);
    if list.is_empty() {
        return records.store().remove(&key);
    }
    let mut fields = Envelope::default();
    fields.put(Tag::Pictures, list);
    records.store().try_set(&key, &fields.seal()).ok();
}
