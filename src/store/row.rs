//! One version of a value, and how each kind of value is kept.

use super::Range;
use crate::encoding::{
    Kind, codec,
    key::{Key, PREFIX},
};

/// The kinds that grow with play, in the order of their keys. `localStorage` has only the recent ones.
pub const HISTORY: [Kind; 5] = [Kind::Aside, Kind::Dnf, Kind::Help, Kind::Replay, Kind::Result];
/// Those of them that are too large for a page to load. They are fetched when they are wanted.
pub const BULKY: [Kind; 1] = [Kind::Replay];

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Row {
    /// The date of the write, or more if that is needed to come after the one before.
    pub stamp: u64,
    /// Empty if the write was a removal.
    pub value: Box<str>,
}

impl Row {
    /// Text without a stamp is older than any with one.
    pub fn parse(text: &str) -> Self {
        let stamped = text.split_once('@').and_then(|it| Some((it.0.parse().ok()?, it.1)));
        let (stamp, value) = stamped.unwrap_or((0, text));
        Self { stamp, value: value.into() }
    }

    pub fn to_text(&self) -> String {
        format!("{}@{}", self.stamp, self.value)
    }

    pub fn is_removed(&self) -> bool {
        self.value.is_empty()
    }

    /// Whether this has a broken checksum where the other version has a whole one.
    pub fn is_damaged_beside(&self, other: &Self) -> bool {
        !self.is_removed()
            && codec::unseal(&self.value).is_none()
            && codec::unseal(&other.value).is_some()
    }
}

pub fn is_history(key: &str) -> bool {
    Key::parse(key).is_some_and(|key| HISTORY.contains(&key.kind))
}

pub fn is_bulky(key: &str) -> bool {
    Key::parse(key).is_some_and(|key| BULKY.contains(&key.kind))
}

pub fn range_of(prefix: &str) -> Range {
    // No key has a character that sorts after this one.
    (prefix.into(), format!("{prefix}~"))
}

/// The ranges of all the store's keys but those of these kinds, which must be in order.
pub fn ranges_without(kinds: &[Kind]) -> Vec<Range> {
    let (mut start, end) = range_of(PREFIX);
    let mut ranges = Vec::new();
    for gap in kinds.iter().map(|kind| range_of(&kind.named(""))) {
        ranges.push((std::mem::replace(&mut start, gap.1), gap.0));
    }
    ranges.push((start, end));
    ranges
}
