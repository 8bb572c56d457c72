//! Where a game's picture comes from: the saved game, else its link, else the host's attribute, else
//! the player's choice.

use super::{
    BuiltIn, PHOTO_SETTING, Picture, RECEIVED_SETTING, pinned,
    stored::{self, PictureList},
};
use crate::{attributes::Attributes, encoding::link::Link, features::prelude::*, store::Full};

/// Holds a built-in picture's name, or [`PHOTO`] and a number that is new for each photo, so that
/// other tabs notice one.
pub const CHOICE_SETTING: &str = "picture";
const PHOTO: &str = "photo";
/// The game writes no more into a link. A larger picture could only fill the store.
pub const MAX_LINKED_BYTES: usize = 1500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    None,
    BuiltIn(BuiltIn),
    Photo,
    /// The one that came in the game's link.
    Linked,
}

impl Choice {
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::BuiltIn(scene) => scene.name(),
            Self::Photo => PHOTO,
            Self::Linked => "link",
        }
    }

    pub fn from_name(name: &str) -> Self {
        let other = match name {
            "link" => Self::Linked,
            _ if name.starts_with(PHOTO) => Self::Photo,
            _ => Self::None,
        };
        BuiltIn::from_name(name).map_or(other, Self::BuiltIn)
    }
}

/// Quick to compare, so that a picture is read only when it changes.
#[derive(PartialEq)]
pub enum PictureSource {
    None,
    /// None is chosen, and the game has no numbers.
    StandIn,
    /// With the picture's bytes.
    Link(Vec<u8>),
    /// A built-in picture's name, or a URL.
    Named(String),
    /// With the value of the setting.
    Photo(String),
    /// With the name of the photo that a game without numbers was played on.
    Pinned(String),
}

#[derive(Default)]
pub struct Sources {
    received: PictureList,
    /// The key of the game that a picture was last found for.
    latest_key: Option<u64>,
    /// A photo that the store had no room for.
    unsaved_photo: Option<Picture>,
    /// Kept while the page is open, so that removing or replacing it can be undone.
    pub(super) removed_photo: Option<Picture>,
    pub overrules_attribute: bool,
    /// The key of a game for which the player has chosen other than its link's picture.
    overruled_link: Option<u64>,
    /// The id of the game that a picture was last found for.
    latest_game: Option<u64>,
    /// Whether another picture has been chosen for that game. It becomes the game's at the next move,
    /// so choosing one for the next game leaves this one its own.
    overrules_game: bool,
}

impl Sources {
    pub(super) fn has_photo(&self, records: &RecordStore) -> bool {
        self.unsaved_photo.is_some() || records.setting(PHOTO_SETTING).is_some()
    }

    pub(super) fn photo(&self, records: &RecordStore) -> Option<Picture> {
        self.unsaved_photo.clone().or_else(|| stored::read_photo(&records.setting(PHOTO_SETTING)?))
    }

    pub(super) fn linked(&self, game: &Game) -> Option<&Vec<u8>> {
        let key = key_of(game);
        self.received.iter().find(|it| it.0 == key).map(|it| &it.1)
    }

    pub(super) fn find(
        &mut self,
        game: &Game,
        host: &Host,
        records: &RecordStore,
    ) -> PictureSource {
        let (key, image) = (key_of(game), &host.attributes.image);
        if self.latest_key.replace(key) != Some(key) {
            self.catch_up(records);
        }
        self.overrules_game &= self.latest_game.replace(game.id) == Some(game.id);
        let name = game.face.as_ref().filter(|_| !self.overrules_game);
        if let Some(source) = name.and_then(|name| source_of_pinned(name, host)) {
            return source;
        }
        if let Some(bytes) = self.linked(game).filter(|_| self.overruled_link != Some(key)) {
            return PictureSource::Link(bytes.clone());
        }
        if !image.is_empty() && !self.overrules_attribute {
            return PictureSource::Named(image.clone());
        }
        let chosen = records.setting(CHOICE_SETTING).unwrap_or_default();
        match Choice::from_name(&chosen) {
            Choice::BuiltIn(_) => PictureSource::Named(chosen),
            Choice::Photo if self.has_photo(records) => PictureSource::Photo(chosen),
            _ if game.attempt.is_numberless() => PictureSource::StandIn,
            _ => PictureSource::None,
        }
    }

    /// One that cannot be read gives way to a built-in picture, as its game may have no numbers.
    pub(super) fn picture(&self, source: &PictureSource, records: &RecordStore) -> Option<Picture> {
        let found = match source {
            PictureSource::None => return None,
            PictureSource::StandIn => None,
            // A link never has a browser decode a stranger's file.
            PictureSource::Link(bytes) => {
                Picture::from_bytes(bytes).filter(|it| !matches!(it, Picture::Jpeg(_)))
            }
            PictureSource::Named(name) => Some(Picture::named(name)),
            PictureSource::Photo(_) => self.photo(records),
            PictureSource::Pinned(name) => pinned::photo(name, self.photo(records), records),
        };
        Some(found.unwrap_or(Picture::BuiltIn(BuiltIn::default())))
    }

    /// Keeps a link's picture, so that it is there when that game comes back. A challenge's stays
    /// with its result, as several friends may send one board, each with their own photo.
    pub fn receive(&mut self, link: &Link, records: &RecordStore) {
        let Some(bytes) = link.picture.clone().filter(|it| it.len() <= MAX_LINKED_BYTES) else {
            return;
        };
        let key = link.challenge.as_ref().map_or_else(|| fingerprint(&link.setup), Challenge::id);
        let entry = (key, bytes);
        if !self.received.contains(&entry) {
            self.received = stored::add_received(vec![entry], records);
        }
    }

    /// `stamp` is a number that is new each time.
    pub fn choose(&mut self, choice: Choice, game: &Game, stamp: u64, records: &mut RecordStore) {
        (self.overrules_attribute, self.overruled_link) = (true, Some(key_of(game)));
        self.overrules_game = true;
        match choice {
            Choice::Linked => self.overruled_link = None,
            Choice::None => records.remove_setting(CHOICE_SETTING),
            Choice::BuiltIn(scene) => records.put_setting(CHOICE_SETTING, scene.name()),
            Choice::Photo => records.put_setting(CHOICE_SETTING, &format!("{PHOTO}-{stamp}")),
        }
    }

    pub fn prefer_attribute(&mut self) {
        (self.overrules_attribute, self.overrules_game) = (false, true);
    }

    /// `in_use` names the pictures of saved games, which keep the old photo if it is theirs.
    /// Fails if the store has no room, and the photo lasts only while the page is open.
    pub fn save_photo(
        &mut self,
        photo: Picture,
        in_use: &[String],
        records: &RecordStore,
    ) -> Result<(), Full> {
        self.set_photo_aside(records);
        if let Some(old) = &self.removed_photo {
            pinned::store_if_in_use(old, in_use, records);
        }
        let outcome = stored::save_photo(&photo, records);
        self.unsaved_photo = outcome.is_err().then_some(photo);
        outcome
    }

    pub fn remove_photo(&mut self, records: &mut RecordStore) {
        self.set_photo_aside(records);
        records.remove_setting(PHOTO_SETTING);
        if records.setting(CHOICE_SETTING).is_some_and(|it| it.starts_with(PHOTO)) {
            records.remove_setting(CHOICE_SETTING);
        }
    }

    fn set_photo_aside(&mut self, records: &RecordStore) {
        (self.removed_photo, self.unsaved_photo) = (self.photo(records), None);
    }

    /// Adds a backup's pictures from links, and returns how many of them are over the limit.
    pub(super) fn import_received(&mut self, theirs: &PictureList, records: &RecordStore) -> usize {
        self.catch_up(records);
        let is_missing = |all: &PictureList, key: u64| all.iter().all(|it| it.0 != key);
        let missing = theirs.iter().filter(|it| is_missing(&self.received, it.0));
        let all = missing.chain(&self.received).cloned().collect();
        self.received = stored::add_received(all, records);
        theirs.iter().filter(|it| is_missing(&self.received, it.0)).count()
    }

    /// Adds the pictures that other tabs and earlier visits have received.
    fn catch_up(&mut self, records: &RecordStore) {
        let mut stored = stored::read_list(records.setting(RECEIVED_SETTING));
        stored.retain(|theirs| self.received.iter().all(|own| own.0 != theirs.0));
        self.received.extend(stored);
    }
}

/// What a picture from this game's link is kept under.
fn key_of(game: &Game) -> u64 {
    game.rival_id().unwrap_or(game.fingerprint())
}

/// A name can come in a link or a backup, so it must not make the page contact another site.
fn source_of_pinned(name: &str, host: &Host) -> Option<PictureSource> {
    if pinned::hash_in(name).is_some() {
        Some(PictureSource::Pinned(name.into()))
    } else if name == host.attributes.image_url {
        Some(PictureSource::Named(host.attributes.image.clone()))
    } else {
        let is_allowed =
            BuiltIn::from_name(name).is_some() || is_on_known_site(name, &host.attributes);
        is_allowed.then(|| PictureSource::Named(name.into()))
    }
}

/// Whether a URL is on a site that the page uses anyway: the hosted game's, or its `image`'s.
fn is_on_known_site(url: &str, Attributes { home, image_url, .. }: &Attributes) -> bool {
    let is_on =
        |other: &String| !other.is_empty() && url.split('/').take(3).eq(other.split('/').take(3));
    is_on(home) || is_on(image_url)
}
