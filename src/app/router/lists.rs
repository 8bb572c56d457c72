//! The lists of results, deleting from them, and undoing that.

use super::App;
use crate::{
    app::{
        screens::{Dialog, ListIntent, Tab},
        undo::Undoable,
    },
    records::{Action, Record},
};

impl App {
    pub(super) fn list_intent(&mut self, intent: ListIntent) {
        match intent {
            ListIntent::ShowMode(mode) => {
                self.screens.list_mut().show_mode(mode);
                self.screens.list_mut().turn_page();
            }
            ListIntent::ShowMore => self.screens.list_mut().show_more(),
            ListIntent::ToggleDeleting => self.screens.list_mut().toggle_deleting(),
            ListIntent::Delete(id) => {
                if self.records.record(id).is_some_and(|it| self.scores().may_delete(it)) {
                    self.delete(&|record| record.id == id);
                }
            }
            ListIntent::DeleteMany(batch) => {
                if self.screens.dialog() == Some(Dialog::Delete) {
                    let selection = self.selection(batch);
                    self.close_dialog();
                    self.delete(&|record| selection.has(record));
                }
            }
            ListIntent::Restore => self.restore(),
        }
    }

    pub(super) fn undo(&mut self, kind: Undoable) {
        self.undo_history.undo(kind, &mut self.records, &self.cx.words);
        self.reopen_games();
        self.show_records();
    }

    /// The kind of deletion that the list on show makes, and undoes.
    pub(super) fn deletion_here(&self) -> Action {
        let is_contests = matches!(self.screens.tab(), Tab::Contests | Tab::Contest);
        if is_contests { Action::ContestDeletion } else { Action::Deletion }
    }

    /// Days may have passed, so the list turns to the mode that the results have come back to.
    fn restore(&mut self) {
        let first = self.next_deletion().and_then(|step| Some(step.deleted.first()?.0));
        self.undo(Undoable::Deletion(self.deletion_here(), self.player()));
        let back = first.and_then(|id| self.records.record(id)).filter(|it| it.source.is_dealt());
        if let Some(mode) = back.map(|record| record.mode).filter(|&it| it != self.listed_mode()) {
            self.screens.list_mut().show_mode(Some(mode));
        }
    }

    fn delete(&mut self, doomed: &impl Fn(&Record) -> bool) {
        self.host.note_players_choice();
        self.records.delete(self.deletion_here(), doomed);
        self.undo_history.report(&self.records, &self.cx.words);
        self.show_records();
    }
}
