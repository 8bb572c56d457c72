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
        /// Written out by someone, as in the `board` attribute.
        Given = "given",
    }
}

/// What results must share to be compared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mode {
    pub size: Size,
    pub deal: Deal,
    pub variant: Variant,
}
