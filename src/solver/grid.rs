use crate::puzzle::{Board, Direction, Size};

/// A board's geometry as look-ups, for loops that cannot afford to divide. Cells are numbered in
/// reading order.
pub struct Grid {
    /// For each cell and direction, the cell whose tile would slide in.
    sources: Vec<[Option<u16>; 4]>,
    /// Each cell's row and column.
    places: Vec<[u8; 2]>,
}

impl Grid {
    pub fn new(size: Size) -> Self {
        let cells = || (0..size.area()).map(|index| size.cell(index));
        let sources = cells().map(|cell| {
            Direction::ALL.map(|direction| Some(size.index(cell.toward(direction, -1))? as u16))
        });
        let places = cells().map(|cell| [cell.row as u8, cell.column as u8]);
        Self { sources: sources.collect(), places: places.collect() }
    }

    pub fn area(&self) -> usize {
        self.places.len()
    }

    /// The cell whose tile would travel in `direction` into a blank at `cell`.
    pub fn source(&self, cell: usize, direction: Direction) -> Option<usize> {
        self.sources[cell][direction as usize].map(usize::from)
    }

    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        self.sources[cell].into_iter().flatten().map(usize::from)
    }

    /// The row, then the column.
    pub fn place(&self, cell: usize) -> [u8; 2] {
        self.places[cell]
    }

    pub fn distance(&self, from: usize, to: usize) -> usize {
        let ([from_row, from_column], [to_row, to_column]) = (self.places[from], self.places[to]);
        usize::from(from_row.abs_diff(to_row) + from_column.abs_diff(to_column))
    }
}

/// The tiles' distances from home, summed. A move changes that by one, so no solution is shorter.
pub fn total_distance(board: &Board) -> usize {
    let size = board.size();
    let tiles = board.tiles().iter().enumerate().filter(|(_, tile)| **tile != 0);
    tiles.map(|(cell, &tile)| size.cell(cell).distance_to(size.cell(home(tile))) as usize).sum()
}

/// The cell that a tile belongs in.
pub fn home(tile: u16) -> usize {
    usize::from(tile) - 1
}

/// The tile that belongs in a cell.
pub fn owner(cell: usize) -> u16 {
    cell as u16 + 1
}
