//! Has the solver measure each game of fewest moves, which cannot rank until then.

use super::{activity::SolverRequest, context::Context};
use crate::{
    records::{Bookmark, RecordStore},
    solver::message::Reply,
};

/// Enough for a slow phone to prove most 4×4 boards.
const RANKING_MEASURING_MS: f64 = 3000.0;

#[derive(Default)]
pub struct Measurer {
    bookmark: Bookmark,
    /// The ids of results that await their length. The solver is asked about the last.
    queue: Vec<u64>,
    request: SolverRequest,
}

impl Measurer {
    /// Also takes up results whose page was closed before the solver had answered.
    pub(super) fn follow(&mut self, records: &RecordStore, cx: &mut Context) {
        if self.request.progress().is_some() {
            return;
        }
        let start = records.read_on(&mut self.bookmark).unwrap_or_else(|| {
            self.queue.clear();
            0
        });
        let unmeasured = records.all()[start..].iter().filter(|record| record.awaits_length());
        self.queue.extend(unmeasured.map(|record| record.id));
        while let Some(&id) = self.queue.last() {
            if let Some(attempt) = records.replay(id) {
                return self.request.ask_for_length(
                    attempt.setup().start(),
                    RANKING_MEASURING_MS,
                    cx,
                );
            }
            self.queue.pop();
        }
    }

    /// Returns whether the reply was the length that it asked for.
    pub(super) fn hear(&mut self, reply: &Reply, records: &mut RecordStore) -> bool {
        let Some(length) = self.request.take_length(reply) else { return false };
        if let Some(id) = self.queue.pop() {
            records.measure(id, length);
        }
        true
    }

    /// Returns whether the solver was being waited for. Nothing more is asked until [`Self::retry`].
    pub(super) fn lose_solver(&mut self) -> bool {
        self.queue.clear();
        self.request.abandon()
    }

    pub(super) fn retry(&mut self) {
        self.bookmark = Bookmark::default();
    }
}
