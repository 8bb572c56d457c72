use core::{fmt, str::FromStr};

use super::{Direction, Error, MAX_SIDE, MIN_SIDE, plain, whole_number};

/// A width and a height, each from 2 to 20.
///
/// ```
/// use huarong::puzzle::Size;
///
/// assert_eq!("5x3".parse(), Size::new(5, 3));
/// assert!(Size::new(21, 4).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

/// A place on a board's grid or beyond its edges, from (0, 0) at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Cell {
    pub column: i32,
    pub row: i32,
}

impl Cell {
    /// The cell `distance` away in `direction`.
    #[must_use]
    pub fn toward(self, direction: Direction, distance: i32) -> Self {
        let (right, down) = direction.offset();
        Self { column: self.column + right * distance, row: self.row + down * distance }
    }

    /// How many cells away the other is, along rows and columns.
    pub fn distance_to(self, other: Self) -> u32 {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }
}

impl Size {
    pub(crate) const THREE_BY_THREE: Self = Self { width: 3, height: 3 };

    /// Checks a width and a height.
    ///
    /// # Errors
    /// If a side is shorter than 2 or longer than 20.
    pub fn new(width: usize, height: usize) -> Result<Self, Error> {
        if width.max(height) > MAX_SIDE {
            Err(Error::SideTooLong)
        } else if width.min(height) < MIN_SIDE {
            Err(Error::SideTooShort)
        } else {
            Ok(Self { width: width as u8, height: height as u8 })
        }
    }

    /// Reads only `5x3` or `5`. That takes far less code than `parse` does.
    #[doc(hidden)]
    pub fn from_notation(text: &str) -> Result<Self, Error> {
        let (width, height) = text.split_once(['x']).unwrap_or((text, text));
        let side = |text: &str| whole_number(text.trim_ascii()).ok_or(Error::NotASize);
        Self::new(side(width)? as usize, side(height)? as usize)
    }

    /// The number of columns.
    pub fn width(self) -> usize {
        self.width.into()
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        self.height.into()
    }

    /// The number of cells, the blank's included.
    pub fn area(self) -> usize {
        self.width() * self.height()
    }

    /// How many digits the highest tile has.
    pub fn digits(self) -> u32 {
        (self.area() - 1).ilog10() + 1
    }

    /// The cell at a position in reading order.
    #[doc(hidden)]
    pub fn cell(self, index: usize) -> Cell {
        Cell { column: (index % self.width()) as i32, row: (index / self.width()) as i32 }
    }

    /// A cell's position in reading order, if it is on the board.
    #[doc(hidden)]
    pub fn index(self, cell: Cell) -> Option<usize> {
        let inside = (0..self.width.into()).contains(&cell.column)
            && (0..self.height.into()).contains(&cell.row);
        inside.then(|| cell.row as usize * self.width() + cell.column as usize)
    }
}

/// 4×4, the Fifteen Puzzle.
impl Default for Size {
    fn default() -> Self {
        Self { width: 4, height: 4 }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width(), self.height())
    }
}

/// Reads `5x3`, also with `X`, `×` or `*`, and in full-width characters. A single number is a square.
impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::from_notation(&plain(text).replace(['X', '×', '\u{2715}', '\u{2716}', '*'], "x"))
    }
}
