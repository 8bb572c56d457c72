//! Asking the solver, which runs elsewhere and answers later.

use super::{Context, Effect};
use crate::solver::message::{Request, Task, Ticket};

/// At most one open request to the solver. Replies to any other are stale.
#[derive(Default)]
pub struct SolverRequest {
    /// With its progress.
    open: Option<(Ticket, u8)>,
    has_second_solver: bool,
}

impl SolverRequest {
    /// In hundredths, while the request is open.
    pub fn progress(&self) -> Option<u8> {
        self.open.map(|(_, progress)| progress)
    }

    pub fn is_answered_by(&self, ticket: Ticket) -> bool {
        self.open.is_some_and(|open| open.0 == ticket)
    }

    pub fn ask(&mut self, task: Task, cx: &mut Context) {
        self.cancel(cx);
        let ticket = cx.env.dice.id() as Ticket;
        self.open = Some((ticket, 0));
        cx.emit(Effect::AskSolver(Request { ticket, task }));
    }

    /// With `None`, the request is closed.
    pub fn set_progress(&mut self, progress: Option<u8>) {
        self.open = self.open.map(|(ticket, _)| ticket).zip(progress);
    }

    /// Sends the solver more about the open request.
    pub fn amend(&self, task: Task, cx: &mut Context) {
        if let Some((ticket, _)) = self.open {
            cx.emit(Effect::AskSolver(Request { ticket, task }));
        }
    }

    pub fn has_second_solver(&self) -> bool {
        self.has_second_solver
    }

    /// Its replies count as replies to the open request. It lasts until that is cancelled.
    pub fn ask_second_solver(&mut self, task: Task, cx: &mut Context) {
        if let Some((ticket, _)) = self.open {
            self.has_second_solver = true;
            cx.emit(Effect::SecondSolver(Some(Request { ticket, task })));
        }
    }

    pub fn cancel(&mut self, cx: &mut Context) {
        if let Some((ticket, _)) = self.open.take() {
            cx.emit(Effect::AskSolver(Request { ticket, task: Task::Cancel }));
        }
        if std::mem::take(&mut self.has_second_solver) {
            cx.emit(Effect::SecondSolver(None));
        }
    }
}
