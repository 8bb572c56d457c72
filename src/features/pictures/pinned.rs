//! A game without numbers cannot be finished on another picture, so it is saved with a name for its own.
//!
//! That is a built-in picture's name, a whole URL, or a prefix and the hash of a photo's bytes.

use super::{Picture, stored};
use crate::{encoding::codec, features::prelude::*};

pub const OWN_PHOTO: &str = "photo:";
pub const FRIENDS_PHOTO: &str = "friend:";

/// The photo with this name, which may be the player's `present` one.
pub fn photo(name: &str, present: Option<Picture>, records: &RecordStore) -> Option<Picture> {
    let hash = hash_in(name)?;
    present.filter(|photo| hash_and_bytes(photo).0 == hash).or_else(|| {
        let stored = stored::read_list(records.setting(stored::GAME_PICTURES_SETTING));
        Picture::from_bytes(&stored.iter().find(|it| it.0 == hash)?.1)
    })
}

/// Stores a photo that is about to be replaced, if any of these names is its.
pub fn store_if_in_use(photo: &Picture, names: &[String], records: &RecordStore) {
    let (hash, bytes) = hash_and_bytes(photo);
    if names.iter().any(|name| hash_in(name) == Some(hash)) {
        stored::add_game_pictures(vec![(hash, bytes)], records);
    }
}

pub fn hash_and_bytes(photo: &Picture) -> (u64, Vec<u8>) {
    let bytes = photo.to_bytes();
    (codec::hash(&bytes), bytes)
}

pub fn hash_in(name: &str) -> Option<u64> {
    name.strip_prefix(OWN_PHOTO).or(name.strip_prefix(FRIENDS_PHOTO))?.parse().ok()
}
