//! Tiles in a frame, which may be incomplete or unsolvable, and so cannot be a [`Board`].

use crate::features::prelude::*;

/// No tile appears twice. A cell without one holds 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrangement {
    size: Size,
    tiles: Vec<u16>,
}

pub enum Verdict {
    /// The lowest tile that has yet to be placed.
    Lacks(u16),
    /// Swapping these two, which are in reading order, makes it solvable.
    Unsolvable([u16; 2]),
    Solvable(Board),
}

impl Default for Arrangement {
    fn default() -> Self {
        Self::empty(Size::default())
    }
}

impl Arrangement {
    pub fn empty(size: Size) -> Self {
        Self { size, tiles: vec![0; size.area()] }
    }

    /// `None` unless there is a number for each cell, and each but 0 is a different tile of this size.
    pub fn new(size: Size, tiles: Vec<u16>) -> Option<Self> {
        let is_new = |(index, &tile): (usize, &u16)| {
            tile == 0 || (usize::from(tile) < size.area() && !tiles[..index].contains(&tile))
        };
        let is_valid = tiles.len() == size.area() && tiles.iter().enumerate().all(is_new);
        is_valid.then_some(Self { size, tiles })
    }

    pub fn of(board: &Board) -> Self {
        Self { size: board.size(), tiles: board.tiles().into() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn tiles(&self) -> &[u16] {
        &self.tiles
    }

    /// Whether it is 0, 1, 2…, which is the goal of many solvers.
    pub fn is_gap_first_goal(&self) -> bool {
        self.tiles.iter().copied().eq(0..self.size.area() as u16)
    }

    pub fn verdict(&self) -> Verdict {
        if let Some(tile) = (1..self.size.area() as u16).find(|tile| !self.tiles.contains(tile)) {
            return Verdict::Lacks(tile);
        }
        Board::from_tiles(self.size, self.tiles.clone())
            .map_or_else(|_| Verdict::Unsolvable(self.best_swap()), Verdict::Solvable)
    }

    #[must_use]
    pub fn swapped(&self, [first, second]: [u16; 2]) -> Self {
        let swap = |&tile: &u16| match tile {
            _ if tile == first => second,
            _ if tile == second => first,
            _ => tile,
        };
        Self { size: self.size, tiles: self.tiles.iter().map(swap).collect() }
    }

    /// The board that it is, or that it would be after a swap. `None` while tiles are missing.
    pub fn nearest_board(&self) -> Option<Board> {
        match self.verdict() {
            Verdict::Lacks(_) => None,
            Verdict::Unsolvable(pair) => self.swapped(pair).nearest_board(),
            Verdict::Solvable(board) => Some(board),
        }
    }

    /// `None` if a move has no tile to slide. Tiles slide in the same way, solvable or not.
    pub fn after(&self, moves: &[Direction]) -> Option<Self> {
        let mut board = self.nearest_board()?;
        moves.iter().all(|&direction| board.apply(Slide::single(direction))).then_some(())?;
        Some(match self.verdict() {
            Verdict::Unsolvable(pair) => Self::of(&board).swapped(pair),
            _ => Self::of(&board),
        })
    }

    /// Takes the tile out of a cell, or puts the lowest missing tile into an empty one.
    pub(super) fn toggle(&mut self, index: usize) {
        let missing = if let Verdict::Lacks(tile) = self.verdict() { tile } else { 0 };
        if let Some(tile) = self.tiles.get_mut(index) {
            *tile = if *tile == 0 { missing } else { 0 };
        }
    }

    /// Any two tiles will do, so these are the two that a swap brings nearest to their homes.
    fn best_swap(&self) -> [u16; 2] {
        let distance = |tile: u16, index: usize| {
            self.size.cell(index).distance_to(self.size.cell(usize::from(tile) - 1)) as i32
        };
        let placed: Vec<(u16, usize)> =
            self.tiles.iter().copied().zip(0..).filter(|&(tile, _)| tile != 0).collect();
        let pairs = (1..placed.len()).flat_map(|second| (0..second).map(move |it| (it, second)));
        let gain = |&(first, second): &(usize, usize)| {
            let ((one, here), (other, there)) = (placed[first], placed[second]);
            distance(one, here) + distance(other, there)
                - distance(one, there)
                - distance(other, here)
        };
        pairs.max_by_key(gain).map(|it| [placed[it.0].0, placed[it.1].0]).unwrap_or_default()
    }
}
