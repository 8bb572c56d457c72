use super::{
    Lists,
    batch::Batch,
    list_mode, of,
    state::{DELETE_DIALOG, List, MORE_ROWS, listed_mode, selection},
};
use crate::{
    features::{
        prelude::*,
        undo::{self, Undoable},
    },
    shell::Replacement,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListIntent {
    /// List this mode, or with `None` the table of the game on the board.
    ShowMode(Option<Mode>),
    ShowMore,
    ToggleDeleting,
    Delete(u64),
    /// Open the dialog that deletes many results at once.
    ChooseBatch,
    DeleteMany(Batch),
    /// Undo the latest deletion.
    Restore,
    /// The present player's, instead of any that is under way.
    StartSession,
    EndSession,
}

pub fn parse(control: Control) -> Option<AnyIntent> {
    Some(Box::new(match control.name {
        "list-mode" => ListIntent::ShowMode(Mode::from_text(control.value)),
        "show-more" => ListIntent::ShowMore,
        "toggle-deleting" => ListIntent::ToggleDeleting,
        "delete" => ListIntent::Delete(control.number()?),
        "open" if control.value == DELETE_DIALOG => ListIntent::ChooseBatch,
        "delete-many" => ListIntent::DeleteMany(control.choice()?),
        "restore" => ListIntent::Restore,
        "new-session" => ListIntent::StartSession,
        "end-session" => ListIntent::EndSession,
        _ => return None,
    }))
}

impl Intent for ListIntent {
    fn handle(self: Box<Self>, app: &mut App) {
        let (player, list) = (app.player(), &mut app.states.get_mut::<Lists>().list);
        match *self {
            Self::ShowMode(shown_mode) => *list = List { shown_mode, ..List::default() },
            Self::ShowMore => list.extra_rows += MORE_ROWS,
            Self::ToggleDeleting => list.is_deleting = !list.is_deleting,
            Self::Delete(id) => delete_result(app, UndoAction::Deletion, id),
            Self::ChooseBatch => app.open_dialog(DELETE_DIALOG),
            Self::DeleteMany(batch) => {
                if app.screens.dialog() == Some(DELETE_DIALOG) {
                    let selection = selection(app, batch);
                    app.close_dialog();
                    delete(app, UndoAction::Deletion, &|record| selection.has(record));
                }
            }
            Self::Restore => restore(app),
            Self::StartSession => {
                app.records.start_session(player, app.cx.now.date_ms);
                app.cx.announce(Phrase::SaySessionStarted, &[]);
            }
            Self::EndSession => {
                app.records.end_session(player);
                app.cx.announce(Phrase::SaySessionEnded, &[]);
            }
        }
    }

    fn wait(&self, app: &mut App) -> Option<Wait> {
        let only_shows = matches!(
            self,
            Self::ShowMode(_) | Self::ShowMore | Self::ToggleDeleting | Self::Restore
        );
        app.wait_for_records().filter(|_| !only_shows)
    }
}

pub fn on_event(app: &mut App, event: Event) {
    match event {
        Event::Replaced(Replacement::Game) | Event::Won => list_mode(app, None),
        Event::TabOpened(tab) if tab != Tab::REPORT => {
            let list = &mut app.get_mut::<Lists>().list;
            *list = List {
                shown_mode: list.shown_mode.filter(|_| tab != Tab::PLAY),
                ..List::default()
            };
        }
        _ => {}
    }
}

/// Does nothing if the result is another player's. `action` says which Undo button brings it back.
pub fn delete_result(app: &mut App, action: UndoAction, id: u64) {
    if app.records.record(id).is_some_and(|it| of(app).may_delete(it)) {
        delete(app, action, &|record| record.id == id);
    }
}

fn delete(app: &mut App, action: UndoAction, is_doomed: &dyn Fn(&Record) -> bool) {
    app.host.forget_fallback();
    app.publish(Event::Deleting(is_doomed));
    app.records.delete(action, is_doomed);
    undo::report_change(app);
    app.on_records_changed();
}

/// Days may have passed, so the list turns to the mode that the results have come back to.
fn restore(app: &mut App) {
    let kind = Undoable::Deletion(UndoAction::Deletion, app.player());
    let first = undo::next_step(app, kind).and_then(|step| Some(step.deleted.first()?.0));
    undo::take_back(app, kind, |_, _, _| false);
    let back = first.and_then(|id| app.records.record(id)).filter(|it| it.source.is_dealt());
    if let Some(mode) = back.map(|record| record.mode).filter(|&it| it != listed_mode(app)) {
        list_mode(app, Some(mode));
    }
}
