//! Proofs for boards of at most 16 cells: IDA* over additive pattern tables.

mod estimate;
mod filling;
mod ida;
mod patterns;
mod seen;
mod table;

use estimate::Estimator;
pub use ida::Finding;
use ida::IdaPass;
use seen::Seen;

use super::pace::STEP_NODES;
use crate::puzzle::{Board, Size};

pub fn can_prove(size: Size) -> bool {
    size.area() <= patterns::MAX_CELLS
}

/// The pattern tables of each size that has been asked for. They outlive any one search.
#[derive(Default)]
pub struct Tables(Vec<Estimator>);

impl Tables {
    /// Until the size's tables are built, this builds a little more of them instead.
    fn get(&mut self, size: Size) -> Option<&Estimator> {
        let index =
            self.0.iter().position(|estimator| estimator.size == size).unwrap_or_else(|| {
                self.0.push(Estimator::new(size));
                self.0.len() - 1
            });
        let estimator = &mut self.0[index];
        estimator.build(STEP_NODES as usize).then_some(estimator)
    }
}

/// Whether a board has a solution of some length, answered in steps. It must have none that is shorter.
pub struct Question {
    board: Board,
    length: usize,
    pass: Option<IdaPass>,
    seen: Seen,
    /// How many boards it has looked at, for earlier questions too.
    pub nodes: u64,
}

impl Question {
    pub fn new(board: Board, length: usize) -> Self {
        Self { board, length, pass: None, seen: Seen::new(), nodes: 0 }
    }

    /// Follows an answered question with another about the same size, and keeps what was learnt.
    pub fn ask_next(&mut self, board: Board, length: usize) {
        (self.board, self.length, self.pass) = (board, length, None);
    }

    pub fn step(&mut self, tables: &mut Tables) -> Option<Finding> {
        let Self { board, length, pass, seen, nodes } = self;
        let estimator = tables.get(board.size())?;
        let pass = pass.get_or_insert_with(|| IdaPass::new(estimator, board, *length, seen));
        let finding = pass.advance(estimator, seen, nodes, STEP_NODES)?;
        seen.end_pass(matches!(finding, Finding::Solution(_)));
        Some(finding)
    }
}
