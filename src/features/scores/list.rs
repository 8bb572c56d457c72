use crate::play::Mode;

const FIRST_ROWS: usize = 10;
pub const MORE_ROWS: usize = 50;

/// The open tab's list of results.
#[derive(Default)]
pub struct List {
    pub(super) extra_rows: usize,
    pub(super) is_deleting: bool,
    /// The mode that is listed instead of the game's own.
    pub(super) shown_mode: Option<Mode>,
}

impl List {
    pub fn row_limit(&self) -> usize {
        FIRST_ROWS + self.extra_rows
    }

    pub fn is_deleting(&self) -> bool {
        self.is_deleting
    }
}
