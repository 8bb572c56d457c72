//! The server stores these as JSON, so each name here keeps its meaning.

use serde::{Deserialize, Serialize};

use crate::features::contests::live::protocol::{MemberId, Plan};

/// An entrant, their tiles home, and their moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position(pub MemberId, pub u32, pub u32);

/// Applying one twice is harmless. A key is the hash of a secret, and a date is the server's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoomChange {
    Opened {
        key: String,
        plan: Plan,
        date_ms: i64,
    },
    Joined {
        key: String,
        name: String,
        date_ms: i64,
    },
    Left(MemberId),
    Removed(MemberId),
    Locked(bool),
    Started {
        round: u32,
        seed: u32,
        /// When the countdown ends.
        date_ms: i64,
    },
    Moved {
        round: u32,
        positions: Vec<Position>,
    },
    Finished {
        round: u32,
        member: MemberId,
        time_ms: u32,
        moves: u32,
    },
    GaveUp {
        round: u32,
        member: MemberId,
    },
    /// It has everyone's position, so that the `Moved` before it can be deleted.
    Ended {
        round: u32,
        date_ms: i64,
        positions: Vec<Position>,
    },
}
