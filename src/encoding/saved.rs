//! What tells where a stored game belongs, and whether it is still to be played.

use super::{Envelope, ReadError, Tag, codec};
use crate::{named::named_enum, puzzle::Dice};

/// Where a game is played. Each venue has games of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    /// The game's own page, in any tab.
    Page,
    /// One embed, by a hash of where it is.
    Embed(u64),
    /// An embed's game that "Full game" has opened on the game's own page. Both venues have it.
    EmbedAndPage(u64),
    /// An embed that is not known, as after a migration. Any venue may take such a game up.
    Unclaimed,
}

impl Venue {
    /// From text that tells an embed from every other. The game's own page has none.
    pub fn at(address: &str) -> Self {
        if address.is_empty() { Self::Page } else { Self::Embed(codec::hash(address.as_bytes())) }
    }

    /// Whether a game that is saved with this venue is one of `other`'s.
    pub fn includes(self, other: Self) -> bool {
        match self {
            Self::Unclaimed => true,
            Self::EmbedAndPage(hash) => [Self::Page, Self::Embed(hash)].contains(&other),
            _ => self == other,
        }
    }

    /// The venue of a game that was saved with this one, and is now saved from `other`.
    #[must_use]
    pub fn joined_by(self, other: Self) -> Self {
        match (self, other) {
            (Self::Embed(hash), Self::Page) => Self::EmbedAndPage(hash),
            (Self::EmbedAndPage(_), _) if self.includes(other) => self,
            _ => other,
        }
    }

    pub fn put(self, fields: &mut Envelope) {
        let embed = match self {
            Self::Page => None,
            Self::Unclaimed => Some(0),
            Self::Embed(hash) | Self::EmbedAndPage(hash) => Some(hash),
        };
        fields.put_number(Tag::Venue, embed);
        fields.put_flag(Tag::OnPage, matches!(self, Self::EmbedAndPage(_)));
    }

    pub fn read(fields: &Envelope) -> Result<Self, ReadError> {
        Ok(match fields.optional(Tag::Venue)? {
            None => Self::Page,
            Some(0) => Self::Unclaimed,
            Some(hash) if fields.flag(Tag::OnPage) => Self::EmbedAndPage(hash),
            Some(hash) => Self::Embed(hash),
        })
    }
}

named_enum! { SavedState { Open = "open", GivenUp = "given-up", Solved = "solved" } }

/// The dice that deal the game with this id, so the deal can be found again, and need not be stored.
pub fn deal_dice(id: u64) -> Dice {
    Dice::from_entropy(id.into())
}
