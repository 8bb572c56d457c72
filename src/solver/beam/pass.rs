//! One attempt at a whole solution: peel rows and columns until the rest is small enough for a beam
//! of its own.

use super::{
    goal::{Goal, Line, Weights},
    layers::{Beam, Ending},
};
use crate::{
    puzzle::{Board, Cell, Direction, Size, Slide},
    solver::{
        grid::{home, owner, total_distance},
        method::{self, Part},
    },
};

/// A beam at the whole of a board is too slow to be wide if its tiles have further to go than this.
const WHOLE_DISTANCE: usize = 2000;
/// Once peeling has begun, it goes on down to this many cells.
const WHOLE_AREA: usize = 144;
/// A beam may try every way on a board whose tiles have no further to go than this.
const PROVABLE_DISTANCE: usize = 60;
/// Trimming leaves this many rows and columns, as room to move in.
const TRIMMED_SIDE: usize = 8;
const WHOLE: Goal = Goal::Whole(Weights::USUAL);

pub enum Verdict {
    Found(Vec<Direction>),
    /// Every way was tried, so none is shorter.
    Shortest(Vec<Direction>),
    /// Every way was tried, and none was short enough.
    NoneSoShort,
}

pub struct Pass {
    /// What is left to solve, as a puzzle of its own.
    rest: Board,
    /// The moves that led to it.
    moves: Vec<Direction>,
    goal: Goal,
    beam: Beam,
    /// Whether the beam is at the whole of the first board.
    may_prove: bool,
}

impl Pass {
    pub fn new(board: &Board, width: usize) -> Self {
        let distance = total_distance(board);
        let rest = if distance > PROVABLE_DISTANCE { trimmed(board) } else { board.clone() };
        let goal = if distance <= WHOLE_DISTANCE { WHOLE } else { peel(rest.size()) };
        let beam = Beam::new(rest.size(), rest.tiles(), goal, width);
        let may_prove = goal.is_whole() && rest.size() == board.size();
        Self { rest, moves: Vec::new(), goal, beam, may_prove }
    }

    pub fn depth(&self) -> usize {
        self.moves.len() + self.beam.depth
    }

    /// Goes one move further toward a solution of at most `longest` moves. Adds the boards that it
    /// looked at to `nodes`.
    pub fn advance(&mut self, width: usize, longest: usize, nodes: &mut u64) -> Option<Verdict> {
        let Some(ending) = self.beam.ending() else {
            *nodes += self.beam.deepen(width, longest.saturating_sub(self.depth() + 1)) as u64;
            return None;
        };
        if self.may_prove && self.beam.is_exhaustive {
            match ending {
                Ending::Reached => return Some(Verdict::Shortest(self.beam.moves())),
                Ending::Spent => return Some(Verdict::NoneSoShort),
                Ending::Stuck => {}
            }
        }
        self.play(&self.beam.moves());
        let is_hopeless = self.moves.len() + total_distance(&self.rest) > longest;
        let Some(goal) = self.next_goal(ending).filter(|_| !is_hopeless) else {
            return Some(Verdict::Found(self.finish_by_method()));
        };
        self.beam = Beam::new(self.rest.size(), self.rest.tiles(), goal, width);
        (self.goal, self.may_prove) = (goal, false);
        None
    }

    /// A solution from wherever the pass has got to.
    pub fn cut_short(mut self) -> Vec<Direction> {
        self.play(&self.beam.moves());
        self.finish_by_method()
    }

    fn finish_by_method(&mut self) -> Vec<Direction> {
        method::finish(&self.rest, &mut self.moves);
        std::mem::take(&mut self.moves)
    }

    /// A beam that fails leaves its best board to one with a simpler goal, and the simplest leaves
    /// one line to the human method.
    fn next_goal(&mut self, ending: Ending) -> Option<Goal> {
        let line = match (self.goal, ending) {
            (Goal::Whole(_), Ending::Reached) => return None,
            (Goal::Whole(_), _) => return Some(peel(self.rest.size())),
            (Goal::Peel { line, .. }, Ending::Reached) => line,
            (Goal::Peel { line, tidies: true }, _) => {
                return Some(Goal::Peel { line, tidies: false });
            }
            (Goal::Peel { tidies: false, .. }, _) => self.peel_by_method(),
        };
        self.rest = without(&self.rest, line)?;
        let size = self.rest.size();
        Some(if size.area() <= WHOLE_AREA { WHOLE } else { peel(size) })
    }

    fn peel_by_method(&mut self) -> Line {
        let (line, part) = match self.rest.size().height() {
            2 => (Line::Column, Part::Column(0)),
            _ => (Line::Row, Part::Row(0)),
        };
        for lesson in method::lessons(&self.rest).take_while(|lesson| lesson.part == part) {
            self.play(&lesson.moves);
        }
        line
    }

    fn play(&mut self, moves: &[Direction]) {
        for &direction in moves {
            self.rest.apply(Slide::single(direction));
            direction.append_to(&mut self.moves);
        }
    }
}

/// Takes the shorter line, so that the rest stays near square.
fn peel(size: Size) -> Goal {
    let line = if size.height() >= size.width() { Line::Row } else { Line::Column };
    Goal::Peel { line, tidies: true }
}

/// The puzzle beyond the first rows and columns that are home. A beam is quicker on a smaller board.
fn trimmed(board: &Board) -> Board {
    let mut rest = board.clone();
    loop {
        let (width, height) = (rest.size().width(), rest.size().height());
        let is_home = |count, stride| (0..count).all(|index| rest.is_home(index * stride));
        let smaller = if height > TRIMMED_SIDE && is_home(width, 1) {
            without(&rest, Line::Row)
        } else if width > TRIMMED_SIDE && is_home(height, width) {
            without(&rest, Line::Column)
        } else {
            None
        };
        let Some(smaller) = smaller else { return rest };
        rest = smaller;
    }
}

/// The puzzle beyond a line that is home, with its tiles numbered afresh.
fn without(board: &Board, line: Line) -> Option<Board> {
    let (outer, (rows, columns)) = (board.size(), if line == Line::Row { (1, 0) } else { (0, 1) });
    let size = Size::new(outer.width() - columns, outer.height() - rows).ok()?;
    let inner = |cell| {
        let Cell { column, row } = outer.cell(cell);
        size.index(Cell { column: column - columns as i32, row: row - rows as i32 })
    };
    let renumber = |&tile| if tile == 0 { Some(0) } else { inner(home(tile)).map(owner) };
    Board::from_tiles(size, board.tiles().iter().filter_map(renumber).collect()).ok()
}
