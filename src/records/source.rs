use super::{ContestId, Daily};
use crate::{
    named::named_enum,
    play::{Exercise, Level},
};

named_enum! {
    /// Where a game's board came from. Only a fresh one ranks in its mode.
    Origin {
        /// The first attempt at a new deal.
        Fresh = "fresh",
        /// A later attempt at a deal.
        Retry = "retry",
        /// Asked for by a link or an attribute. A page opens it only when it is asked for again.
        Given = "given",
        /// A particular board that the player picked, as by pasting it.
        Chosen = "chosen",
        /// The first attempt at a daily board.
        Daily = "daily",
    }
}

/// How a player came to an attempt, which decides where it counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Source {
    pub origin: Origin,
    /// Whether the player had made an attempt at the same board before.
    pub is_repeat: bool,
    /// The daily that the board is, on later attempts too.
    pub daily: Option<Daily>,
    /// The level or drill that it is.
    pub exercise: Option<Exercise>,
    /// The contest that it is an entry to.
    pub contest: Option<ContestId>,
}

impl Source {
    pub fn first(origin: Origin) -> Self {
        Self { origin, ..Self::default() }
    }

    pub fn daily(daily: Daily) -> Self {
        Self { daily: Some(daily), ..Self::first(Origin::Daily) }
    }

    /// For a daily that is played after its day.
    pub fn practice(daily: Daily) -> Self {
        Self { daily: Some(daily), ..Self::first(Origin::Chosen) }
    }

    pub fn exercise(exercise: Exercise) -> Self {
        Self { exercise: Some(exercise), ..Self::first(Origin::Chosen) }
    }

    pub fn entry(contest: ContestId) -> Self {
        Self { contest: Some(contest), ..Self::first(Origin::Chosen) }
    }

    pub fn level(self) -> Option<Level> {
        self.exercise?.level()
    }

    /// The source of a further attempt at the same board.
    #[must_use]
    pub fn repeated(self) -> Self {
        let origin = match self.origin {
            Origin::Fresh => Origin::Retry,
            Origin::Daily => Origin::Chosen,
            origin => origin,
        };
        Self { origin, is_repeat: true, ..self }
    }

    /// Whether the board was dealt in the player's own mode.
    pub fn is_dealt(self) -> bool {
        matches!(self.origin, Origin::Fresh | Origin::Retry)
    }
}
