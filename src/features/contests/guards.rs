//! What Share, Review and Delete mean where a contest is concerned.

use super::{
    CONTEST_TAB, CONTESTS_TAB, ContestView, Contests,
    contest::ContestId,
    intents::is_under_way,
    poster::open_poster,
    state::{Poster, show_contest},
    storage,
};
use crate::features::{
    help::HelpIntent,
    prelude::*,
    scores::{self, ListIntent},
    sharing::ShareIntent,
    undo::{self, Undoable},
};

pub fn intercept(app: &mut App, intent: &dyn Intent) -> bool {
    let has_own_list = matches!(app.screens.tab(), CONTESTS_TAB | CONTEST_TAB);
    match (intent.get(), intent.get(), intent.get()) {
        (Some(ShareIntent::Open), ..) => return share(app),
        (_, Some(&HelpIntent::Review(Some(result))), _) => return guard_review(app, result),
        (.., Some(&ListIntent::Delete(id))) if has_own_list => {
            let shown = app.get::<Contests>().shown;
            if shown.is_some_and(|it| storage::delete_given_up(&mut app.records, it, id)) {
                undo::report_change(app);
            } else {
                scores::delete_result(app, UndoAction::EntryDeletion, id);
            }
        }
        (.., Some(ListIntent::Restore)) if has_own_list => {
            undo::take_back(
                app,
                Undoable::Deletion(UndoAction::EntryDeletion, app.player()),
                storage::merge_earlier,
            );
        }
        _ => return false,
    }
    true
}

pub fn on_event(app: &mut App, event: Event) {
    if let Event::Deleting(is_doomed) = event {
        storage::record_deleted_entries(&mut app.records, is_doomed);
    }
}

/// Shares the contest on show, unless a game that has begun is in view beside it. An entry's boards
/// stay secret, so from there it leads to the contest, which has a message for the result.
fn share(app: &mut App) -> bool {
    let entered = ContestId::played_in(app.game().source);
    let is_subject = app.screens.tab() == CONTEST_TAB
        && (app.screens.hides_board() || app.attempt().steps().is_empty())
        && (entered.is_none() || app.attempt().is_solved());
    if let Some(contest) = ContestView::shown(app).filter(|_| is_subject) {
        let has_others = contest.has_others(&contest.standings());
        open_poster(
            app,
            if has_others { Poster::Podium(app.cx.now.date_ms) } else { Poster::Invitation },
        );
        return true;
    }
    entered.filter(|_| !app.screens.has_overlay).map(|id| show_contest(app, id)).is_some()
}

/// An entrant must finish before they see anyone's solution. The organiser has nothing to spoil.
pub fn guard_review(app: &mut App, result: u64) -> bool {
    let Some(id) = app.records.record(result).and_then(|it| ContestId::played_in(it.source)) else {
        return false;
    };
    if is_under_way(app, id) {
        app.notify(Phrase::FinishEntryFirst);
    } else if storage::load(&app.records, id).is_some_and(|it| it.is_organised_here) {
        app.send(HelpIntent::ReviewAnyway(result).into());
    } else {
        return false;
    }
    true
}
