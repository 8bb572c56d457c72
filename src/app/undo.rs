//! The deletions, merges and removals that can be undone, for as long as the page is open.

use super::context::Context;
use crate::{
    records::{RecordStore, Snapshot},
    text::{Catalogue, Phrase},
};

/// Each has its own Undo button, in the place where it was done.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Undoable {
    Deletion,
    PlayerChange,
}

struct Step {
    kind: Undoable,
    /// What was done, and the name that this phrase speaks of.
    report: (Phrase, String),
    before: Snapshot,
}

/// The latest step is last. A step is passed over while a later one has removed its player.
#[derive(Default)]
pub struct UndoHistory(Vec<Step>);

impl UndoHistory {
    pub fn can_undo(&self, kind: Undoable, records: &RecordStore) -> bool {
        self.next(kind, records).is_some()
    }

    /// What Undo would take back.
    pub fn report(
        &self,
        kind: Undoable,
        records: &RecordStore,
        words: &Catalogue,
    ) -> Option<String> {
        let (phrase, name) = &self.0[self.next(kind, records)?].report;
        Some(words.fill(*phrase, &[name]))
    }

    pub(super) fn add_deletion(&mut self, before: Snapshot, cx: &mut Context) {
        let report = (Phrase::Deleted, String::new());
        self.0.push(Step { kind: Undoable::Deletion, report, before });
        cx.announce(Phrase::Deleted, &[]);
    }

    pub(super) fn add_player_change(&mut self, report: (Phrase, String), before: Snapshot) {
        self.0.push(Step { kind: Undoable::PlayerChange, report, before });
    }

    pub(super) fn undo(&mut self, kind: Undoable, records: &mut RecordStore, cx: &mut Context) {
        if let Some(index) = self.next(kind, records) {
            records.restore(self.0.remove(index).before);
            cx.announce(Phrase::Restored, &[]);
        }
    }

    fn next(&self, kind: Undoable, records: &RecordStore) -> Option<usize> {
        self.0.iter().rposition(|step| step.kind == kind && records.can_restore(&step.before))
    }
}
