use crate::{
    named::named_enum,
    puzzle::{Deal, MIN_SIDE, Size, Target},
};

const MAX_BOARDS: u8 = 100;

named_enum! {
    Variant {
        Standard = "standard",
        /// Numbers and colours vanish at the first move.
        Blind = "blind",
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub mode: Mode,
    /// It applies to each board.
    pub target: Target,
}
