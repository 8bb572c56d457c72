use serde::{Deserialize, Serialize};

use crate::puzzle::Direction;

/// The part of the board that a lesson works on. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Part {
    Row(u8),
    /// A column of the last two rows.
    Column(u8),
    /// The last two by two cells.
    Corner,
}

/// What a lesson achieves. The tiles that end a row or make up a column go in as a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    /// Bring one tile home.
    Place,
    /// Put the pair's first tile in the second's home.
    Park,
    /// Get the second tile out from behind the parked one.
    Free,
    /// Bring the second tile next to the parked one.
    Fetch,
    /// Rotate the tiles into their homes.
    Turn,
}

/// One step of the human method.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    pub part: Part,
    pub aim: Aim,
    /// The tiles that the step is about, in order.
    pub tiles: Vec<u16>,
    /// The cells to bring them to.
    pub targets: Vec<u16>,
    /// One way to do it. There is at least one move.
    pub moves: Vec<Direction>,
}
