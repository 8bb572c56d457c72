//! A game without numbers cannot be finished on another picture, so it is saved with a name for its own.
//!
//! That is a built-in picture's name, a whole URL, or a prefix and the hash of a photo's bytes.

use super::{Pictures, source::Source};
use crate::{
    app::Host,
    named::Named,
    picture::{BuiltIn, Picture},
    records::{Game, RecordStore, codec, pictures},
};

pub(super) const OWN_PHOTO: &str = "photo:";
pub(super) const FRIENDS_PHOTO: &str = "friend:";
/// The name is written at every move, so a data URL would be too much.
const LONGEST_URL: usize = 500;

impl Pictures {
    /// The name to save with the game, which is being played on the picture on the board.
    pub(in crate::app) fn pin(
        &mut self,
        game: &Game,
        host: &Host,
        records: &RecordStore,
    ) -> Option<&str> {
        let is_pinned = |name: &String| game.picture.as_ref() == Some(name);
        if !self.name.as_ref().is_some_and(is_pinned) {
            self.name = self.find_name(host, records);
        }
        self.name.as_deref()
    }

    /// Removes the photos that were stored for games which have ended. `names` are those still in use.
    pub(in crate::app) fn remove_unused(&mut self, names: &[String], records: &RecordStore) {
        let hashes: Vec<u64> = names.iter().filter_map(|name| hash_in(name)).collect();
        if self.used_hashes.as_ref() != Some(&hashes) {
            pictures::retain_game_pictures(&hashes, records);
            self.used_hashes = Some(hashes);
        }
    }

    fn find_name(&self, host: &Host, records: &RecordStore) -> Option<String> {
        let attributes = host.attributes();
        match (self.shown()?, &self.source) {
            (Picture::BuiltIn(scene), _) => Some(scene.name().into()),
            (Picture::Url(text), _) => {
                let url = if *text == attributes.image { &attributes.image_url } else { text };
                Some(url.clone()).filter(|url| (1..=LONGEST_URL).contains(&url.len()))
            }
            (_, Some(Source::Pinned(name))) => Some(name.clone()),
            (photo, _) if self.sources.photo(records).as_ref() == Some(photo) => {
                Some(format!("{OWN_PHOTO}{}", entry(photo).0))
            }
            (photo, _) => {
                let (hash, bytes) = entry(photo);
                pictures::add_game_pictures(vec![(hash, bytes)], records);
                Some(format!("{FRIENDS_PHOTO}{hash}"))
            }
        }
    }
}

/// A name can come in a link or a backup, so it must not make the page contact another site.
pub(super) fn source(name: &str, host: &Host) -> Option<Source> {
    if hash_in(name).is_some() {
        Some(Source::Pinned(name.into()))
    } else if name == host.attributes().image_url {
        Some(Source::Named(host.attributes().image.clone()))
    } else {
        let is_allowed = BuiltIn::from_name(name).is_some() || host.is_on_known_site(name);
        is_allowed.then(|| Source::Named(name.into()))
    }
}

/// The photo with this name, which may be the player's `present` one.
pub(super) fn photo(
    name: &str,
    present: Option<Picture>,
    records: &RecordStore,
) -> Option<Picture> {
    let hash = hash_in(name)?;
    present.filter(|photo| entry(photo).0 == hash).or_else(|| {
        let stored = pictures::read_list(records.setting(pictures::GAME_PICTURES_SETTING));
        Picture::from_bytes(&stored.iter().find(|it| it.0 == hash)?.1)
    })
}

/// Stores a photo that is about to be replaced, if any of these names is its.
pub(super) fn spare(photo: &Picture, names: &[String], records: &RecordStore) {
    let (hash, bytes) = entry(photo);
    if names.iter().any(|name| hash_in(name) == Some(hash)) {
        pictures::add_game_pictures(vec![(hash, bytes)], records);
    }
}

/// A photo's hash and its bytes.
pub(super) fn entry(photo: &Picture) -> (u64, Vec<u8>) {
    let bytes = photo.to_bytes();
    (codec::hash(&bytes), bytes)
}

fn hash_in(name: &str) -> Option<u64> {
    name.strip_prefix(OWN_PHOTO).or(name.strip_prefix(FRIENDS_PHOTO))?.parse().ok()
}
