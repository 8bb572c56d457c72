//! How far a finished game was from the goal along the way. It works back from the end, where the
//! answers are quickest.

use serde::{Deserialize, Serialize};

use super::{
    exact::{Finding, Question, Tables},
    grid::total_distance,
    search::Search,
};
use crate::puzzle::{Board, Direction, Size, Slide};

/// A game that is too large for exact distances is estimated at about this many points.
const ESTIMATES: usize = 40;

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

enum Measurement {
    /// Neighbouring boards differ by exactly one, so one question settles which way.
    Exact(Question),
    Estimate(Box<Search>),
}

pub struct GameAnalysis {
    /// The moves that led to `board`.
    played: Vec<Direction>,
    total: usize,
    board: Board,
    /// The best solution known for `board`, last move first.
    route: Vec<Direction>,
    measurement: Option<Measurement>,
}

impl GameAnalysis {
    /// `played` must solve a board of this size.
    pub fn new(size: Size, played: Vec<Direction>) -> Self {
        let board = Board::solved(size);
        Self { total: played.len(), played, board, route: Vec::new(), measurement: None }
    }

    pub fn is_finished(&self) -> bool {
        self.played.is_empty() && self.measurement.is_none()
    }

    pub fn step(&mut self, tables: &mut Tables, now_ms: f64) -> Option<DistanceSample> {
        let found = match &mut self.measurement {
            None => {
                self.measurement = Some(self.go_back(now_ms)?);
                return None;
            }
            Some(Measurement::Estimate(search)) => Some(search.step(tables, now_ms)?.moves),
            Some(Measurement::Exact(question)) => match question.step(tables, &mut 0)? {
                Finding::Solution(moves) => Some(moves),
                Finding::NoneSoShort => None,
            },
        };
        self.measurement = None;
        if let Some(mut moves) = found.filter(|moves| moves.len() < self.route.len()) {
            moves.reverse();
            self.route = moves;
        }
        Some(DistanceSample {
            moves_made: self.played.len() as u32,
            distance: self.route.len() as u32,
            least: total_distance(&self.board) as u32,
            best_move: self.route.last().copied(),
        })
    }

    fn go_back(&mut self, now_ms: f64) -> Option<Measurement> {
        let size = self.board.size();
        if is_exact(size) {
            let next_distance = self.route.len();
            self.take_back()?;
            // If the known route began by undoing that move, this board is one nearer the goal.
            // Asking for a solution of length 0 then skips the search.
            let is_settled = self.route.len() < next_distance;
            let length = if is_settled { 0 } else { next_distance.saturating_sub(1) };
            return Some(Measurement::Exact(Question::new(self.board.clone(), length)));
        }
        self.take_back()?;
        while !self.played.len().is_multiple_of(self.total.div_ceil(ESTIMATES)) {
            self.take_back()?;
        }
        let limit_ms = (3 * size.area()).min(400) as f64;
        Some(Measurement::Estimate(Box::new(Search::new(self.board.clone(), limit_ms, now_ms))))
    }

    /// Undoes the last move, and puts it at the start of the route.
    fn take_back(&mut self) -> Option<()> {
        let direction = self.played.pop()?;
        self.board.apply(Slide::single(direction.opposite()));
        direction.append_to(&mut self.route);
        Some(())
    }
}
