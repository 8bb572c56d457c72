use crate::{
    app::context::Context,
    records::{RecordStore, Snapshot},
    text::Phrase,
};

const FIRST_ROWS: usize = 10;
const MORE_ROWS: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListIntent {
    ShowMore,
    ToggleDeleting,
    Delete(u64),
    /// Undo the latest deletion.
    Restore,
}

/// The open tab's list of results.
#[derive(Default)]
pub struct List {
    extra_rows: usize,
    is_deleting: bool,
    /// The deletions that can still be undone, latest last.
    deleted: Vec<Snapshot>,
}

impl List {
    pub fn row_limit(&self) -> usize {
        FIRST_ROWS + self.extra_rows
    }

    pub fn is_deleting(&self) -> bool {
        self.is_deleting
    }

    pub fn can_restore(&self) -> bool {
        !self.deleted.is_empty()
    }

    pub(in crate::app) fn handle(
        &mut self,
        intent: ListIntent,
        records: &mut RecordStore,
        cx: &mut Context,
    ) {
        match intent {
            ListIntent::ShowMore => self.extra_rows += MORE_ROWS,
            ListIntent::ToggleDeleting => {
                self.is_deleting = !self.is_deleting;
                self.deleted.clear();
            }
            ListIntent::Delete(id) => {
                self.deleted.extend(records.delete(id));
                cx.announce(Phrase::Deleted, &[]);
            }
            ListIntent::Restore => {
                if let Some(snapshot) = self.deleted.pop() {
                    records.restore(snapshot);
                    cx.announce(Phrase::Restored, &[]);
                }
            }
        }
    }
}
