use super::{
    estimate::{Change, Estimate, Estimator},
    patterns::MAX_CELLS,
    seen::Seen,
};
use crate::puzzle::{Board, Direction};

/// How many boards are expanded together.
const BATCH: usize = 128;

pub enum Finding {
    Solution(Vec<Direction>),
    NoneSoShort,
}

#[derive(Clone, Copy)]
struct Node {
    estimate: Estimate,
    /// Four bits for each cell.
    tiles: u64,
    step: Step,
}

/// How a board came about. For the first, only `from` means anything.
#[derive(Clone, Copy, Default)]
struct Step {
    /// Its place in the layer before.
    parent: u16,
    /// The tile's cell before, which is now the blank's.
    from: u8,
    to: u8,
}

/// A board that may yet be dropped, as a repeat or as too far from the goal.
#[derive(Clone, Copy, Default)]
struct Candidate {
    step: Step,
    tile: u8,
    passes: bool,
    /// What the move does to the estimate, for the board and for its mirror image.
    changes: [Change; 2],
}

/// Boards that are the same number of moves from the start.
struct Layer {
    nodes: Vec<Node>,
    expanded: usize,
}

/// A depth-first search for a solution of at most a given length: one round of IDA*.
///
/// It goes a batch of boards at a time. Their lookups do not depend on each other, so the processor
/// waits for many at once.
pub struct IdaPass {
    layers: Vec<Layer>,
    candidates: Vec<Candidate>,
    length: usize,
}

impl IdaPass {
    pub fn new(estimator: &Estimator, board: &Board, length: usize, seen: &mut Seen) -> Self {
        let start = Node {
            estimate: estimator.estimate(board),
            tiles: board.tiles().iter().rev().fold(0, |tiles, &tile| tiles << 4 | u64::from(tile)),
            step: Step { parent: 0, from: board.blank_index() as u8, to: u8::MAX },
        };
        let is_possible =
            usize::from(start.estimate.moves()) <= length && seen.visit(start.tiles, length as u8);
        let layers = Vec::from_iter(is_possible.then(|| Layer { nodes: vec![start], expanded: 0 }));
        Self { layers, candidates: Vec::new(), length }
    }

    /// Searches on until it knows, or until `nodes` has grown by `budget`.
    pub fn advance(
        &mut self,
        estimator: &Estimator,
        seen: &mut Seen,
        nodes: &mut u64,
        budget: u64,
    ) -> Option<Finding> {
        let end = *nodes + budget;
        while *nodes < end {
            let Some(layer) = self.layers.last_mut() else { return Some(Finding::NoneSoShort) };
            let batch = layer.expanded..layer.nodes.len().min(layer.expanded + BATCH);
            layer.expanded = batch.end;
            if batch.is_empty() {
                self.layers.pop();
            } else if let Some(goal) =
                batch.clone().find(|&at| layer.nodes[at].estimate.moves() == 0)
            {
                return Some(Finding::Solution(self.path_to(goal, estimator)));
            } else {
                list_moves(&layer.nodes, batch, estimator, &mut self.candidates);
                *nodes += self.candidates.len() as u64;
                let nodes = self.sift(estimator, seen);
                self.layers.push(Layer { nodes, expanded: 0 });
            }
        }
        None
    }

    /// The candidates that are new, and from which the moves that are left might be enough.
    fn sift(&mut self, estimator: &Estimator, seen: &mut Seen) -> Vec<Node> {
        let depth = self.layers.len();
        let (parents, moves_left) = (&self.layers[depth - 1].nodes, (self.length - depth) as u8);
        let parent = |step: Step| &parents[usize::from(step.parent)];
        let tiles = |&Candidate { step, tile, .. }: &Candidate| {
            parent(step).tiles
                ^ u64::from(tile) << (4 * step.from)
                ^ u64::from(tile) << (4 * step.to)
        };
        for view in 0..estimator.view_count() {
            for Candidate { step, tile, changes, .. } in &mut self.candidates {
                let estimate = &parent(*step).estimate;
                changes[view] = estimator.guess(view, estimate, *tile, step.from, step.to);
            }
            sieve(&mut self.candidates, |Candidate { changes, .. }| {
                estimator.correct(&mut changes[view]);
                changes[view].total() <= moves_left
            });
        }
        seen.make_room();
        sieve(&mut self.candidates, |candidate| seen.visit(tiles(candidate), moves_left));
        if self.candidates.len() > BATCH {
            // The nearest go first, which finds a solution sooner if there is one.
            let nearness = |it: &Candidate| {
                u16::from(it.changes[0].total()) + u16::from(it.changes[1].total())
            };
            self.candidates.select_nth_unstable_by_key(BATCH, nearness);
        }
        let mut nodes: Vec<Node> = self.candidates.iter().map(|it| *parent(it.step)).collect();
        for (node, candidate) in nodes.iter_mut().zip(&self.candidates) {
            node.estimate.apply(&candidate.changes);
            (node.tiles, node.step) = (tiles(candidate), candidate.step);
        }
        nodes
    }

    fn path_to(&self, mut place: usize, estimator: &Estimator) -> Vec<Direction> {
        let mut moves = Vec::new();
        for layer in self.layers[1..].iter().rev() {
            let Step { parent, from, to } = layer.nodes[place].step;
            let is_it =
                |&way: &Direction| estimator.grid.source(to.into(), way) == Some(from.into());
            moves.extend(Direction::ALL.into_iter().find(is_it));
            place = parent.into();
        }
        moves.reverse();
        moves
    }
}

/// Every move from a batch of boards, but for those straight back.
fn list_moves(
    nodes: &[Node],
    batch: std::ops::Range<usize>,
    estimator: &Estimator,
    candidates: &mut Vec<Candidate>,
) {
    candidates.resize(4 * batch.len(), Candidate::default());
    let mut count = 0;
    for parent in batch {
        let Node { tiles, step, .. } = nodes[parent];
        for from in estimator.sources[usize::from(step.from) % MAX_CELLS] {
            let candidate = &mut candidates[count];
            candidate.step = Step { parent: parent as u16, from, to: step.from };
            candidate.tile = (tiles >> (4 * (from % 16)) & 0xf) as u8;
            count += usize::from((from != step.to) & (usize::from(from) < MAX_CELLS));
        }
    }
    candidates.truncate(count);
}

/// As `retain_mut`, with no branch to guess wrong and no test that waits for the one before.
#[inline]
fn sieve(candidates: &mut Vec<Candidate>, mut passes: impl FnMut(&mut Candidate) -> bool) {
    for candidate in candidates.iter_mut() {
        candidate.passes = passes(candidate);
    }
    let mut kept = 0;
    for index in 0..candidates.len() {
        let candidate = candidates[index];
        candidates[kept] = candidate;
        kept += usize::from(candidate.passes);
    }
    candidates.truncate(kept);
}
