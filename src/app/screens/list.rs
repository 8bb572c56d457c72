use super::{Batch, Selection};
use crate::{
    app::context::Context,
    play::Mode,
    records::{RecordStore, Snapshot},
    text::Phrase,
};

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
    /// The deletions that can be undone, for as long as the page is open. The latest is last.
    deleted: Vec<Snapshot>,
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

    pub fn can_restore(&self) -> bool {
        !self.deleted.is_empty()
    }

    pub(in crate::app) fn show_mode(&mut self, mode: Option<Mode>) {
        self.shown_mode = mode;
    }

    /// For when another tab's list takes this one's place.
    pub(super) fn turn_page(&mut self) {
        (self.extra_rows, self.is_deleting) = (0, false);
    }

    pub(in crate::app) fn delete_many(
        &mut self,
        selection: &Selection,
        records: &mut RecordStore,
        cx: &mut Context,
    ) {
        self.note_deletion(records.delete(&|record| selection.has(record), cx.now.date_ms), cx);
    }

    pub(in crate::app) fn handle(
        &mut self,
        intent: ListIntent,
        records: &mut RecordStore,
        cx: &mut Context,
    ) {
        match intent {
            ListIntent::ShowMode(mode) => {
                self.show_mode(mode);
                self.turn_page();
            }
            ListIntent::ShowMore => self.extra_rows += MORE_ROWS,
            ListIntent::ToggleDeleting => self.is_deleting = !self.is_deleting,
            ListIntent::Delete(id) if records.record(id).is_some() => {
                self.note_deletion(records.delete(&|record| record.id == id, cx.now.date_ms), cx);
            }
            ListIntent::Delete(_) | ListIntent::DeleteMany(_) => {}
            ListIntent::Restore => {
                if let Some(snapshot) = self.deleted.pop() {
                    records.restore(snapshot);
                    cx.announce(Phrase::Restored, &[]);
                }
            }
        }
    }

    pub(in crate::app) fn note_deletion(&mut self, before: Snapshot, cx: &mut Context) {
        self.deleted.push(before);
        cx.announce(Phrase::Deleted, &[]);
    }
}
