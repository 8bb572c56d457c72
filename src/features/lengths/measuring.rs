//! Which of the player's own wins are measured.

use super::{
    Lengths, QUICK_SEARCH_MS, Search, measure,
    searches::{cancel, is_open, on_reply, on_solver_failure},
};
use crate::features::prelude::*;

/// On a larger board, what the solver finds in a second is no measure of anything.
pub const LARGEST_AREA: usize = 25;
/// Enough for a slow phone to prove most 4×4 boards.
const RANKING_SEARCH_MS: f64 = 3000.0;

/// The length that the win on the board is compared with.
pub fn of_win(app: &App) -> Option<BestLength> {
    let found = app.get::<Lengths>().of_win.filter(|it| it.0 == app.game().id).and_then(|it| it.1);
    found.or_else(|| ranked_result(app)?.best_length)
}

/// Whether the win on the board cannot rank until its length is found.
pub fn is_awaited(app: &App) -> bool {
    ranked_result(app).is_some_and(Record::awaits_length)
}

/// For a feature that measures its own games.
pub fn set_for_win(app: &mut App, id: u64, length: BestLength) {
    app.get_mut::<Lengths>().of_win = Some((id, Some(length)));
}

pub fn on_event(app: &mut App, event: Event) {
    match event {
        Event::Opened(_)
        | Event::Won
        | Event::Replaced(_)
        | Event::Configured(_)
        | Event::RecordsChanged => app.later(measure_all),
        Event::TryAgain => {
            let lengths = app.get_mut::<Lengths>();
            lengths.bookmark = Bookmark::default();
            lengths.unmeasured.clear();
            lengths.of_win.take_if(|it| it.1.is_none());
            app.later(measure_all);
        }
        Event::SolverReplied(reply) => on_reply(app, reply),
        Event::SolverFailed => {
            app.get_mut::<Lengths>().unmeasured.clear();
            on_solver_failure(app);
        }
        _ => {}
    }
}

/// The stored result of the win on the board, if that ranks by its length.
fn ranked_result(app: &App) -> Option<&Record> {
    let is_ranked = !app.is_compact() && app.game().record(app.cx.now).awaits_length();
    is_ranked.then(|| app.records.all().iter().rfind(|it| it.id == app.game().id))?
}

fn measure_all(app: &mut App) {
    measure_win(app);
    // A compact game lists no results.
    if !app.is_compact() {
        measure_results(app);
    }
}

fn measure_win(app: &mut App) {
    if let Some((id, _)) =
        app.states.get_mut::<Lengths>().of_win.take_if(|it| it.0 != app.games.game().id)
    {
        cancel(app, id);
    }
    let (game, setup) = (app.game(), app.attempt().setup());
    let is_plain_win = game.attempt.is_solved() && game.source.occasion.is_none();
    let is_small = setup.is_one_whole_board() && setup.mode().size.area() <= LARGEST_AREA;
    if is_plain_win
        && is_small
        && !game.record(app.cx.now).awaits_length()
        && app.get::<Lengths>().of_win.is_none()
    {
        let (id, board) = (game.id, setup.start().clone());
        app.get_mut::<Lengths>().of_win = Some((id, None));
        measure(
            app,
            &board,
            Search { id, limit_ms: QUICK_SEARCH_MS, is_needed: false, on_found: set_for_win },
        );
    }
}

/// One at a time. It also takes up results whose page was closed before the solver had answered.
fn measure_results(app: &mut App) {
    if app.get::<Lengths>().unmeasured.last().is_some_and(|&id| is_open(app, id)) {
        return;
    }
    let Lengths { bookmark, unmeasured, .. } = app.states.get_mut();
    let start = app.records.advance_bookmark(bookmark).unwrap_or_else(|| {
        unmeasured.clear();
        0
    });
    unmeasured
        .extend(app.records.all()[start..].iter().filter(|it| it.awaits_length()).map(|it| it.id));
    while let Some(&id) = unmeasured.last() {
        if let Some(attempt) = app.records.replay(id) {
            let search =
                Search { id, limit_ms: RANKING_SEARCH_MS, is_needed: true, on_found: store_length };
            return measure(app, attempt.setup().start(), search);
        }
        unmeasured.pop();
    }
}

/// The solver finds another length on each run, so the first is stored, and ranks hold still.
fn store_length(app: &mut App, id: u64, found: BestLength) {
    app.get_mut::<Lengths>().unmeasured.retain(|&other| other != id);
    if let Some(record) =
        app.records.all().iter().rfind(|it| it.id == id && it.awaits_length()).cloned()
    {
        // The player's own solution is one that is known, too.
        let best_length = Some(BestLength { moves: found.moves.min(record.moves), ..found });
        app.records.put_record(&Record { best_length, ..record });
    }
    app.on_records_changed();
}
