//! The names of stored values, such as `huarong:2:result:123`.

use core::fmt::Display;

use super::Kind;
use crate::{named::Named, prelude::*};

/// What every key of this format starts with.
pub const PREFIX: &str = "huarong:2:";
/// The `archive` setting while `localStorage` has all that the database has.
pub const WHOLE_COPY: &str = "0000000000000000";

impl Kind {
    pub fn key(self, name: &dyn Display) -> String {
        self.named(&name.to_string())
    }

    /// As [`Self::key`], for the opening, which does without `Display`.
    pub fn named(self, name: &str) -> String {
        [PREFIX, self.name(), ":", name].concat()
    }
}

/// One of this format's keys, taken apart.
#[derive(Clone, Copy)]
pub struct Key<'a> {
    pub kind: Kind,
    pub name: &'a str,
}

impl<'a> Key<'a> {
    pub fn parse(key: &'a str) -> Option<Self> {
        let (kind, name) = key.strip_prefix(PREFIX)?.split_once([':'])?;
        Some(Self { kind: Kind::from_name(kind)?, name })
    }

    /// The name as an id, if it is written as the game writes one. Otherwise two keys could share it.
    pub fn id(self) -> Option<u64> {
        (self.name == "0" || !self.name.starts_with(['0', '+'])).then(|| self.name.parse().ok())?
    }

    pub fn id_in(key: &str, kind: Kind) -> Option<u64> {
        Key::parse(key).filter(|key| key.kind == kind)?.id()
    }
}
