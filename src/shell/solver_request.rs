//! Asking the solver, which runs elsewhere and answers later.

use super::{Context, Effect};
use crate::solver::message::{Request, Task, Ticket};

/// At most one open request to the solver. Replies to any other are stale.
#[derive(Default)]
pub struct SolverRequest(Option<(Ticket, u8)>);

impl SolverRequest {
    /// In hundredths, while the request is open.
    pub fn progress(&self) -> Option<u8> {
        self.0.map(|(_, progress)| progress)
    }

    pub fn is_answered_by(&self, ticket: Ticket) -> bool {
        self.0.is_some_and(|open| open.0 == ticket)
    }

    pub fn ask(&mut self, task: Task, cx: &mut Context) {
        self.cancel(cx);
        let ticket = cx.env.dice.id() as Ticket;
        self.0 = Some((ticket, 0));
        cx.emit(Effect::AskSolver(Request { ticket, task }));
    }

    /// With `None`, the request is closed.
    pub fn set_progress(&mut self, progress: Option<u8>) {
        self.0 = self.0.map(|(ticket, _)| ticket).zip(progress);
    }

    /// Sends the solver more about the open request.
    pub fn amend(&self, task: Task, cx: &mut Context) {
        if let Some((ticket, _)) = self.0 {
            cx.emit(Effect::AskSolver(Request { ticket, task }));
        }
    }

    pub fn cancel(&mut self, cx: &mut Context) {
        if let Some((ticket, _)) = self.0.take() {
            cx.emit(Effect::AskSolver(Request { ticket, task: Task::Cancel }));
        }
    }
}
