//! What the board is doing. Each state owns its plan, and its open request to the solver.

use super::{
    Review,
    coach::Coach,
    plan::{Plan, Watch},
};
use crate::{board::Marks, features::prelude::*, play::Playback, puzzle::Target};

named_enum! { Guide { Hint = "hint", Watch = "watch", Coach = "coach" } }

/// A move has been shown, so the player has had help. A screen reader says these words first.
#[must_use]
#[derive(Default)]
pub struct HelpShown(pub String);

pub enum Activity {
    /// With what is left of the last hint's plan, so that the next hint does not contradict it.
    Playing(Plan),
    /// Until the next move.
    Hint(Plan),
    Watch(Watch),
    Coach(Box<Coach>),
    /// The board shows a finished game, while the game in play waits.
    Review(Box<Review>),
}

impl Default for Activity {
    fn default() -> Self {
        Self::Playing(Plan::default())
    }
}

impl Activity {
    pub fn review(&self) -> Option<&Review> {
        if let Self::Review(review) = self { Some(review) } else { None }
    }

    pub fn as_coach(&self) -> Option<&Coach> {
        if let Self::Coach(coach) = self { Some(coach) } else { None }
    }

    pub fn is_playing(&self) -> bool {
        matches!(self, Self::Playing(_))
    }

    pub fn playback(&self) -> Option<&Playback> {
        match self {
            Self::Watch(watch) => Some(&watch.playback),
            Self::Review(review) => Some(&review.playback),
            _ => None,
        }
    }

    /// Whether moves are being played back at this moment.
    pub fn is_running(&self) -> bool {
        self.playback().is_some_and(Playback::is_playing)
    }

    /// What to point out on the board. During playback that is nothing, as it would only flash.
    pub(super) fn marks<'a>(&'a self, target: &'a Target) -> Marks<'a> {
        let arrow = |arrow| Marks { arrow, ..Marks::default() };
        match self {
            _ if self.is_running() => Marks::default(),
            Self::Playing(_) => Marks::default(),
            Self::Hint(plan) | Self::Watch(Watch { plan, .. }) => arrow(plan.next()),
            Self::Coach(coach) => coach.marks(target),
            Self::Review(review) => arrow(review.better_move()),
        }
    }

    /// Goes back to plain play, and cancels any search.
    pub(super) fn end(&mut self, cx: &mut Context) {
        let mut plan = match std::mem::take(self) {
            Self::Playing(plan) | Self::Hint(plan) => plan,
            // Pasted moves may not reach the goal, so they are no use to a later hint.
            Self::Watch(watch) if !watch.is_pasted => watch.plan,
            Self::Watch(_) | Self::Coach(_) => Plan::default(),
            Self::Review(mut review) => {
                review.request.cancel(cx);
                cx.emit(Effect::BoardReplaced);
                Plan::default()
            }
        };
        plan.request.cancel(cx);
        *self = Self::Playing(plan);
        cx.redraw(Redraw::Everything);
    }

    pub(super) fn stop_playback(&mut self, cx: &mut Context) {
        if let Some(playback) = self.playback_mut().filter(|playback| playback.is_playing()) {
            playback.stop();
            cx.redraw(Redraw::Board);
        }
    }

    pub fn playback_mut(&mut self) -> Option<&mut Playback> {
        match self {
            Self::Watch(watch) => Some(&mut watch.playback),
            Self::Review(review) => Some(&mut review.playback),
            _ => None,
        }
    }
}
