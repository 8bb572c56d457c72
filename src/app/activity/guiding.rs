//! Starting a guide, hearing from the solver, and keeping up with the player's moves.

use super::{Activity, Coach, Guide, HelpIntent, HelpShown, Plan, Watch, plan::SolverRequest};
use crate::{
    app::{Redraw, context::Context},
    play::Attempt,
    puzzle::{Direction, Slide},
    records::Game,
    solver::message::{News, Reply, Task, Tiles},
    text::Phrase,
};

/// Long enough for a short solution, and short enough to wait for.
const THINKING_MS: f64 = 600.0;

impl Activity {
    /// In hundredths, while the solver is at work.
    pub fn progress(&self) -> Option<u8> {
        self.request()?.progress()
    }

    /// The move that a hint, Watch or the coach would make next.
    pub(in crate::app) fn advised_move(&self) -> Option<Direction> {
        match self {
            Self::Hint(plan) | Self::Watch(Watch { plan, .. }) => plan.next(),
            Self::Coach(coach) => coach.arrow(),
            Self::Playing(_) | Self::Review(_) => None,
        }
    }

    /// Starts a hint or Watch. Only help that is shown counts against a game, so a search that is
    /// cancelled costs nothing.
    pub(in crate::app) fn start(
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
                (Tiles::of(game.attempt.board()), game.retraced().unwrap_or_default());
            plan.request.ask(Task::Solve { board, known, limit_ms: THINKING_MS }, cx);
            cx.announce(Phrase::Thinking, &[]);
        }
        *self = match guide {
            Guide::Watch => Self::Watch(Watch::new(plan, cx.now.ms)),
            _ => Self::Hint(plan),
        };
        shown
    }

    pub(in crate::app) fn coach(&mut self, coach: Coach, cx: &mut Context) {
        self.end(cx);
        *self = Self::Coach(Box::new(coach));
    }

    pub(in crate::app) fn show_moves(&mut self) {
        if let Self::Coach(coach) = self {
            coach.show_moves();
        }
    }

    /// Returns whether the coach has more to say, to a player who is stuck.
    pub(in crate::app) fn watch_pace(&mut self, moves: u32, now_ms: Option<f64>) -> bool {
        if let Self::Coach(coach) = self { coach.watch_pace(moves, now_ms) } else { false }
    }

    pub(in crate::app) fn watch_pasted(
        &mut self,
        moves: Vec<Direction>,
        cx: &mut Context,
    ) -> HelpShown {
        self.end(cx);
        *self = Self::Watch(Watch::pasted(moves, cx.now.ms));
        HelpShown(cx.words.say(Phrase::PlayingPasted).into())
    }

    pub(in crate::app) fn hear(
        &mut self,
        Reply { ticket, news }: Reply,
        cx: &mut Context,
    ) -> Option<HelpShown> {
        self.request()?.is_answered_by(ticket).then_some(())?;
        cx.redraw(Redraw::Board);
        match (&mut *self, news) {
            (Self::Review(review), news) => review.take_in(news, cx),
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

    /// Returns what would try again, if the solver was being waited for. A guide ends, and a review
    /// goes on as a plain replay.
    pub(in crate::app) fn lose_solver(&mut self) -> Option<HelpIntent> {
        self.progress()?;
        let guide = match self {
            Self::Review(review) => {
                review.request.set_progress(None);
                return Some(HelpIntent::Measure);
            }
            Self::Watch(_) => Guide::Watch,
            _ => Guide::Hint,
        };
        *self = Self::default();
        Some(HelpIntent::Start(guide))
    }

    /// Keeps in step with a move that has left the board still to be solved.
    pub(in crate::app) fn follow(&mut self, slide: Slide, attempt: &Attempt, cx: &mut Context) {
        if let Some(plan) = self.plan_mut() {
            plan.follow(slide);
        }
        match self {
            Self::Hint(_) => self.end(cx),
            Self::Watch(watch) if watch.plan.next().is_none() => self.end(cx),
            Self::Coach(coach) => coach.follow(attempt),
            _ => {}
        }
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
