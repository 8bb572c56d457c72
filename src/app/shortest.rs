//! How short a solution the board that was just won has. The win does not wait for this.

use super::{Redraw, activity::SolverRequest, context::Context};
use crate::{
    records::{BestLength, Game, Record, RecordStore},
    solver::message::Reply,
};

/// On a larger board, what the solver finds in a second is no measure of anything.
const LARGEST_AREA: usize = 25;

#[derive(Default)]
pub struct Shortest {
    /// The id of the game that the solver was asked about.
    game: Option<u64>,
    request: SolverRequest,
    found: Option<BestLength>,
    is_awaited: bool,
}

impl Shortest {
    pub fn found(&self) -> Option<BestLength> {
        self.found
    }

    /// Whether the game that was won cannot rank until it is found.
    pub fn is_awaited(&self) -> bool {
        self.is_awaited
    }

    /// Asks about a game that is won, and stops asking once it has left the board.
    pub(super) fn follow(&mut self, game: &Game, records: &RecordStore, cx: &mut Context) {
        // A race or an entry is measured against other people instead, and a level against its par.
        let is_measured =
            game.rival.is_none() && game.source.exercise.is_none() && game.source.contest.is_none();
        let won = (game.attempt.is_solved() && is_measured).then_some(game.id);
        let is_new = std::mem::replace(&mut self.game, won) != won;
        if is_new {
            self.request.cancel(cx);
            (self.found, self.is_awaited) = (None, false);
        }
        let setup = game.attempt.setup();
        if game.record(cx.now).awaits_length() {
            // The length that it ranks by must be the one that is told.
            let result = records.all().iter().rfind(|record| record.id == game.id);
            self.found = result.and_then(|result| result.best_length);
            self.is_awaited = result.is_some_and(Record::awaits_length);
        } else if is_new
            && won.is_some()
            && setup.is_one_whole_board()
            && setup.mode().size.area() <= LARGEST_AREA
        {
            self.request.ask_for_length(setup.start(), SolverRequest::QUICK_MEASURING_MS, cx);
        }
    }

    pub(super) fn hear(
        &mut self,
        reply: &Reply,
        game: &Game,
        records: &mut RecordStore,
        cx: &mut Context,
    ) {
        let Some(length) = self.request.take_length(reply) else { return };
        let kept = game.source.daily.and_then(|daily| {
            records.note_best_length(daily, length);
            records.best_length(daily)
        });
        self.found = kept.or(Some(length));
        cx.redraw(Redraw::Everything);
    }

    /// Returns whether a daily is left without its stars. Any other win shows its speed instead.
    pub(super) fn lose_solver(&mut self, game: &Game) -> bool {
        self.request.abandon() && game.source.daily.is_some()
    }

    /// Has the next [`Self::follow`] ask again, unless the length is here or on its way.
    pub(super) fn retry(&mut self) {
        self.game.take_if(|_| self.found.is_none() && self.request.progress().is_none());
    }
}
