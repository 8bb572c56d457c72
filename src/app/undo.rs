//! Telling of deletions, merges and removals, and undoing them.

use super::{Effect, Redraw, context::Context};
use crate::{
    records::{Action, PlayerId, RecordStore, Roster, UndoStep},
    text::{Catalogue, Phrase},
};

/// Each has its own Undo button, in the place where it was done.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Undoable {
    /// Either kind of deletion, unless it was of another player's results than this one's.
    Deletion(Action, PlayerId),
    PlayerChange,
}

impl Undoable {
    fn includes(self, step: &UndoStep, roster: &Roster) -> bool {
        match self {
            Self::Deletion(action, player) => {
                let is_own = |&owner: &PlayerId| roster.resolve(owner) == player;
                step.action == action && step.needed_players.iter().all(is_own)
            }
            Self::PlayerChange => matches!(step.action, Action::Merge | Action::Removal),
        }
    }
}

/// The screen says that a change is done only when the store has saved it.
#[derive(Default)]
pub struct UndoHistory {
    /// What to say then.
    unsaid: Option<String>,
}

impl UndoHistory {
    /// What Undo would take back.
    pub fn next<'a>(&self, kind: Undoable, records: &'a RecordStore) -> Option<&'a UndoStep> {
        // A store that is full has its own warning, and the change can be undone meanwhile.
        let is_saving = self.unsaid.is_some() && !records.store().is_full();
        records
            .undo_steps()
            .find(|step| kind.includes(step, records.roster()))
            .filter(|_| !is_saving)
    }

    /// For a change that has just been made.
    pub(super) fn report(&mut self, records: &RecordStore, words: &Catalogue) {
        self.unsaid = records.undo_steps().next().map(|step| describe(step, words));
    }

    pub(super) fn undo(&mut self, kind: Undoable, records: &mut RecordStore, words: &Catalogue) {
        if self.next(kind, records).map(|step| step.number).is_some_and(|it| records.undo(it)) {
            self.unsaid = Some(words.say(Phrase::Restored).into());
        }
    }

    pub(super) fn follow_store(&mut self, records: &RecordStore, cx: &mut Context) {
        if let Some(report) = self.unsaid.take_if(|_| records.store().is_saved()) {
            cx.emit(Effect::Announce(report));
            cx.redraw(Redraw::Everything);
        }
    }
}

pub fn describe(step: &UndoStep, words: &Catalogue) -> String {
    let phrase = match step.action {
        Action::Deletion | Action::ContestDeletion => Phrase::Deleted,
        Action::Merge => Phrase::Merged,
        Action::Removal => Phrase::Removed,
    };
    words.fill(phrase, &[&step.name])
}
