//! When looking at a solution would be help with a game that is still to be played.

use crate::features::prelude::*;

/// Whether a review of these boards shows the way on from one that the game on the board has.
pub fn is_helped_by(app: &App, setup: &Setup) -> bool {
    let attempt = app.attempt();
    let mut own = attempt.setup().boards().iter().chain([attempt.board()]);
    !attempt.is_solved() && own.any(|board| setup.boards().contains(board))
}

/// Whether the player has these boards in play or waiting, and so far without help.
pub fn is_yet_to_solve(app: &App, setup: &Setup) -> bool {
    let board = fingerprint(setup);
    let is_waiting =
        |head: &&SavedHead| head.record.fingerprint == board && !head.record.is_assisted;
    (is_helped_by(app, setup) && !app.attempt().is_assisted())
        || app.games.waiting(&app.records).iter().any(is_waiting)
}

/// Whether reviewing this result would be the player's first help with a board that they are
/// playing, or may well want to, as it was not dealt at random.
pub fn is_spoiled_by_review(app: &App, id: u64) -> bool {
    let records = &app.records;
    let Some(&Record { fingerprint, source, .. }) = records.record(id) else { return false };
    let has_solved_it = records.wins(app.game().owner).any(|win| win.fingerprint == fingerprint);
    if app.game().fingerprint() == fingerprint {
        return !app.attempt().is_assisted() && (app.attempt().is_under_way() || !has_solved_it);
    }
    let waiting = app.games.waiting(&app.records);
    let is_waiting = waiting.iter().any(|head| head.record.fingerprint == fingerprint);
    (is_waiting || !(source.is_dealt() || has_solved_it))
        && !records.has_ever_had_help(app.game().owner, fingerprint)
}
