//! The small skills that the method is made of.

use crate::{
    puzzle::{Board, Direction, Slide},
    solver::grid::Grid,
};

/// Moves tiles on a board without disturbing the cells that are locked.
pub struct MethodCursor {
    pub board: Board,
    /// The moves made since the last lesson was cut from them.
    pub moves: Vec<Direction>,
    pub locked: Vec<bool>,
    grid: Grid,
}

impl MethodCursor {
    pub fn new(board: Board) -> Self {
        let grid = Grid::new(board.size());
        Self { board, moves: Vec::new(), locked: vec![false; grid.area()], grid }
    }

    /// Where a tile is. The blank is tile 0.
    pub fn find(&self, tile: u16) -> usize {
        self.board.index_of(tile).unwrap_or_default()
    }

    /// Brings a tile to `target` one cell at a time, each time leading the blank round in front of it.
    pub fn carry(&mut self, tile: u16, target: usize) -> Option<()> {
        let mut at = self.find(tile);
        while at != target {
            let nearer: Vec<usize> = self
                .grid
                .neighbours(at)
                .filter(|&cell| self.grid.distance(cell, target) < self.grid.distance(at, target))
                .collect();
            self.lead_blank(&nearer, &[at])?;
            let ahead = self.board.blank_index();
            self.lead_blank(&[at], &[])?;
            at = ahead;
        }
        Some(())
    }

    /// Takes the blank by a shortest way to the nearest of `goals`, keeping off `avoided`.
    pub fn lead_blank(&mut self, goals: &[usize], avoided: &[usize]) -> Option<()> {
        let mut is_closed = self.locked.clone();
        for &cell in avoided.iter().chain(&[self.board.blank_index()]) {
            is_closed[cell] = true;
        }
        let moves = shortest_way(
            self.board.blank_index(),
            |cell| goals.contains(&cell),
            |cell, direction| {
                let next = self.grid.source(cell, direction)?;
                (!std::mem::replace(&mut is_closed[next], true)).then_some(next)
            },
        )?;
        self.play(moves);
        Some(())
    }

    /// Makes the fewest moves within `window` that leave three tiles on cells that are `wanted`.
    ///
    /// The blank is the first of them, and must be in the window. The next keeps to `pen`.
    pub fn shuffle_within(
        &mut self,
        [window, pen]: [&[usize]; 2],
        [first, second]: [u16; 2],
        wanted: impl Fn([usize; 3]) -> bool,
    ) -> Option<()> {
        let start = [0, first, second].map(|tile| self.find(tile));
        let mut seen = vec![start];
        let moves = shortest_way(start, wanted, |cells, direction| {
            let blank = cells[0];
            let from = self.grid.source(blank, direction).filter(|from| window.contains(from))?;
            let mut next = cells.map(|cell| if cell == from { blank } else { cell });
            next[0] = from;
            (pen.contains(&next[1]) && !seen.contains(&next)).then(|| {
                seen.push(next);
                next
            })
        })?;
        self.play(moves);
        Some(())
    }

    fn play(&mut self, moves: Vec<Direction>) {
        for direction in moves {
            self.board.apply(Slide::single(direction));
            self.moves.push(direction);
        }
    }
}

/// Breadth-first search. `advance` must give each state at most once.
fn shortest_way<T: Copy>(
    start: T,
    is_goal: impl Fn(T) -> bool,
    mut advance: impl FnMut(T, Direction) -> Option<T>,
) -> Option<Vec<Direction>> {
    let mut reached = vec![(start, None)];
    let mut index = 0;
    while !is_goal(reached.get(index)?.0) {
        for direction in Direction::ALL {
            let next = advance(reached[index].0, direction);
            reached.extend(next.map(|next| (next, Some((index, direction)))));
        }
        index += 1;
    }
    let steps_back = std::iter::successors(reached[index].1, |&(before, _)| reached[before].1);
    let mut moves: Vec<Direction> = steps_back.map(|(_, direction)| direction).collect();
    moves.reverse();
    Some(moves)
}
