use std::collections::VecDeque;

use crate::{
    puzzle::{Board, Direction, Size, Slide},
    solver::grid::Grid,
};

/// The part of the board that a lesson works on. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Row(u8),
    /// A column of the last two rows.
    Column(u8),
    /// The last two by two cells.
    Corner,
}

/// What a lesson achieves. The tiles that end a row or make up a column go in as a pair, by the
/// first four of these in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aim {
    /// Send the pair's second tile away, as parking the first would trap it.
    Free,
    /// Put the first tile in the second's home.
    Park,
    /// Bring the second tile next to the parked one.
    Fetch,
    /// Rotate the tiles into their homes.
    Turn,
    /// Bring one tile home.
    Place,
}

/// One step of the human method.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub part: Part,
    pub aim: Aim,
    /// How many tiles are home for good.
    pub finished: usize,
    /// The tiles that the step is about, in order.
    pub tiles: Vec<u16>,
    /// The step takes its first carried tile to one of these cells. The corner has none.
    pub targets: Vec<u16>,
    /// One way to do it. There is at least one move.
    pub moves: Vec<Direction>,
}

/// What to tell a player of a lesson's first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Slide this tile that way.
    Slide(u16, Direction),
    /// Bring the blank round by any shortest way, so that this tile can then slide that way.
    MakeRoom(u16, Direction),
}

impl Lesson {
    /// Those of its tiles that the step is there to move.
    pub fn carried(&self) -> &[u16] {
        match self.aim {
            Aim::Free | Aim::Fetch => &self.tiles[1..],
            Aim::Park => &self.tiles[..1],
            Aim::Turn | Aim::Place => &self.tiles,
        }
    }

    /// `board` is the one that the lesson is for.
    pub fn purpose(&self, board: &Board) -> Option<Purpose> {
        let (first, carried) = (*self.moves.first()?, self.carried()[0]);
        let mut later = board.clone();
        for (count, &direction) in self.moves.iter().enumerate() {
            let tile = later.tile_moving(direction)?;
            if tile == carried
                && count > 0
                && self.is_any_way_safe(board, later.blank_index(), count)
            {
                return Some(Purpose::MakeRoom(tile, direction));
            }
            if self.tiles.contains(&tile) {
                break;
            }
            later.apply(Slide::single(direction));
        }
        Some(Purpose::Slide(board.tile_moving(first)?, first))
    }

    /// Whether a player who is told only to bring the blank to `goal` will do as well as the lesson
    /// does in `length` moves. They take any shortest way round the carried tile. If that moves a
    /// finished tile or the other one of the pair, the next lesson may tell them to go back.
    fn is_any_way_safe(&self, board: &Board, goal: usize, length: usize) -> bool {
        let carried = self.carried()[0];
        let [from_blank, to_goal] =
            [board.blank_index(), goal].map(|start| distances_round(carried, board, start));
        let is_on_a_way = |&cell: &usize| {
            from_blank[cell].zip(to_goal[cell]).is_some_and(|(one, other)| one + other == length)
        };
        let is_free = |cell: usize| {
            finishing_order(cell, board.size()) >= self.finished
                && !self.tiles.contains(&board.tiles()[cell])
        };
        from_blank[goal] == Some(length)
            && (0..board.size().area()).filter(is_on_a_way).all(is_free)
    }
}

/// How many cells the method finishes before this one.
fn finishing_order(cell: usize, size: Size) -> usize {
    let last_rows = size.area() - 2 * size.width();
    match cell.checked_sub(last_rows) {
        Some(offset) => last_rows + offset % size.width() * 2 + offset / size.width(),
        None => cell,
    }
}

/// Each cell's distance from `start`, by ways that leave `tile` where it is.
fn distances_round(tile: u16, board: &Board, start: usize) -> Vec<Option<usize>> {
    let grid = Grid::new(board.size());
    let (mut distances, mut queue) = (vec![None; grid.area()], VecDeque::from([(start, 0)]));
    while let Some((cell, distance)) = queue.pop_front() {
        if distances[cell].is_none() && board.tiles()[cell] != tile {
            distances[cell] = Some(distance);
            queue.extend(grid.neighbours(cell).map(|next| (next, distance + 1)));
        }
    }
    distances
}
