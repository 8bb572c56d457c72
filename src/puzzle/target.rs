use super::{Board, Size};
use crate::prelude::*;

/// Which tiles must be home for a board to count as solved. By default, all of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Target(Vec<u16>);

impl Target {
    /// Only these tiles. An empty list means all.
    pub fn of(tiles: Vec<u16>) -> Self {
        Self(tiles)
    }

    /// The tiles that were named, which are none for the whole board.
    pub fn tiles(&self) -> &[u16] {
        &self.0
    }

    /// Whether every tile must be home.
    pub fn is_whole(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether this tile must be home.
    pub fn includes(&self, tile: u16) -> bool {
        self.is_whole() || self.0.contains(&tile)
    }

    /// Whether a board of this size has every tile that was named.
    pub fn fits(&self, size: Size) -> bool {
        self.0.iter().all(|&tile| (1..size.area()).contains(&tile.into()))
    }

    /// Whether the tiles that matter are home on a board that the target [fits](Self::fits).
    pub fn is_met(&self, board: &Board) -> bool {
        if self.is_whole() {
            board.is_solved()
        } else {
            self.0.iter().all(|&tile| board.is_home(usize::from(tile) - 1))
        }
    }
}
