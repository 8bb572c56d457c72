//! How far a finished game was from the goal along the way.
//!
//! The game is measured in sections, and the one that the player is looking at comes next. Each is
//! worked back from its end, since a board's solution is most of one for the board before it.

use serde::{Deserialize, Serialize};

use super::{
    exact::{Finding, Question, Tables},
    grid::total_distance,
    search::Search,
};
use crate::puzzle::{Board, Direction, Size, Slide};

/// A game that is too large for exact distances is estimated at about this many points.
const ESTIMATES: usize = 40;
/// The moves in a section, where distances are exact. Otherwise the game is one section.
const SECTION_MOVES: usize = 32;

/// The distance to the goal after some of a game's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DistanceSample {
    pub moves_made: u32,
    pub distance: u32,
    /// No solution is shorter than this.
    pub least: u32,
    /// The first move of a solution that long.
    pub best_move: Option<Direction>,
}

/// Whether an analysis of this size gives every distance, exactly. 8×2 can be proved, but too slowly.
pub fn is_exact(size: Size) -> bool {
    size.area() < 16 || size == Size::default()
}

/// A game of so many moves has a sample at each multiple of this.
pub fn sample_spacing(size: Size, moves: usize) -> usize {
    if is_exact(size) { 1 } else { moves.div_ceil(ESTIMATES).max(1) }
}

enum Measurement {
    /// Neighbouring boards differ by exactly one, so one question settles which way.
    Exact(Question),
    /// For an estimate, or for the board at a section's end.
    Search(Box<Search>),
}

pub struct GameAnalysis {
    played: Vec<Direction>,
    section_moves: usize,
    /// Where each section starts that has not been begun, in order.
    waiting: Vec<usize>,
    /// The position that the player is looking at.
    focus: usize,
    section_start: usize,
    /// How many moves led to `board`.
    position: usize,
    board: Board,
    /// The best solution known for `board`, last move first.
    route: Vec<Direction>,
    measurement: Option<Measurement>,
}

impl GameAnalysis {
    /// `played` must solve a board of this size.
    pub fn new(size: Size, played: Vec<Direction>) -> Self {
        let total = played.len();
        let section_moves = if is_exact(size) { SECTION_MOVES } else { total.max(1) };
        Self {
            played,
            section_moves,
            waiting: (0..total).step_by(section_moves).collect(),
            focus: 0,
            section_start: total,
            position: total,
            board: Board::solved(size),
            route: Vec::new(),
            measurement: None,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.waiting.is_empty() && self.position == self.section_start && self.measurement.is_none()
    }

    pub fn look_at(&mut self, position: usize) {
        self.focus = position;
    }

    /// As [`Search::bytes`].
    pub fn bytes(&self) -> usize {
        match &self.measurement {
            Some(Measurement::Search(search)) => search.bytes(),
            _ => 0,
        }
    }

    pub fn step(
        &mut self,
        tables: &mut Tables,
        now_ms: f64,
        bytes: usize,
    ) -> Option<DistanceSample> {
        let found = match &mut self.measurement {
            None => {
                let has_more = self.position > self.section_start;
                self.measurement =
                    if has_more { Some(self.go_back(now_ms)) } else { self.begin_section(now_ms) };
                return None;
            }
            Some(Measurement::Search(search)) => Some(search.step(tables, now_ms, bytes)?.moves),
            Some(Measurement::Exact(question)) => match question.step(tables, &mut 0)? {
                Finding::Solution(moves) => Some(moves),
                Finding::NoneSoShort => None,
            },
        };
        if let Some(moves) = found {
            self.route = moves;
            self.route.reverse();
        }
        self.measurement = None;
        // The goal needs no sample.
        (self.position < self.played.len()).then(|| DistanceSample {
            moves_made: self.position as u32,
            distance: self.route.len() as u32,
            least: total_distance(&self.board) as u32,
            best_move: self.route.last().copied(),
        })
    }

    /// Turns to the section that is looked at, or else to the next, as a replay would.
    fn begin_section(&mut self, now_ms: f64) -> Option<Measurement> {
        let passed = self.waiting.partition_point(|start| start + self.section_moves <= self.focus);
        let start = self.waiting.remove(passed.min(self.waiting.len().checked_sub(1)?));
        self.section_start = start;
        let end = self.played.len().min(start + self.section_moves);
        while self.position > end {
            self.take_back();
        }
        for &direction in &self.played[self.position..end] {
            self.board.apply(Slide::single(direction));
        }
        self.position = end;
        let search = Search::new(self.board.clone(), &[], f64::INFINITY, now_ms);
        Some(Measurement::Search(search.into()))
    }

    fn go_back(&mut self, now_ms: f64) -> Measurement {
        let (size, next_distance) = (self.board.size(), self.route.len());
        self.take_back();
        if is_exact(size) {
            // If the known route began by undoing that move, this board is one nearer the goal.
            // Asking for a solution of length 0 then skips the search.
            let is_settled = self.route.len() < next_distance;
            let length = if is_settled { 0 } else { next_distance.saturating_sub(1) };
            return Measurement::Exact(Question::new(self.board.clone(), length));
        }
        while !self.position.is_multiple_of(sample_spacing(size, self.played.len())) {
            self.take_back();
        }
        let known: Vec<Direction> = self.route.iter().rev().copied().collect();
        let limit_ms = (3 * size.area()).min(400) as f64;
        Measurement::Search(Search::new(self.board.clone(), &known, limit_ms, now_ms).into())
    }

    /// Undoes the last move, and puts it at the start of the route.
    fn take_back(&mut self) {
        self.position -= 1;
        let direction = self.played[self.position];
        self.board.apply(Slide::single(direction.opposite()));
        direction.append_to(&mut self.route);
    }
}
