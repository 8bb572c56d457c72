//! The best solution that can be found in a given time.

use serde::{Deserialize, Serialize};

use super::{
    beam::{Beams, Budget, Verdict},
    exact::{self, Finding, Question, Tables},
    grid::total_distance,
    method,
    pace::STEP_NODES,
};
use crate::puzzle::{Board, Direction, Slide};

/// Where a proof is in reach, it gets this many nodes for each of the beams'.
const PROOF_SHARE: u64 = 20;
/// Most proofs are over this soon once their tables are built, and beams would only delay them.
const HEAD_START_MS: f64 = 100.0;
/// A longer limit than a day counts as none.
const LONGEST_LIMIT_MS: f64 = 86_400_000.0;
/// With no limit, beams work for this long. A board that is beyond proof must be answered some time.
const UNLIMITED_BEAMS_MS: f64 = 5000.0;
/// The memory that one search's beams may take.
pub const BEAM_BYTES: usize = 24 << 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub moves: Vec<Direction>,
    pub is_shortest: bool,
    /// How many boards were looked at, by all methods.
    pub nodes: u64,
}

/// Holds a solution from the start, and works in steps to shorten it and to prove it shortest.
pub struct Search {
    board: Board,
    best: Vec<Direction>,
    /// No solution has fewer moves.
    bound: usize,
    started_ms: f64,
    limit_ms: f64,
    beams: Beams,
    proof: Option<Question>,
    proof_steps: u64,
}

impl Search {
    /// The answer is no longer than `known`, if those moves solve the board.
    pub fn new(board: Board, known: &[Direction], limit_ms: f64, now_ms: f64) -> Self {
        let mut best = Vec::new();
        method::finish(&board, &mut best);
        if known.len() < best.len() && solves(known, board.clone()) {
            best = known.to_vec();
        }
        let bound = total_distance(&board);
        Self {
            proof: exact::can_prove(board.size()).then(|| Question::new(board.clone(), bound)),
            beams: Beams::new(&board),
            board,
            best,
            bound,
            started_ms: now_ms,
            limit_ms,
            proof_steps: 0,
        }
    }

    /// The share of its time that has passed, in hundredths.
    pub fn progress(&self, now_ms: f64) -> u8 {
        ((now_ms - self.started_ms) / self.limit_ms * 100.0).min(100.0) as u8
    }

    /// The most memory that it will take before it next asks for some.
    pub fn bytes(&self) -> usize {
        self.beams.bytes()
    }

    /// Does about a millisecond's work, and returns the answer if it is over. A beam that begins now
    /// may take `bytes` of memory.
    pub fn step(&mut self, tables: &mut Tables, now_ms: f64, bytes: usize) -> Option<Answer> {
        let used_ms = now_ms - self.started_ms;
        let beams_ms =
            if self.limit_ms > LONGEST_LIMIT_MS { UNLIMITED_BEAMS_MS } else { self.limit_ms };
        let can_beam = used_ms < beams_ms;
        let can_prove = self.proof.is_some() && used_ms < self.limit_ms;
        if self.best.len() <= self.bound || !(can_beam || can_prove) {
            return Some(self.conclude());
        }
        let is_head_start =
            self.proof_nodes() > 0 && used_ms < HEAD_START_MS.min(self.limit_ms / 10.0);
        let is_beams_turn =
            !is_head_start && self.beams.nodes * PROOF_SHARE < self.proof_steps * STEP_NODES;
        if !can_prove || (can_beam && is_beams_turn) {
            self.step_beams(Budget { used_ms, limit_ms: beams_ms, bytes });
        } else {
            self.step_proof(tables);
        }
        None
    }

    fn step_beams(&mut self, budget: Budget) {
        match self.beams.step(&self.board, &self.best, budget) {
            Some(Verdict::Found(moves)) => self.offer(moves),
            Some(Verdict::Shortest(moves)) => {
                self.offer(moves);
                self.bound = self.best.len();
            }
            Some(Verdict::NoneSoShort) => self.bound = self.best.len(),
            None => {}
        }
    }

    fn step_proof(&mut self, tables: &mut Tables) {
        self.proof_steps += 1;
        let Some(proof) = &mut self.proof else { return };
        match proof.step(tables) {
            Some(Finding::Solution(moves)) => self.offer(moves),
            Some(Finding::NoneSoShort) => {
                // Every solution of a board has the same parity.
                self.bound += 2;
                proof.ask_next(self.board.clone(), self.bound);
            }
            None => {}
        }
    }

    fn proof_nodes(&self) -> u64 {
        self.proof.as_ref().map_or(0, |proof| proof.nodes)
    }

    fn offer(&mut self, moves: Vec<Direction>) {
        if moves.len() < self.best.len() {
            self.best = moves;
        }
    }

    fn conclude(&mut self) -> Answer {
        if let Some(moves) = self.beams.salvage() {
            self.offer(moves);
        }
        Answer {
            is_shortest: self.best.len() <= self.bound,
            moves: std::mem::take(&mut self.best),
            nodes: self.proof_nodes() + self.beams.nodes,
        }
    }
}

fn solves(moves: &[Direction], mut board: Board) -> bool {
    moves.iter().all(|&direction| board.apply(Slide::single(direction))) && board.is_solved()
}
