use super::Batch;
use crate::play::Mode;

const FIRST_ROWS: usize = 10;
const MORE_ROWS: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListIntent {
    /// List this mode, or with `None` the table of the game on the board.
    ShowMode(Option<Mode>),
    ShowMore,
    ToggleDeleting,
    Delete(u64),
    DeleteMany(Batch),
    /// Undo the latest deletion.
    Restore,
}

/// The open tab's list of results.
#[derive(Default)]
pub struct List {
    extra_rows: usize,
    is_deleting: bool,
    shown_mode: Option<Mode>,
}

impl List {
    pub fn row_limit(&self) -> usize {
        FIRST_ROWS + self.extra_rows
    }

    pub fn is_deleting(&self) -> bool {
        self.is_deleting
    }

    /// The mode that is listed in place of the game's own.
    pub fn shown_mode(&self) -> Option<Mode> {
        self.shown_mode
    }

    pub(in crate::app) fn show_mode(&mut self, mode: Option<Mode>) {
        self.shown_mode = mode;
    }

    pub(in crate::app) fn show_more(&mut self) {
        self.extra_rows += MORE_ROWS;
    }

    pub(in crate::app) fn toggle_deleting(&mut self) {
        self.is_deleting = !self.is_deleting;
    }

    /// For when another list takes this one's place.
    pub(in crate::app) fn turn_page(&mut self) {
        (self.extra_rows, self.is_deleting) = (0, false);
    }
}
