//! How short a solution the board that was just won has. The win does not wait for this.

use super::{Redraw, activity::Question, context::Context};
use crate::{
    records::Game,
    solver::message::{News, Reply, Task, Tiles},
};

/// Enough to prove most 4×4 boards.
const THINKING_MS: f64 = 1000.0;
/// On a larger board, what the solver finds in that time is no measure of anything.
const LARGEST_AREA: usize = 25;

#[derive(Default)]
pub struct Shortest {
    /// The id of the game that the solver was asked about.
    game: Option<u64>,
    question: Question,
    found: Option<(u32, bool)>,
}

impl Shortest {
    /// The length of the best solution found, and whether that is proved shortest.
    pub fn found(&self) -> Option<(u32, bool)> {
        self.found
    }

    /// Asks about a game that is won, and stops asking once it has left the board.
    pub(super) fn follow(&mut self, game: &Game, cx: &mut Context) {
        // A race is measured against the friend instead.
        let won = (game.attempt.is_solved() && game.rival.is_none()).then_some(game.id);
        if std::mem::replace(&mut self.game, won) == won {
            return;
        }
        self.question.cancel(cx);
        self.found = None;
        let setup = game.attempt.setup();
        if won.is_some() && setup.is_one_whole_board() && setup.mode().size.area() <= LARGEST_AREA {
            let task = Task::Solve { board: Tiles::of(setup.start()), limit_ms: THINKING_MS };
            self.question.ask(task, cx);
        }
    }

    pub(super) fn hear(&mut self, reply: &Reply, cx: &mut Context) {
        if let (true, News::Answer(answer)) =
            (self.question.is_answered_by(reply.ticket), &reply.news)
        {
            self.question.set_progress(None);
            self.found = Some((answer.moves.len() as u32, answer.is_shortest));
            cx.redraw(Redraw::Everything);
        }
    }
}
