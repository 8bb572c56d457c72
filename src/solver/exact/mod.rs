//! Proofs for boards of at most 16 cells: IDA* over additive pattern tables.

mod estimate;
mod ida;
mod patterns;
mod seen;
mod table;

use estimate::Estimator;
pub use ida::Finding;
use ida::IdaPass;

use super::pace::STEP_NODES;
use crate::puzzle::{Board, Size};

/// Filling in a pattern costs less than searching a node, so a step does more of them.
const PATTERNS_PER_NODE: usize = 2;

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
        estimator.build(STEP_NODES as usize * PATTERNS_PER_NODE).then_some(estimator)
    }
}

/// Whether a board has a solution of at most some length, answered in steps.
pub struct Question {
    board: Board,
    length: usize,
    pass: Option<IdaPass>,
}

impl Question {
    pub fn new(board: Board, length: usize) -> Self {
        Self { board, length, pass: None }
    }

    /// Adds the boards that it looked at to `nodes`.
    pub fn step(&mut self, tables: &mut Tables, nodes: &mut u64) -> Option<Finding> {
        let estimator = tables.get(self.board.size())?;
        let pass =
            self.pass.get_or_insert_with(|| IdaPass::new(estimator, &self.board, self.length));
        pass.advance(estimator, nodes, STEP_NODES)
    }
}
