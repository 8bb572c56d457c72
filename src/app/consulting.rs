//! Asking the solver, which runs elsewhere and answers later.

use super::{App, Effect, Problem, Redraw};
use crate::solver::message::{News, Reply, Request, Task, Ticket};

/// There is one open question at a time. Replies to any other are stale.
#[derive(Default)]
pub struct Consultation {
    ticket: Ticket,
    /// In hundredths, while a question is open.
    pub progress: Option<u8>,
}

impl App {
    pub(super) fn ask(&mut self, task: Task) {
        self.stop_asking();
        self.notices.retain(|notice| *notice != Problem::LoadFailed);
        self.consultation =
            Consultation { ticket: self.consultation.ticket + 1, progress: Some(0) };
        self.emit(Effect::Consult(Request { ticket: self.consultation.ticket, task }));
    }

    pub(super) fn stop_asking(&mut self) {
        if self.consultation.progress.take().is_some() {
            let ticket = self.consultation.ticket;
            self.emit(Effect::Consult(Request { ticket, task: Task::Cancel }));
        }
    }

    pub(super) fn hear(&mut self, Reply { ticket, news }: Reply) {
        if ticket != self.consultation.ticket || self.consultation.progress.is_none() {
            return;
        }
        self.redraw(Redraw::Board);
        match (news, &mut self.review) {
            (News::Progress(hundredths), None) => self.consultation.progress = Some(hundredths),
            (news, Some(review)) => {
                let has_findings = !matches!(news, News::Progress(_));
                self.consultation.progress = review.analysis.take_in(news);
                if has_findings {
                    self.redraw(Redraw::Everything);
                }
            }
            (news, None) => {
                self.consultation.progress = None;
                self.guide_by(news);
            }
        }
    }

    /// A review goes on as a plain replay.
    pub(super) fn solver_failed(&mut self) {
        if self.consultation.progress.take().is_some() {
            self.guide = None;
            self.report(Problem::LoadFailed);
        }
    }
}
