//! Another way between the two ends of a stretch of moves.

use super::{
    goal::{Goal, Weights},
    layers::{Beam, Ending},
};
use crate::{
    puzzle::{Cell, Direction, Size},
    solver::grid::owner,
};

pub struct Shortcut {
    beam: Beam,
    /// Whether it searches from the stretch's end to its start. A beam is surest near its goal, so
    /// the two directions find different ways.
    is_backward: bool,
}

impl Shortcut {
    /// The stretch is a puzzle of its own, on the smallest rectangle that holds it, with the tiles
    /// numbered by where they end up. There is none if the moves are all in one line.
    pub fn new(
        stretch: &[Direction],
        is_backward: bool,
        weights: Weights,
        width: usize,
    ) -> Option<Self> {
        let from_goal = if is_backward { stretch.to_vec() } else { Direction::undoing(stretch) };
        let (size, blanks) = trace(&from_goal)?;
        let mut tiles: Vec<u16> = (0..size.area()).map(owner).collect();
        tiles[blanks[0]] = 0;
        for pair in blanks.windows(2) {
            tiles.swap(pair[0], pair[1]);
        }
        Some(Self { beam: Beam::new(size, &tiles, Goal::Whole(weights), width), is_backward })
    }

    /// Goes one move further toward a way of at most `longest` moves, and returns whether it could.
    /// Adds the boards that it looked at to `nodes`.
    pub fn advance(&mut self, width: usize, longest: usize, nodes: &mut u64) -> bool {
        let can_go_on = self.beam.ending().is_none() && self.beam.depth < longest;
        if can_go_on {
            *nodes += self.beam.deepen(width, longest - self.beam.depth - 1) as u64;
        }
        can_go_on
    }

    pub fn way(&self) -> Option<Vec<Direction>> {
        let moves = (self.beam.ending()? == Ending::Reached).then(|| self.beam.moves())?;
        Some(if self.is_backward { Direction::undoing(&moves) } else { moves })
    }
}

/// The smallest rectangle that the moves fit in, and the blank's cells in that.
fn trace(moves: &[Direction]) -> Option<(Size, Vec<usize>)> {
    let mut cells = vec![Cell { column: 0, row: 0 }];
    for (index, &direction) in moves.iter().enumerate() {
        cells.push(cells[index].toward(direction, -1));
    }
    let (columns, rows) = (cells.iter().map(|it| it.column), cells.iter().map(|it| it.row));
    let (left, top) = (columns.clone().min()?, rows.clone().min()?);
    let size =
        Size::new((columns.max()? - left + 1) as usize, (rows.max()? - top + 1) as usize).ok()?;
    let index = |it: &Cell| size.index(Cell { column: it.column - left, row: it.row - top });
    Some((size, cells.iter().filter_map(index).collect()))
}
