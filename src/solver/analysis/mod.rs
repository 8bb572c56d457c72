//! How far a finished game was from the goal along the way.

mod cursor;
mod order;

use cursor::Cursor;
use order::Order;
use serde::{Deserialize, Serialize};

use super::{
    Answer,
    exact::{Finding, Question, Tables},
    grid::total_distance,
    search::Search,
};
use crate::puzzle::{Board, Direction, Size};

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

/// A game of so many moves has a sample at each multiple of this.
pub fn sample_spacing(size: Size, moves: usize) -> usize {
    if is_exact(size) { 1 } else { moves.div_ceil(ESTIMATES).max(1) }
}

enum Measurement {
    /// The cursor's route is known to be shortest.
    Settled,
    /// Neighbouring boards differ by exactly one, so one question settles which way.
    Neighbour,
    /// For an estimate, or for a board that was jumped to.
    Search(Box<Search>),
}

pub struct GameAnalysis {
    cursor: Cursor,
    order: Order,
    /// One for the whole game, as what it learns of a board shortens the search for the next.
    question: Question,
    measurement: Option<Measurement>,
}

impl GameAnalysis {
    /// `played` must solve a board of this size.
    pub fn new(size: Size, played: Vec<Direction>) -> Self {
        let order = if is_exact(size) {
            Order::from_focus(played.len())
        } else {
            Order::backwards(played.len(), sample_spacing(size, played.len()))
        };
        Self {
            cursor: Cursor::at_goal(size, played),
            order,
            question: Question::new(Board::solved(size), 0),
            measurement: None,
        }
    }

    /// Takes what a search found for the starting board, so that it is not solved twice.
    pub fn begin_with(&mut self, answer: &Answer) {
        if answer.is_shortest && is_exact(self.cursor.board.size()) && self.order.remove(0) {
            self.cursor.go_to(0);
            self.cursor.set_solution(answer.moves.clone());
            self.measurement = Some(Measurement::Settled);
        }
    }

    pub fn is_finished(&self) -> bool {
        self.order.is_empty() && self.measurement.is_none()
    }

    pub fn look_at(&mut self, position: usize) {
        self.order.look_at(position);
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
        if self.measurement.is_none() {
            self.measurement = self.order.next().map(|position| self.begin(position, now_ms));
        }
        let shorter = match self.measurement.as_mut()? {
            Measurement::Settled => None,
            Measurement::Search(search) => Some(search.step(tables, now_ms, bytes)?.moves),
            Measurement::Neighbour => match self.question.step(tables)? {
                Finding::Solution(moves) => Some(moves),
                Finding::NoneSoShort => None,
            },
        };
        if let Some(moves) = shorter {
            self.cursor.set_solution(moves);
        }
        self.measurement = None;
        Some(DistanceSample {
            moves_made: self.cursor.position as u32,
            distance: self.cursor.distance() as u32,
            least: total_distance(&self.cursor.board) as u32,
            best_move: self.cursor.best_move(),
        })
    }

    fn begin(&mut self, position: usize, now_ms: f64) -> Measurement {
        let cursor = &mut self.cursor;
        let (is_neighbour, before) = (cursor.position.abs_diff(position) == 1, cursor.distance());
        cursor.go_to(position);
        let (board, size) = (cursor.board.clone(), cursor.board.size());
        if !(is_exact(size) && is_neighbour) {
            let limit_ms =
                if is_exact(size) { f64::INFINITY } else { (3 * size.area()).min(400) as f64 };
            Measurement::Search(Search::new(board, &cursor.solution(), limit_ms, now_ms).into())
        } else if cursor.distance() < before || before == 0 {
            Measurement::Settled
        } else {
            self.question.ask_next(board, before - 1);
            Measurement::Neighbour
        }
    }
}
