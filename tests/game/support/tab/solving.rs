//! Running the solver, and delivering its replies.

use huarong::{
    board::Action,
    features::{help, playing::BoardIntent},
    named::Named,
    shell::{AnyIntent, Effect, PlatformEvent},
    solver::message::Reply,
};

use super::Tab;

impl Tab {
    /// Lets the solver finish, at a millisecond a step, and returns its replies undelivered.
    pub fn replies(&mut self) -> Vec<Reply> {
        let mut replies = Vec::new();
        for now_ms in 0.. {
            if self.solver.is_idle() {
                break;
            }
            replies.extend(self.solver.step(now_ms.into()));
        }
        replies
    }

    pub fn hear(&mut self, replies: Vec<Reply>) {
        for reply in replies {
            self.send(PlatformEvent::SolverReplied(reply));
        }
    }

    /// Sends an intent, and delivers whatever the solver says to it.
    pub fn ask(&mut self, intent: impl Into<AnyIntent>) {
        self.send(intent);
        let replies = self.replies();
        self.hear(replies);
    }

    /// Makes the move that is marked, if one is, and hears the solver out.
    pub fn follow_arrow(&mut self) -> bool {
        let Some(direction) = help::board(&self.app).marks.arrow else { return false };
        self.ask(BoardIntent::Act(Action::ALL[direction as usize]));
        true
    }

    pub fn requests(&self) -> usize {
        self.effects.iter().filter(|effect| matches!(effect, Effect::AskSolver(_))).count()
    }
}
