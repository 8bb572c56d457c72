//! How short a solution the board that was just won has. The win does not wait for this.

use super::{Redraw, activity::Question, context::Context};
use crate::{
    records::{BestLength, Game, RecordStore},
    solver::message::Reply,
};

/// On a larger board, what the solver finds in a second is no measure of anything.
const LARGEST_AREA: usize = 25;

#[derive(Default)]
pub struct Shortest {
    /// The id of the game that the solver was asked about.
    game: Option<u64>,
    question: Question,
    found: Option<BestLength>,
}

impl Shortest {
    pub fn found(&self) -> Option<BestLength> {
        self.found
    }

    /// Asks about a game that is won, and stops asking once it has left the board.
    pub(super) fn follow(&mut self, game: &Game, cx: &mut Context) {
        // A race or an entry is measured against other people instead, and a level against its par.
        let is_measured =
            game.rival.is_none() && game.source.exercise.is_none() && game.source.contest.is_none();
        let won = (game.attempt.is_solved() && is_measured).then_some(game.id);
        if std::mem::replace(&mut self.game, won) == won {
            return;
        }
        self.question.cancel(cx);
        self.found = None;
        let setup = game.attempt.setup();
        if won.is_some() && setup.is_one_whole_board() && setup.mode().size.area() <= LARGEST_AREA {
            self.question.ask_for_length(setup.start(), cx);
        }
    }

    pub(super) fn hear(
        &mut self,
        reply: &Reply,
        game: &Game,
        records: &mut RecordStore,
        cx: &mut Context,
    ) {
        let Some(length) = self.question.take_length(reply) else { return };
        let kept = game.source.daily.and_then(|daily| {
            records.note_best_length(daily, length);
            records.best_length(daily)
        });
        self.found = kept.or(Some(length));
        cx.redraw(Redraw::Everything);
    }
}
