//! The lists of results, deleting from them, and undoing that.

use super::App;
use crate::{
    app::{
        screens::{Dialog, ListIntent},
        undo::Undoable,
    },
    records::Record,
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
            ListIntent::Restore => self.undo(Undoable::Deletion),
        }
    }

    pub(super) fn undo(&mut self, kind: Undoable) {
        self.undo_history.undo(kind, &mut self.records, &self.cx.words);
        self.reopen_games();
        self.show_records();
    }

    fn delete(&mut self, doomed: &impl Fn(&Record) -> bool) {
        self.host.note_players_choice();
        self.records.delete(doomed);
        self.undo_history.report(Undoable::Deletion, &self.records, &self.cx.words);
        self.show_records();
    }
}
