//! Choosing a game from a dialog or a list.

use crate::{
    named::named_enum,
    play::{Mode, Series, Variant},
    puzzle::{self, Deal, Size},
};

const USUAL_MARATHON: u8 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChooserIntent {
    /// Changes only the open dialog, as the next four do.
    Deal(Deal),
    Variant(Variant),
    Format(Format),
    /// Of a marathon.
    BoardCount(u8),
    TypedSize(Size),
    /// Play the dialog's mode at a button's size.
    Size(Size),
    /// The same, at the size that was read from its fields.
    Start(Result<Size, puzzle::Error>),
    /// Play a mode that the guide has suggested.
    Mode(Mode),
    /// Play a board that is this many cells wider and taller.
    Resize(isize),
    /// Take up the friend's result with this id.
    Race(u64),
    Paste(String),
    /// With no dialog open, so it may be a slip of the hand.
    PasteOnBoard(String),
    /// The page's URL has a group's link.
    OpenGroupLink,
}

impl ChooserIntent {
    /// Makes a choice in the open dialog's mode.
    pub(super) fn apply_to(&self, mode: &mut Mode) {
        match *self {
            Self::Deal(deal) => mode.deal = deal,
            Self::Variant(variant) => mode.variant = variant,
            Self::Format(format) => format.apply_to(mode),
            Self::BoardCount(count) => {
                Format::Marathon.apply_to(mode);
                mode.series = Series::Marathon(count);
            }
            Self::TypedSize(size) => mode.size = size,
            _ => {}
        }
    }
}

named_enum! {
    /// The dialog offers a series and fewest moves as one choice, as they cannot go together.
    Format { Single = "single", Marathon = "marathon", Relay = "relay", Fewest = "fewest" }
}

impl Format {
    pub fn of(mode: Mode) -> Self {
        match mode.series {
            Series::Marathon(_) => Self::Marathon,
            Series::Relay => Self::Relay,
            Series::Single if mode.is_timed() => Self::Single,
            Series::Single => Self::Fewest,
        }
    }

    fn apply_to(self, mode: &mut Mode) {
        let timed = if mode.is_timed() { mode.variant } else { Variant::Standard };
        (mode.series, mode.variant) = match self {
            Self::Single => (Series::Single, timed),
            Self::Marathon => (Series::Marathon(USUAL_MARATHON), timed),
            Self::Relay => (Series::Relay, timed),
            Self::Fewest => (Series::Single, Variant::Fewest),
        };
    }
}
