use super::{Cell, Size};
use crate::named::named_enum;

named_enum! {
    /// An order in which speed-solvers bring a board's parts home.
    Layering {
        /// From the top.
        Rows = "rows",
        /// The top row and the left column together, and so on inward.
        Fringe = "fringe",
        /// The top row, then the left column, and so on inward.
        SplitFringe = "split",
    }
}

impl Layering {
    /// The layer of a goal cell, from 0. Before a fringe come the rows or columns that keep the board
    /// from being square, each as a layer of its own.
    pub fn layer(self, size: Size, Cell { column, row }: Cell) -> usize {
        let surplus = size.width() as i32 - size.height() as i32;
        let (x, y) = (column - surplus.max(0), row + surplus.min(0));
        (match self {
            _ if self == Self::Rows || y < 0 => row,
            _ if x < 0 => column,
            Self::SplitFringe => surplus.abs() + 2 * x.min(y) + i32::from(x < y),
            _ => surplus.abs() + x.min(y),
        }) as usize
    }

    /// How many layers have tiles. The last tile is always in the last of them.
    pub fn count(self, size: Size) -> usize {
        self.layer(size, size.cell(size.area() - 2)) + 1
    }
}
