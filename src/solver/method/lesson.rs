use crate::puzzle::{Board, Direction, Slide};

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

/// What a lesson's first move is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// It slides this tile that way.
    Slide(u16, Direction),
    /// It only brings the blank round, so that this tile can then slide that way.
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
        let mut board = board.clone();
        for (index, &direction) in self.moves.iter().enumerate() {
            let tile = board.tile_moving(direction)?;
            if tile == self.carried()[0] || self.part == Part::Corner {
                return Some(match index {
                    0 => Purpose::Slide(tile, direction),
                    _ => Purpose::MakeRoom(tile, direction),
                });
            }
            board.apply(Slide::single(direction));
        }
        None
    }
}
