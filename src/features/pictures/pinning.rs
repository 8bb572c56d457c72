//! Naming the picture that a game is saved with, and removing the photos that no game needs any more.

use super::{
    Picture, Pictures,
    pinned::{FRIENDS_PHOTO, OWN_PHOTO, hash_and_bytes, hash_in},
    source::PictureSource,
    stored,
};
use crate::features::prelude::*;

/// The name is written at every move, so a data URL would be too much.
const LONGEST_URL: usize = 500;

impl Pictures {
    /// The name to save with the game, which is being played on the picture on the board.
    pub(super) fn pin(&mut self, game: &Game, host: &Host, records: &RecordStore) -> Option<&str> {
        let is_pinned = |name: &String| game.face.as_ref() == Some(name);
        if !self.name.as_ref().is_some_and(is_pinned) {
            self.name = self.find_name(host, records);
        }
        self.name.as_deref()
    }

    /// Removes the photos that were stored for games which have ended. `names` are those still in use.
    pub(super) fn remove_unused(&mut self, names: &[String], records: &RecordStore) {
        let hashes: Vec<u64> = names.iter().filter_map(|name| hash_in(name)).collect();
        if self.used_hashes.as_ref() != Some(&hashes) {
            stored::retain_game_pictures(&hashes, records);
            self.used_hashes = Some(hashes);
        }
    }

    fn find_name(&self, host: &Host, records: &RecordStore) -> Option<String> {
        let attributes = &host.attributes;
        match (self.shown()?, &self.source) {
            (Picture::BuiltIn(scene), _) => Some(scene.name().into()),
            (Picture::Url(text), _) => {
                let url = if *text == attributes.image { &attributes.image_url } else { text };
                Some(url.clone()).filter(|url| (1..=LONGEST_URL).contains(&url.len()))
            }
            (_, Some(PictureSource::Pinned(name))) => Some(name.clone()),
            (photo, _) if self.sources.photo(records).as_ref() == Some(photo) => {
                Some(format!("{OWN_PHOTO}{}", hash_and_bytes(photo).0))
            }
            (photo, _) => {
                let (hash, bytes) = hash_and_bytes(photo);
                stored::add_game_pictures(vec![(hash, bytes)], records);
                Some(format!("{FRIENDS_PHOTO}{hash}"))
            }
        }
    }
}
