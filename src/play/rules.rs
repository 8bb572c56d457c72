use super::Series;
use crate::{
    named::{Named, named_enum},
    prelude::*,
    puzzle::{Deal, Size, Target},
};

named_enum! {
    Variant {
        Standard = "standard",
        /// Numbers and colours vanish at the first move.
        Blind = "blind",
        /// A picture, with numbers only on the tiles that look alike.
        Picture = "picture",
        /// Fewest moves: there is no clock, and moves that are taken back do not count.
        Fewest = "fewest",
    }
}

/// What results must share to be compared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mode {
    /// The size of the first board.
    pub size: Size,
    pub deal: Deal,
    pub variant: Variant,
    pub series: Series,
}

impl Mode {
    /// What a newcomer is dealt on the game's own page.
    pub const STARTER: Self = Self {
        size: Size::THREE_BY_THREE,
        deal: Deal::Easy,
        variant: Variant::Standard,
        series: Series::Single,
    };

    pub fn is_timed(self) -> bool {
        self.variant != Variant::Fewest
    }

    /// Whether it is one board with numbers and a clock, and so has only the rule that everyone knows.
    pub fn is_plain(self) -> bool {
        (self.variant, self.series) == (Variant::Standard, Series::Single)
    }

    /// As it is for someone who receives a puzzle, who did not choose its difficulty.
    #[must_use]
    pub fn shared(self) -> Self {
        Self { deal: Deal::default(), ..self }
    }

    /// What New deals after a game of this mode: the same if that was dealt, or else the usual mode
    /// at its size.
    #[must_use]
    pub fn next(self, was_dealt: bool, usual: Self) -> Self {
        if was_dealt { self } else { Self { size: self.size, ..usual } }
    }

    /// Such as `4x4 shuffle standard single`, for the value of a button.
    pub fn to_text(self) -> String {
        format!("{} {} {} {}", self.size, self.deal.name(), self.variant.name(), self.series.name())
    }

    pub fn from_text(text: &str) -> Option<Self> {
        let mut parts = text.split(' ');
        Some(Self {
            size: parts.next()?.parse().ok()?,
            deal: Deal::from_name(parts.next()?)?,
            variant: Variant::from_name(parts.next()?)?,
            series: parts.next().map_or(Some(Series::Single), |name| Series::parse(name).ok())?,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub mode: Mode,
    /// It applies to each board.
    pub target: Target,
}
