use super::estimate::{Estimate, Estimator};
use crate::puzzle::{Board, Direction};

pub enum Finding {
    Solution(Vec<Direction>),
    NoneSoShort,
}

/// A board on the path being tried.
#[derive(Clone, Copy)]
struct Node {
    estimate: Estimate,
    /// Four bits for each cell.
    tiles: u64,
    blank: u8,
    /// One bit for each direction.
    untried: u8,
    /// The move that led here. The first node's means nothing.
    direction: Direction,
}

/// A depth-first search for a solution of at most a given length: one round of IDA*.
pub struct Probe {
    path: Vec<Node>,
    length: usize,
}

impl Probe {
    pub fn new(estimator: &Estimator, board: &Board, length: usize) -> Self {
        let start = Node {
            estimate: estimator.estimate(board),
            tiles: board.tiles().iter().rev().fold(0, |tiles, &tile| tiles << 4 | u64::from(tile)),
            blank: board.blank_index() as u8,
            untried: 0b1111,
            direction: Direction::Up,
        };
        let is_possible = usize::from(start.estimate.moves()) <= length;
        Self { path: Vec::from_iter(is_possible.then_some(start)), length }
    }

    /// Searches on until it knows, or until `nodes` has grown by `budget`.
    pub fn advance(
        &mut self,
        estimator: &Estimator,
        nodes: &mut u64,
        budget: u64,
    ) -> Option<Finding> {
        let mut count = 0;
        let finding = loop {
            let depth = self.path.len();
            let Some(node) = self.path.last_mut() else { break Some(Finding::NoneSoShort) };
            if node.estimate.moves() == 0 {
                let moves = self.path[1..].iter().map(|node| node.direction);
                break Some(Finding::Solution(moves.collect()));
            }
            if count >= budget {
                break None;
            }
            match node.next_child(estimator, (self.length - depth) as u8, &mut count) {
                Some(child) => self.path.push(child),
                None => _ = self.path.pop(),
            }
        };
        *nodes += count;
        finding
    }
}

impl Node {
    /// The next untried move after which `moves_left` might be enough.
    #[inline]
    fn next_child(
        &mut self,
        estimator: &Estimator,
        moves_left: u8,
        count: &mut u64,
    ) -> Option<Self> {
        let to = usize::from(self.blank);
        while self.untried != 0 {
            let direction = Direction::ALL[self.untried.trailing_zeros() as usize % 4];
            self.untried &= self.untried - 1;
            let Some(from) = estimator.grid.source(to, direction) else { continue };
            *count += 1;
            let tile = self.tiles >> (4 * from) & 0xf;
            let mut estimate = self.estimate;
            if estimator.slide(&mut estimate, tile as usize, from, to, moves_left) {
                return Some(Self {
                    estimate,
                    tiles: self.tiles ^ tile << (4 * from) ^ tile << (4 * to),
                    blank: from as u8,
                    untried: 0b1111 & !(1 << direction.opposite() as u8),
                    direction,
                });
            }
        }
        None
    }
}
