//! Telling of deletions, merges and removals once they are saved, and undoing them.

use crate::{
    features::prelude::*,
    game::{Roster, UndoStep},
};

pub const FEATURE: Feature = Feature { state: default_state::<Unsaid>, on_event, ..Feature::EMPTY };

/// Each has its own Undo button, in the place where it was done.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Undoable {
    /// Either kind of deletion, unless it was of another player's results than this one's.
    Deletion(UndoAction, PlayerId),
    PlayerChange,
}

impl Undoable {
    fn includes(self, step: &UndoStep, roster: &Roster) -> bool {
        match self {
            Self::Deletion(action, player) => {
                let is_own = |&owner: &PlayerId| roster.resolve(owner) == player;
                step.action == action && step.needed_players.iter().all(is_own)
            }
            Self::PlayerChange => matches!(step.action, UndoAction::Merge | UndoAction::Removal),
        }
    }
}

/// What to announce when the store has saved the latest change.
#[derive(Default)]
struct Unsaid(Option<String>);

/// What Undo would take back.
pub fn next_step(app: &App, kind: Undoable) -> Option<&UndoStep> {
    // A store that is full has its own warning, and the change can be undone meanwhile.
    let is_saving = app.get::<Unsaid>().0.is_some() && !app.records.store().is_full();
    app.records
        .undo_steps()
        .find(|step| kind.includes(step, app.records.roster()))
        .filter(|_| !is_saving)
}

/// For a change that has just been made.
pub fn report_change(app: &mut App) {
    let report = app.records.undo_steps().next().map(|step| describe(step, app.words()));
    announce_when_saved(app, report);
}

/// `merge` is as for [`RecordStore::undo`].
pub fn take_back(app: &mut App, kind: Undoable, merge: fn(&mut RecordStore, &str, &str) -> bool) {
    if next_step(app, kind).map(|step| step.number).is_some_and(|it| app.records.undo(it, merge)) {
        announce_when_saved(app, Some(app.words().say(Phrase::Restored).into()));
    }
    app.reload_games();
}

pub fn describe(step: &UndoStep, words: &Catalogue) -> String {
    let phrase = match step.action {
        UndoAction::Deletion | UndoAction::EntryDeletion => Phrase::Deleted,
        UndoAction::Merge => Phrase::Merged,
        UndoAction::Removal => Phrase::Removed,
    };
    words.fill(phrase, &[&step.name])
}

fn announce_when_saved(app: &mut App, report: Option<String>) {
    app.get_mut::<Unsaid>().0 = report;
    // The change may have turned out to write nothing.
    app.later(announce_if_saved);
}

fn announce_if_saved(app: &mut App) {
    if let Some(report) =
        app.states.get_mut::<Unsaid>().0.take_if(|_| app.records.store().is_saved())
    {
        app.cx.emit(Effect::Announce(report));
        app.cx.redraw(Redraw::Everything);
    }
}

fn on_event(app: &mut App, event: Event) {
    if let Event::StoreChanged = event {
        announce_if_saved(app);
    }
}
