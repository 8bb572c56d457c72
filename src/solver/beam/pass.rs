//! One attempt at a whole solution: peel rows and columns until the rest is small enough for a beam
//! of its own.

use super::{
    layers::{Beam, Ending},
    stage::{Goal, Line, Stage},
};
use crate::{
    puzzle::{Board, Cell, Direction, Size, Slide},
    solver::{
        grid::{home, owner, total_distance},
        method::{self, Part},
    },
};

/// A beam at the whole of a board tends to stick if its tiles have further to go than this.
const WHOLE_DISTANCE: usize = 450;
/// Once peeling has begun, it goes on down to this many cells.
const WHOLE_AREA: usize = 56;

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
    is_first_beam: bool,
}

impl Pass {
    pub fn new(board: &Board, width: usize) -> Self {
        let is_near = total_distance(board) <= WHOLE_DISTANCE;
        let goal = if is_near { Goal::Whole } else { peel(board.size()) };
        let beam = Beam::new(Stage::new(board, goal), board, width);
        Self { rest: board.clone(), moves: Vec::new(), goal, beam, is_first_beam: true }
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
        if self.is_first_beam && self.goal == Goal::Whole && self.beam.is_exhaustive {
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
        self.beam = Beam::new(Stage::new(&self.rest, goal), &self.rest, width);
        (self.goal, self.is_first_beam) = (goal, false);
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
            (Goal::Whole, Ending::Reached) => return None,
            (Goal::Whole, _) => return Some(peel(self.rest.size())),
            (Goal::Peel { line, .. }, Ending::Reached) => line,
            (Goal::Peel { line, tidies: true }, _) => {
                return Some(Goal::Peel { line, tidies: false });
            }
            (Goal::Peel { tidies: false, .. }, _) => self.peel_by_method(),
        };
        self.rest = without(&self.rest, line)?;
        let size = self.rest.size();
        Some(if size.area() <= WHOLE_AREA { Goal::Whole } else { peel(size) })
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
