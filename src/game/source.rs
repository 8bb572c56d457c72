//! How a player came to a game, and so which [`Policy`] it has.

use std::rc::Rc;

use super::{Attempts, Listing, Policy};
use crate::{
    encoding::{Origin, StoredOccasion, Tag},
    play::{Day, Mode, Series, Setup},
    text::Phrase,
};

/// What a game is played for, if it is a feature's own: that feature's policy, and its number there.
#[derive(Clone, Copy, Debug)]
pub struct Occasion {
    pub policy: &'static Policy,
    pub number: u32,
}

impl Occasion {
    pub fn stored(self) -> StoredOccasion {
        (self.policy.tag, self.number)
    }
}

impl PartialEq for Occasion {
    fn eq(&self, other: &Self) -> bool {
        self.stored() == other.stored()
    }
}

impl Eq for Occasion {}

/// The policies of all the features, which give a stored game its own again.
#[derive(Clone, Default)]
pub struct Policies(pub Rc<[&'static Policy]>);

impl Policies {
    /// `None` for an occasion that only a later release knows.
    pub fn find(&self, (tag, number): StoredOccasion) -> Option<Occasion> {
        let policy = self.0.iter().find(|it| it.tag == tag && (it.accepts)(number))?;
        Some(Occasion { policy, number })
    }

    /// The occasion that these boards are set for today, if there is one.
    pub fn recognise(&self, setup: &Setup, today: Day) -> Option<Occasion> {
        self.0.iter().find_map(|&policy| {
            Some(Occasion { policy, number: (policy.recognise)(setup, today)? })
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Source {
    pub origin: Origin,
    /// Whether the player had made an attempt at the same board before.
    pub is_repeat: bool,
    /// Later attempts have it too.
    pub occasion: Option<Occasion>,
}

impl From<Occasion> for Source {
    /// The source of the attempt that counts.
    fn from(occasion: Occasion) -> Self {
        Self { occasion: Some(occasion), ..Self::first(occasion.policy.origin) }
    }
}

impl Source {
    pub fn first(origin: Origin) -> Self {
        Self { origin, ..Self::default() }
    }

    pub fn policy(self) -> &'static Policy {
        self.occasion.map_or(&Policy::PLAIN, |occasion| occasion.policy)
    }

    /// Its occasion's number, if that is stored under this tag.
    pub fn number_in(self, tag: Tag) -> Option<u64> {
        self.occasion.map(Occasion::stored).filter(|it| it.0 == tag).map(|it| it.1.into())
    }

    /// The phrase that its policy says in place of the usual one, or else that one.
    pub fn reword(self, usual: Phrase) -> Phrase {
        (self.policy().labels.reword)(usual, self.origin).unwrap_or(usual)
    }

    /// The source of a further attempt at the same board.
    #[must_use]
    pub fn repeated(self) -> Self {
        let origin = match self.origin {
            Origin::Fresh => Origin::Retry,
            Origin::Official => Origin::Chosen,
            origin => origin,
        };
        Self { origin, is_repeat: true, ..self }
    }

    /// Whether the board was dealt in the player's own mode.
    pub fn is_dealt(self) -> bool {
        matches!(self.origin, Origin::Fresh | Origin::Retry)
    }

    /// The mode whose tables stand beside its game. A series with a table of its own is no marathon.
    pub fn listed_mode(self, mode: Mode) -> Mode {
        let has_own_table = self.policy().listing == Listing::OwnTable;
        Mode { series: if has_own_table { Series::Single } else { mode.series }, ..mode }
    }

    pub fn is_in_course(self) -> bool {
        self.policy().listing == Listing::Course
    }

    /// Whether earlier attempts at the board, and help with them, count against this one.
    pub fn counts_attempts(self) -> bool {
        self.policy().attempts != Attempts::Unlimited
    }
}
