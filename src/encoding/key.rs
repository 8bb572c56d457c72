//! The names of stored values, such as `huarong:2:result:123`.
//!
//! A key of a later version, or of a kind that is not listed here, is never touched.

use core::fmt::Display;

use crate::{
    named::{Named, named_enum},
    prelude::*,
};

/// The `archive` setting until the archive holds something. All stamps are this long, so that a new
/// one fits in a full store.
pub const UNUSED_STAMP: &str = "0000000000000000";

named_enum! {
    Kind {
        Result = "result",
        /// A game that was started and given up.
        Dnf = "dnf",
        Replay = "replay",
        /// A saved game's head. Its parts follow under this key and a colon.
        Game = "game",
        Player = "player",
        /// A board that a player has had help on.
        Help = "help",
        Setting = "setting",
        Contest = "contest",
        /// A game that was played in the opening, until the app has taken it in.
        Opening = "opening",
    }
}

named_enum! { Version { Two = "2", One = "1" } }

impl Kind {
    /// The key that this release writes.
    pub fn key(self, name: &dyn Display) -> String {
        self.key_in(Version::Two, name)
    }

    pub fn key_in(self, version: Version, name: &dyn Display) -> String {
        self.named_in(version, &name.to_string())
    }

    /// As [`Self::key_in`], for the opening, which does without `Display`.
    pub fn named_in(self, version: Version, name: &str) -> String {
        ["huarong:", version.name(), ":", self.name(), ":", name].concat()
    }

    /// The keys that a value may be under, this release's first.
    pub fn keys(self, name: &dyn Display) -> [String; 2] {
        [self.key(name), self.key_in(Version::One, name)]
    }
}

/// What every key of a version starts with.
pub fn prefix(version: Version) -> String {
    format!("huarong:{}:", version.name())
}

/// One of the game's keys, taken apart.
#[derive(Clone, Copy)]
pub struct Key<'a> {
    pub version: Version,
    pub kind: Kind,
    pub name: &'a str,
}

impl<'a> Key<'a> {
    pub fn parse(key: &'a str) -> Option<Self> {
        let (version, rest) = key.strip_prefix("huarong:")?.split_once([':'])?;
        let (kind, name) = rest.split_once([':'])?;
        Some(Self { version: Version::from_name(version)?, kind: Kind::from_name(kind)?, name })
    }

    /// Whether this is a key of the game's, of a version or a kind that this release does not know.
    pub fn is_of_later_release(key: &str) -> bool {
        key.starts_with("huarong:") && Key::parse(key).is_none()
    }

    /// The name as an id, if it is written as the game writes one. Otherwise two keys could share it.
    pub fn id(self) -> Option<u64> {
        (self.name == "0" || !self.name.starts_with(['0', '+'])).then(|| self.name.parse().ok())?
    }

    /// The id in a key of this version and kind.
    pub fn id_in(key: &str, version: Version, kind: Kind) -> Option<u64> {
        Key::parse(key).filter(|key| (key.version, key.kind) == (version, kind))?.id()
    }
}
