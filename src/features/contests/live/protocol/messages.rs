//! Each message is one binary frame of postcard. One about a round names it, so a late one is harmless.

use serde::{Deserialize, Serialize};

use super::{Code, MemberId, Plan, RoomView};

/// A device makes one up for each room. It alone says who is asking.
pub type Secret = [u8; 16];

/// From the game. A connection begins with one of the first two.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Makes a room, or finds the one that this secret has made.
    Open(Secret, Plan),
    /// Looks into a room, which shows little until the sender has joined.
    Enter(Secret, Code),
    Pong(u32),
    /// With a name.
    Join(String),
    Leave,
    /// Each connection sends all of an attempt's slides, from the first.
    Slides {
        round: u32,
        /// Each is a direction's index, and a count of tiles.
        slides: Vec<(u8, u8)>,
        /// The device's own clock at the last of them.
        clock_ms: u32,
    },
    GiveUp(u32),
    /// This and the rest are the organiser's.
    Start(u32),
    End(u32),
    Lock(bool),
    Remove(MemberId),
}

/// From the server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Ping(u32),
    /// With the time since the round's boards were shown, which is negative during the countdown.
    View(Box<RoomView>, i32),
    /// A request that changes the room has been stored.
    Done,
    Refused(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// The page is of another release than the server. It stays first, so that every release reads it.
    OtherVersion,
    NoRoom,
    TooManyGuesses,
    /// This address has made too many rooms or joined too many people, or the server is full.
    Busy,
    Locked,
    Full,
    BadName,
    NameRefused,
    TooManyRounds,
    /// The request makes no sense now, or not from this sender.
    NotAllowed,
}
