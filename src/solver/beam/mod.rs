//! Short solutions for any size. Passes over the whole board grow wider for a share of the time,
//! and the rest of it goes to polishing the best that they found.

mod goal;
mod layers;
mod pass;
mod polish;
mod shortcut;
mod stage;
mod strays;
mod track;

use pass::Pass;
pub use pass::Verdict;
use polish::Polish;

use super::{grid::total_distance, pace::STEP_NODES};
use crate::puzzle::{Board, Direction};

const FIRST_WIDTH: usize = 32;
const WIDENING: usize = 8;
/// A beam that is short of time or memory still keeps this many boards, so that it has a choice.
const NARROWEST: usize = 8;
/// Passes get all of the time when the tiles have this far to go, and less when they are nearer.
/// On a long solution a wider pass gains more than polishing does.
const FAR_DISTANCE: f64 = 600.0;
const LEAST_PASS_SHARE: f64 = 0.25;
/// The share of its time left that a pass plans to take.
const TIME_SHARE: f64 = 0.92;

/// What a search has spent, and what it may spend.
#[derive(Clone, Copy)]
pub struct Budget {
    pub used_ms: f64,
    pub limit_ms: f64,
    /// For a beam that begins now.
    pub bytes: usize,
}

pub struct Beams {
    /// How many boards it has looked at.
    pub nodes: u64,
    pass: Option<Pass>,
    polish: Option<Polish>,
    pass_share: f64,
    /// The most that the present pass may keep of each layer.
    widest: usize,
    is_last_pass: bool,
    /// The widths of all layers so far, summed, which measures the device's speed.
    kept: usize,
    /// What each board of the present beam's width takes.
    bytes_each: usize,
}

impl Beams {
    pub fn new(board: &Board) -> Self {
        Self {
            nodes: 0,
            pass: None,
            polish: None,
            pass_share: (total_distance(board) as f64 / FAR_DISTANCE).clamp(LEAST_PASS_SHARE, 1.0),
            widest: 0,
            is_last_pass: false,
            kept: 0,
            bytes_each: 0,
        }
    }

    /// The most memory that the present beam will take.
    pub fn bytes(&self) -> usize {
        self.bytes_each * self.polish.as_ref().map_or(self.widest, Polish::width)
    }

    /// Works toward a solution shorter than `best`, and reports what it finds.
    pub fn step(&mut self, board: &Board, best: &[Direction], budget: Budget) -> Option<Verdict> {
        if self.pass.is_none() {
            // A board kept needs two states, its children and its tracks, in vectors that grow by doubling.
            let size = board.size();
            self.bytes_each = 8 * size.area() + 16 * size.height() + 500 + best.len().min(3500);
        }
        let most = (budget.bytes / self.bytes_each).max(NARROWEST);
        // Half, because a layer cannot be cut short and so runs over.
        let enough = self.nodes + STEP_NODES / 2;
        if self.is_last_pass && self.pass.is_none() {
            self.step_polish(best, most, enough)
        } else {
            self.step_pass(board, best.len(), (budget, most), enough)
        }
    }

    /// A solution from the unfinished pass, for when time has run out.
    pub fn salvage(&mut self) -> Option<Vec<Direction>> {
        self.pass.take().map(Pass::cut_short)
    }

    fn step_pass(
        &mut self,
        board: &Board,
        known: usize,
        (budget, most): (Budget, usize),
        enough: u64,
    ) -> Option<Verdict> {
        let depth = self.pass.as_ref().map_or(0, Pass::depth);
        let affordable = self.affordable_width(known.saturating_sub(depth), budget);
        if self.pass.is_none() {
            self.widen(affordable, most);
        }
        let width = self.widest.min(affordable).max(NARROWEST);
        let pass = self.pass.get_or_insert_with(|| Pass::new(board, width));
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

    fn step_polish(&mut self, best: &[Direction], most: usize, enough: u64) -> Option<Verdict> {
        let polish = self.polish.get_or_insert_with(|| Polish::new(best.to_vec()));
        while self.nodes < enough {
            let draft = polish.advance(best.len(), most, &mut self.nodes);
            if let Some(draft) = draft.filter(|draft| draft.len() < best.len()) {
                return Some(Verdict::Found(draft.to_vec()));
            }
        }
        None
    }

    /// A pass that would take much of the passes' time is the last, and takes all of it.
    fn widen(&mut self, affordable: usize, most: usize) {
        let next = (self.widest * WIDENING).max(FIRST_WIDTH);
        self.is_last_pass = self.widest > 0 && (next * 5 > affordable || next >= most);
        self.widest = if self.is_last_pass { most } else { next };
    }

    /// The width at which `layers` more would take the passes' time, at the speed so far.
    fn affordable_width(&self, layers: usize, budget: Budget) -> usize {
        if self.kept == 0 {
            return usize::MAX;
        }
        let kept_per_ms = self.kept as f64 / budget.used_ms.max(1.0);
        let left_ms = budget.limit_ms * self.pass_share - budget.used_ms;
        (kept_per_ms * left_ms * TIME_SHARE / (layers + 16) as f64) as usize
    }
}
