use crate::{
    named::named_enum,
    puzzle::{Deal, Size},
};

named_enum! {
    Variant {
        Standard = "standard",
        /// Numbers and colours vanish at the first move.
        Blind = "blind",
    }
}

named_enum! {
    /// Where a game's board came from. Only a fresh one ranks in its mode.
    Origin {
        /// The first attempt at a new deal.
        Fresh = "fresh",
        Retry = "retry",
        /// Asked for by a link or an attribute. It resumes only when it is asked for again.
        Given = "given",
        /// A particular board that the player picked, as by pasting it.
        Chosen = "chosen",
        /// The first attempt at a daily board.
        Daily = "daily",
        /// Someone else's game, from their link.
        Friend = "friend",
    }
}

impl Origin {
    /// The origin of a further attempt at the same board.
    #[must_use]
    pub fn retried(self) -> Self {
        match self {
            Self::Fresh => Self::Retry,
            Self::Daily => Self::Chosen,
            origin => origin,
        }
    }

    /// Whether the board was dealt in the player's own mode.
    pub fn is_dealt(self) -> bool {
        matches!(self, Self::Fresh | Self::Retry)
    }
}

/// What results must share to be compared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mode {
    pub size: Size,
    pub deal: Deal,
    pub variant: Variant,
}
