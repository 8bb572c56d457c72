use crate::{
    named::{Named, named_enum},
    puzzle::{Deal, MIN_SIDE, Size, Target},
};

const MAX_BOARDS: u8 = 100;

named_enum! {
    Variant {
        Standard = "standard",
        /// Numbers and colours vanish at the first move.
        Blind = "blind",
        /// A picture, with numbers only on the tiles that look alike.
        Picture = "picture",
    }
}

/// Which boards are solved in turn, on one clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Series {
    #[default]
    Single,
    /// This many boards of one size.
    Marathon(u8),
    /// Each board is a row and a column smaller than the one before, down to 2×2.
    Relay,
}

impl Series {
    /// The size of each board, given that of the first.
    pub fn sizes(self, first: Size) -> Vec<Size> {
        let smaller = |size: &Size| {
            let side = |side: usize| (side - 1).max(MIN_SIDE);
            Size::new(side(size.width()), side(size.height())).ok().filter(|next| next != size)
        };
        match self {
            Self::Single => vec![first],
            Self::Marathon(count) => vec![first; count.clamp(1, MAX_BOARDS).into()],
            Self::Relay => std::iter::successors(Some(first), smaller).collect(),
        }
    }
}

/// What results must share to be compared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mode {
    /// Of the first board.
    pub size: Size,
    pub deal: Deal,
    pub variant: Variant,
    pub series: Series,
}

impl Mode {
    /// Such as `4x4 shuffle standard`, for the value of a button.
    pub fn to_text(self) -> String {
        format!("{} {} {}", self.size, self.deal.name(), self.variant.name())
    }

    pub fn from_text(text: &str) -> Option<Self> {
        let (size, rest) = text.split_once(' ')?;
        let (deal, variant) = rest.split_once(' ')?;
        let (deal, variant) = (Deal::from_name(deal)?, Variant::from_name(variant)?);
        Some(Self { size: size.parse().ok()?, deal, variant, series: Series::Single })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub mode: Mode,
    /// It applies to each board.
    pub target: Target,
}
