//! Starting a guide, taking the solver's replies, and keeping up with the player's moves.

use super::{
    Guide,
    activity::{Activity, HelpShown},
    plan::{Plan, Watch},
};
use crate::{
    encoding::deal_dice,
    features::prelude::*,
    shell::SolverRequest,
    solver::message::{News, Reply, Task, Tiles},
};

/// Long enough for a short solution, and short enough to wait for.
const THINKING_MS: f64 = 600.0;

impl Activity {
    /// In hundredths, while the solver is at work.
    pub fn progress(&self) -> Option<u8> {
        self.request()?.progress()
    }

    /// The move that a hint, Watch or the coach would make next.
    pub(super) fn advised_move(&self) -> Option<Direction> {
        match self {
            Self::Hint(plan) | Self::Watch(Watch { plan, .. }) => plan.next(),
            Self::Coach(coach) => coach.arrow(),
            Self::Playing(_) | Self::Review(_) => None,
        }
    }

    /// Starts a hint or Watch. Only help that is shown counts against a game, so a search that is
    /// cancelled costs nothing.
    pub(super) fn start(
        &mut self,
        guide: Guide,
        game: &Game,
        cx: &mut Context,
    ) -> Option<HelpShown> {
        // A hint and Watch share a plan, so a search for one goes on for the other.
        let is_shared = matches!(self, Self::Hint(_) | Self::Watch(_)) && self.progress().is_some();
        if !is_shared {
            self.end(cx);
        }
        let mut plan = self.plan_mut().map(std::mem::take).unwrap_or_default();
        let shown = plan.next().map(|_| HelpShown::default());
        if shown.is_none() && !is_shared {
            let (board, known) =
                (Tiles::of(game.attempt.board()), retraced(game).unwrap_or_default());
            plan.request.ask(Task::Solve { board, known, limit_ms: THINKING_MS }, cx);
            cx.announce(Phrase::Thinking, &[]);
        }
        *self = match guide {
            Guide::Watch => Self::Watch(Watch::new(plan, cx.now.ms)),
            _ => Self::Hint(plan),
        };
        shown
    }

    pub(super) fn on_reply(
        &mut self,
        Reply { ticket, news }: &Reply,
        cx: &mut Context,
    ) -> Option<HelpShown> {
        self.request()?.is_answered_by(*ticket).then_some(())?;
        cx.redraw(Redraw::Board);
        match (&mut *self, news.clone()) {
            (Self::Review(review), news) => review.on_reply(news, cx),
            (_, News::Progress(share)) => self.plan_mut()?.request.set_progress(Some(share)),
            (Self::Hint(plan) | Self::Watch(Watch { plan, .. }), News::Answer(answer)) => {
                plan.request.set_progress(None);
                plan.set_moves(answer.moves);
                return plan.next().map(|_| HelpShown::default());
            }
            _ => self.end(cx),
        }
        None
    }

    /// Keeps in step with a move that has left the board still to be solved.
    pub(super) fn on_move(&mut self, slide: Slide, attempt: &Attempt, cx: &mut Context) {
        if let Some(plan) = self.plan_mut() {
            plan.on_move(slide);
        }
        match self {
            Self::Hint(_) => self.end(cx),
            Self::Watch(watch) if watch.plan.next().is_none() => self.end(cx),
            Self::Coach(coach) => coach.on_move(attempt),
            _ => {}
        }
    }

    /// Returns the guide that was waiting for the solver, which then ends. A review goes on as a plain replay.
    pub(super) fn on_solver_failure(&mut self) -> Option<Guide> {
        if let Self::Review(review) = self {
            review.request.set_progress(None);
            return None;
        }
        Some(if let Self::Watch(_) = std::mem::take(self) { Guide::Watch } else { Guide::Hint })
    }

    fn request(&self) -> Option<&SolverRequest> {
        match self {
            Self::Playing(plan) | Self::Hint(plan) | Self::Watch(Watch { plan, .. }) => {
                Some(&plan.request)
            }
            Self::Review(review) => Some(&review.request),
            Self::Coach(_) => None,
        }
    }

    fn plan_mut(&mut self) -> Option<&mut Plan> {
        match self {
            Self::Playing(plan) | Self::Hint(plan) | Self::Watch(Watch { plan, .. }) => Some(plan),
            Self::Coach(_) | Self::Review(_) => None,
        }
    }
}

/// The way back from the board as it is, over the player's moves and then the deal's. There is
/// none unless the board was mixed by moves, for this game or the one that it retries.
fn retraced(game: &Game) -> Option<Vec<Direction>> {
    let (setup, solved) = (game.attempt.setup(), game.attempt.splits());
    let start = setup.boards().get(solved.len())?;
    let mut moves = [Some(game.id), game.replaced].into_iter().flatten().find_map(|id| {
        let mut dice = deal_dice(id);
        let mut mixed = setup.boards().iter().map(|it| setup.mode().deal.mix(it.size(), &mut dice));
        let (_, moves) = mixed.find(|(board, _)| board == start)?;
        (!moves.is_empty()).then_some(moves)
    })?;
    let earlier = solved.last().map_or(0, |&moves| moves as usize);
    for direction in game.attempt.solution().into_iter().skip(earlier) {
        direction.append_to(&mut moves);
    }
    Some(Direction::undoing(&moves))
}
