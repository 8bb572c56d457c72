//! Short solutions for any size, by beam searches that grow wider while there is time.

mod layers;
mod pass;
mod stage;
mod track;

use pass::Pass;
pub use pass::Verdict;

use super::STEP_NODES;
use crate::puzzle::{Board, Direction};

const FIRST_WIDTH: usize = 32;
const WIDENING: usize = 8;
/// A pass that is short of time still keeps this many boards, so that it has a choice.
const NARROWEST: usize = 8;
const MEMORY_BYTES: usize = 24 << 20;
/// The share of the time left that a pass plans to take.
const TIME_SHARE: f64 = 0.92;

/// How long a search has run, and how long it may go on.
#[derive(Clone, Copy)]
pub struct Time {
    pub used_ms: f64,
    pub left_ms: f64,
}

pub struct Beams {
    /// How many boards it has looked at.
    pub nodes: u64,
    pass: Option<Pass>,
    /// The most that the present pass may keep of each layer.
    widest: usize,
    is_last_pass: bool,
    /// The widths of all layers so far, summed, which measures the device's speed.
    kept: usize,
}

impl Beams {
    pub fn new() -> Self {
        Self { nodes: 0, pass: None, widest: 0, is_last_pass: false, kept: 0 }
    }

    pub fn is_finished(&self) -> bool {
        self.is_last_pass && self.pass.is_none()
    }

    /// Works toward a solution shorter than `known` moves, and reports at the end of each pass.
    pub fn step(&mut self, board: &Board, known: usize, time: Time) -> Option<Verdict> {
        let depth = self.pass.as_ref().map_or(0, Pass::depth);
        let affordable = self.affordable_width(known.saturating_sub(depth), time);
        if self.pass.is_none() {
            self.widen(affordable, memory_width(board, known));
        }
        let width = self.widest.min(affordable).max(NARROWEST);
        let pass = self.pass.get_or_insert_with(|| Pass::new(board, width));

        // Half, because a layer cannot be cut short and so runs over.
        let enough = self.nodes + STEP_NODES / 2;
        while self.nodes < enough {
            self.kept += width;
            // Every solution of a board has the same parity.
            if let Some(verdict) = pass.advance(width, known - 2, &mut self.nodes) {
                self.pass = None;
                return Some(verdict);
            }
        }
        None
    }

    /// A solution from the unfinished pass, for when time has run out.
    pub fn salvage(&mut self) -> Option<Vec<Direction>> {
        self.pass.take().map(Pass::cut_short)
    }

    /// A pass that would take much of the time is the last, and takes all of it.
    fn widen(&mut self, affordable: usize, most: usize) {
        let next = (self.widest * WIDENING).max(FIRST_WIDTH);
        self.is_last_pass = self.widest > 0 && (next * 5 > affordable || next >= most);
        self.widest = if self.is_last_pass { most } else { next };
    }

    /// The width at which `layers` more would take the time left, at the speed so far.
    fn affordable_width(&self, layers: usize, time: Time) -> usize {
        if self.kept == 0 {
            return usize::MAX;
        }
        let kept_per_ms = self.kept as f64 / time.used_ms.max(1.0);
        (kept_per_ms * time.left_ms * TIME_SHARE / (layers + 16) as f64) as usize
    }
}

/// A board kept needs two states, its children and its tracks, in vectors that grow by doubling.
fn memory_width(board: &Board, known: usize) -> usize {
    MEMORY_BYTES / (8 * board.size().area() + 400 + known.min(1200))
}
