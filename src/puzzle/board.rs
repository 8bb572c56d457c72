use super::{Cell, Direction, Error, Size, Slide, read_moves};
use crate::prelude::*;

/// An arrangement of tiles from which the goal can be reached.
///
/// The goal is 1, 2, 3… in reading order, with the blank last.
///
/// ```
/// use huarong::puzzle::Board;
///
/// let mut board: Board = "1 2 3/4 5 6/0 7 8".parse()?;
/// assert_eq!(board.slide_tile(8), 2);
/// assert!(board.is_solved());
/// assert!("1 2 3/4 5 6/8 7 0".parse::<Board>().is_err());
/// # Ok::<(), huarong::puzzle::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    tiles: Vec<u16>,
    blank: usize,
}

impl Board {
    /// The goal.
    pub fn solved(size: Size) -> Self {
        let area = size.area();
        let tiles = (1..=area).map(|number| (number % area) as u16).collect();
        Self { size, tiles, blank: area - 1 }
    }

    /// Checks tiles given in reading order, with 0 for the blank.
    ///
    /// # Errors
    /// Unless each tile and the blank appear once, in a solvable order.
    pub fn from_tiles(size: Size, tiles: Vec<u16>) -> Result<Self, Error> {
        if tiles.len() != size.area() {
            return Err(Error::WrongTileCount);
        }
        let mut seen = vec![false; tiles.len()];
        let mut blank = 0;
        for (index, &tile) in tiles.iter().enumerate() {
            match seen.get_mut(usize::from(tile)) {
                None => return Err(Error::TileAbove(size.area() as u16 - 1)),
                Some(true) => return Err(Error::RepeatedTile(tile)),
                Some(seen) => *seen = true,
            }
            if tile == 0 {
                blank = index;
            }
        }
        let board = Self { size, tiles, blank };
        if board.parity_allows_goal() { Ok(board) } else { Err(Error::Unsolvable) }
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tiles in reading order, with 0 for the blank.
    pub fn tiles(&self) -> &[u16] {
        &self.tiles
    }

    /// Whether this is the goal.
    pub fn is_solved(&self) -> bool {
        let last = self.tiles.len() - 1;
        self.blank == last && (0..last).all(|index| self.is_home(index))
    }

    /// Slides `tile` and every tile between it and the blank, and returns how many moved.
    ///
    /// That is 0 unless `tile` is in the blank's row or column.
    pub fn slide_tile(&mut self, tile: u16) -> usize {
        let Some(slide) = self.cell_of(tile).and_then(|cell| self.slide_from(cell)) else {
            return 0;
        };
        self.apply(slide);
        slide.tiles.into()
    }

    /// Plays a move string such as `R2UL`: all of it, or none.
    ///
    /// # Errors
    /// If the text is not moves, holds more than 1,000,000, or has one with no tile to slide.
    pub fn apply_moves(&mut self, moves: &str) -> Result<(), Error> {
        let mut board = self.clone();
        for (number, direction) in (1..).zip(read_moves(moves)?) {
            if !board.apply(Slide::single(direction)) {
                return Err(Error::IllegalMove(number));
            }
        }
        *self = board;
        Ok(())
    }

    /// Makes a board of any permutation, by swapping two tiles if it is unsolvable.
    ///
    /// The swap pairs each unsolvable order with one solvable order, so uniform stays uniform.
    pub(super) fn with_parity_repaired(size: Size, tiles: Vec<u16>) -> Self {
        let blank = tiles.iter().position(|&tile| tile == 0).unwrap_or_default();
        let mut board = Self { size, tiles, blank };
        if !board.parity_allows_goal() {
            let first = if blank < 2 { 2 } else { 0 };
            board.tiles.swap(first, first + 1);
        }
        board
    }

    /// A move is one swap and takes the blank one step, so it flips both the parity of the
    /// permutation and that of the blank's distance from its corner. They are equal at the goal,
    /// and every arrangement in which they are equal can reach it.
    fn parity_allows_goal(&self) -> bool {
        let area = self.tiles.len();
        let mut goals: Vec<usize> =
            self.tiles.iter().map(|&tile| (usize::from(tile) + area - 1) % area).collect();
        let mut swaps = 0;
        for index in 0..area {
            while goals[index] != index {
                let goal = goals[index];
                goals.swap(index, goal);
                swaps += 1;
            }
        }
        let (blank, corner) = (self.blank(), self.size.cell(area - 1));
        (swaps + corner.column - blank.column + corner.row - blank.row) % 2 == 0
    }
}

#[doc(hidden)]
impl Board {
    pub fn blank(&self) -> Cell {
        self.size.cell(self.blank)
    }

    /// The blank's position in reading order.
    pub fn blank_index(&self) -> usize {
        self.blank
    }

    /// A tile's position in reading order.
    pub fn index_of(&self, tile: u16) -> Option<usize> {
        self.tiles.iter().position(|&found| found == tile)
    }

    pub fn cell_of(&self, tile: u16) -> Option<Cell> {
        self.index_of(tile).map(|index| self.size.cell(index))
    }

    /// The tile that a move would slide, if there is one.
    pub fn tile_moving(&self, direction: Direction) -> Option<u16> {
        self.size.index(self.blank().toward(direction, -1)).map(|index| self.tiles[index])
    }

    /// Whether the cell at `index` holds the tile that belongs there.
    pub fn is_home(&self, index: usize) -> bool {
        usize::from(self.tiles[index]) == index + 1
    }

    /// How many tiles are home.
    pub fn tiles_home(&self) -> usize {
        (0..self.tiles.len()).filter(|&index| self.is_home(index)).count()
    }

    /// The slide that would bring the blank to `cell`.
    pub fn slide_from(&self, cell: Cell) -> Option<Slide> {
        self.size.index(cell)?;
        let blank = self.blank();
        let (right, down) = (blank.column - cell.column, blank.row - cell.row);
        ((right == 0) != (down == 0)).then(|| Slide {
            direction: Direction::nearest(right.into(), down.into()),
            tiles: (right + down).unsigned_abs() as u8,
        })
    }

    /// Makes a slide if there are tiles for all of it, and returns whether it did.
    pub fn apply(&mut self, slide: Slide) -> bool {
        let (start, distance) = (self.blank(), i32::from(slide.tiles));
        let size = self.size;
        let behind = |steps: i32| size.index(start.toward(slide.direction, -steps));
        if distance == 0 || behind(distance).is_none() {
            return false;
        }
        for index in (1..=distance).filter_map(behind) {
            self.tiles.swap(self.blank, index);
            self.blank = index;
        }
        true
    }

    /// The cells that hold the tiles of `slide`, just after it was made, the hindmost first.
    pub fn cells_moved_by(&self, slide: Slide) -> impl Iterator<Item = usize> + use<> {
        let (size, blank) = (self.size, self.blank());
        (1..=slide.tiles.into())
            .filter_map(move |steps| size.index(blank.toward(slide.direction, steps)))
    }
}
