//! What passes between the game and the solver's own wasm module, as bytes.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Answer, DistanceSample};
use crate::puzzle::{Board, Direction, Size};

/// Starts every message, so that modules of different releases refuse each other.
const VERSION: u8 = 3;

/// Names a task, in the request and in each reply.
pub type Ticket = u32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub ticket: Ticket,
    pub task: Task,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// Answered by progress, and then an answer. `known` is a solution to better, or empty.
    Solve { board: Tiles, known: Vec<Direction>, limit_ms: f64 },
    /// Answered as `Solve` is, and then by every sample of the game, in any order.
    Review { start: Tiles, played: Vec<Direction> },
    /// Answered by the samples alone, from the game's end to its start.
    ReviewBackwards { start: Tiles, played: Vec<Direction> },
    /// Has the review with this ticket go on from the board after so many moves.
    LookAt(u32),
    /// Drops the task with this ticket.
    Cancel,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    pub ticket: Ticket,
    pub news: News,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum News {
    /// In hundredths.
    Progress(u8),
    Answer(Answer),
    Distances(Vec<DistanceSample>),
}

/// A board that has not been checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tiles {
    pub width: u8,
    pub tiles: Vec<u16>,
}

impl Tiles {
    pub fn of(board: &Board) -> Self {
        Self { width: board.size().width() as u8, tiles: board.tiles().to_vec() }
    }

    pub fn check(self) -> Option<Board> {
        let width = usize::from(self.width);
        let size = Size::new(width, self.tiles.len().checked_div(width)?).ok()?;
        Board::from_tiles(size, self.tiles).ok()
    }
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    // Writing to a vector fails only for a sequence of unknown length, and no message has one.
    postcard::to_allocvec(&(VERSION, message)).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes.strip_prefix(&[VERSION])?).ok()
}
