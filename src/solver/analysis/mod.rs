//! How far a finished game was from the goal along the way.

mod cursor;

use cursor::Cursor;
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
/// How many of the game's next moves are tried as the start of a shortest solution. More save no time.
const LEAD_MOVES: usize = 4;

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
    /// Neighbouring boards differ by exactly one, so it remains to ask for a solution of `length`.
    /// Those that begin with the game's own next moves, the `lead`, are sought first, as one of them
    /// would settle the next boards too.
    Neighbour { length: usize, lead: Vec<Direction> },
    /// For an estimate, or for a board that was jumped to.
    Search(Box<Search>),
}

pub struct GameAnalysis {
    cursor: Cursor,
    /// The positions that have yet to be measured, with the next one last.
    waiting: Vec<usize>,
    /// One for the whole game, as what it learns of a board shortens the search for the next.
    question: Question,
    measurement: Option<Measurement>,
}

impl GameAnalysis {
    /// `played` must solve a board of this size.
    pub fn new(size: Size, played: Vec<Direction>) -> Self {
        let mut analysis = Self::backwards(size, played);
        // Exact distances come as a replay would meet them. An estimate needs the next one's solution.
        if is_exact(size) {
            analysis.waiting.reverse();
        }
        analysis
    }

    /// Works from the game's end to its start.
    pub fn backwards(size: Size, played: Vec<Direction>) -> Self {
        Self {
            waiting: (0..played.len()).step_by(sample_spacing(size, played.len())).collect(),
            cursor: Cursor::at_goal(size, played),
            question: Question::new(Board::solved(size), 0),
            measurement: None,
        }
    }

    /// Takes what a search found for the starting board, so that it is not solved twice.
    pub fn begin_with(&mut self, answer: &Answer) {
        if answer.is_shortest && is_exact(self.cursor.board.size()) && !self.waiting.is_empty() {
            self.waiting.retain(|&position| position != 0);
            self.cursor.go_to(0);
            self.cursor.set_solution(answer.moves.clone());
            self.measurement = Some(Measurement::Settled);
        }
    }

    pub fn is_finished(&self) -> bool {
        self.waiting.is_empty() && self.measurement.is_none()
    }

    /// Goes on from this position to the end, and then round from the start.
    pub fn look_at(&mut self, position: usize) {
        let waiting = &mut self.waiting;
        let next = (0..waiting.len()).min_by_key(|&index| waiting[index].wrapping_sub(position));
        if let Some(index) = next.filter(|_| is_exact(self.cursor.board.size())) {
            waiting.rotate_left(index + 1);
        }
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
            self.measurement = self.waiting.pop().map(|position| self.begin(position, now_ms));
        }
        let shorter = match self.measurement.as_mut()? {
            Measurement::Settled => None,
            Measurement::Search(search) => Some(search.step(tables, now_ms, bytes)?.moves),
            Measurement::Neighbour { length, lead } => match self.question.step(tables)? {
                Finding::Solution(moves) => Some([std::mem::take(lead), moves].concat()),
                Finding::NoneSoShort if lead.is_empty() => None,
                Finding::NoneSoShort => {
                    lead.pop();
                    self.question.ask_next(self.cursor.board_after(lead), *length - lead.len());
                    return None;
                }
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
        let (from, before, size) = (cursor.position, cursor.distance(), cursor.board.size());
        cursor.go_to(position);
        if !is_exact(size) || from.abs_diff(position) != 1 {
            let limit_ms =
                if is_exact(size) { f64::INFINITY } else { (3 * size.area()).min(400) as f64 };
            let search = Search::new(cursor.board.clone(), &cursor.solution(), limit_ms, now_ms);
            Measurement::Search(search.into())
        } else if cursor.distance() < before || before == 0 {
            Measurement::Settled
        } else {
            let length = before - 1;
            let lead = cursor.moves_ahead(position > from, LEAD_MOVES.min(length));
            self.question.ask_next(cursor.board_after(&lead), length - lead.len());
            Measurement::Neighbour { length, lead }
        }
    }
}
