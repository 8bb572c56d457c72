use crate::{
    features::prelude::*,
    shell::SolverRequest,
    solver::message::{self, News, Reply, Tiles},
};

/// Enough to prove most 4×4 boards.
pub const QUICK_SEARCH_MS: f64 = 1000.0;

#[derive(Clone, Copy)]
pub struct Search {
    /// Tells it from other searches.
    pub id: u64,
    pub limit_ms: f64,
    /// Whether the player is told if the solver fails.
    pub is_needed: bool,
    /// Called with the id and the length.
    pub on_found: fn(&mut App, u64, BestLength),
}

#[derive(Default)]
pub struct Lengths {
    open: Vec<(Search, SolverRequest)>,
    /// The id of a game that was won, and its board's length once that is known.
    pub of_win: Option<(u64, Option<BestLength>)>,
    /// How far the records have been searched for results that await their length.
    pub bookmark: Bookmark,
    /// The ids of those results. The solver is asked about the last.
    pub unmeasured: Vec<u64>,
}

/// Starts a search, unless one with its id is open.
pub fn measure(app: &mut App, board: &Board, search: Search) {
    let open = &mut app.states.get_mut::<Lengths>().open;
    if open.iter().all(|(other, _)| other.id != search.id) {
        let (mut request, limit_ms) = (SolverRequest::default(), search.limit_ms);
        request.ask(
            message::Task::Solve { board: Tiles::of(board), known: Vec::new(), limit_ms },
            &mut app.cx,
        );
        open.push((search, request));
    }
}

pub fn is_open(app: &App, id: u64) -> bool {
    app.get::<Lengths>().open.iter().any(|(search, _)| search.id == id)
}

pub fn cancel(app: &mut App, id: u64) {
    for (_, mut request) in app.states.get_mut::<Lengths>().open.extract_if(.., |it| it.0.id == id)
    {
        request.cancel(&mut app.cx);
    }
}

pub fn on_reply(app: &mut App, Reply { ticket, news }: &Reply) {
    let open = &mut app.get_mut::<Lengths>().open;
    if let (News::Answer(answer), Some(index)) =
        (news, open.iter().position(|it| it.1.is_answered_by(*ticket)))
    {
        let (search, _) = open.remove(index);
        let length = BestLength { moves: answer.moves.len() as u32, is_proved: answer.is_shortest };
        (search.on_found)(app, search.id, length);
        app.cx.redraw(Redraw::Everything);
    }
}

/// Each feature asks again when the player chooses to try again.
pub fn on_solver_failure(app: &mut App) {
    let lost = std::mem::take(&mut app.get_mut::<Lengths>().open);
    if lost.iter().any(|(search, _)| search.is_needed) && !app.notices.has(Phrase::LoadFailed) {
        app.report_load_failure(None);
    }
}
