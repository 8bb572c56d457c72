//! How far an entrant got, and an entry that was given up.

use serde::{Deserialize, Serialize};

use super::Contest;
use crate::{
    encoding::{self, ReadError::Damaged, codec, link::Timing},
    features::{friend_races, prelude::*},
};

/// The tiles that are home, on the board in play and on those before it. They count from the first
/// move, so that nobody gains a place by staying away.
pub fn tiles_home(attempt: &Attempt) -> u32 {
    let home = friend_races::tiles_home(attempt.setup(), attempt.splits().len(), attempt.board());
    if attempt.moves() > 0 { home as u32 } else { 0 }
}

/// It is stored with its contest, and not as a result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GivenUp {
    /// The entrant's player id.
    pub sender: u64,
    pub name: String,
    pub time_ms: u32,
    pub moves: u32,
    pub tiles_home: u32,
    pub is_assisted: bool,
    /// The moves, as a link has them. They are stored only for an entry that was made here.
    pub packed_moves: Vec<u8>,
}

impl GivenUp {
    pub fn of(attempt: &Attempt, (sender, name): (PlayerId, String), now_ms: f64) -> Self {
        Self {
            sender: sender.0,
            name,
            time_ms: attempt.elapsed_ms(now_ms),
            moves: attempt.moves(),
            tiles_home: tiles_home(attempt),
            is_assisted: attempt.is_assisted(),
            packed_moves: Timing::Coarse.pack(attempt),
        }
    }

    /// It stands in for a record's id.
    pub fn id(&self) -> u64 {
        codec::hash(&codec::to_bytes(&(self.sender, self.time_ms)))
    }

    pub fn is_from_link(&self) -> bool {
        self.packed_moves.is_empty()
    }

    pub(super) fn put(&self, fields: &mut Envelope) {
        encoding::put_sender(fields, &self.name, Some(PlayerId(self.sender)));
        fields.put_flag(Tag::Assisted, self.is_assisted);
        fields.put(Tag::Time, &self.time_ms);
        fields.put(Tag::Unfinished, &self.packed_moves);
    }

    /// Finds its progress by replaying its moves.
    pub(super) fn read(fields: &Envelope, contest: &Contest) -> Result<Self, ReadError> {
        let packed_moves: &[u8] = fields.required(Tag::Unfinished)?;
        let moves = Timing::Coarse.unpack(packed_moves).ok_or(Damaged)?;
        let mut attempt = Attempt::new(contest.setup());
        for bits in moves {
            let slide = Slide::single(Direction::ALL[usize::from(bits & 0b11)]);
            attempt.slide(slide, 0.0).map_err(|_| Damaged)?;
        }
        let entry = Self {
            sender: fields.required(Tag::Sender)?,
            name: fields.required(Tag::Name)?,
            time_ms: fields.number(Tag::Time)?,
            moves: attempt.moves(),
            tiles_home: tiles_home(&attempt),
            is_assisted: fields.flag(Tag::Assisted),
            packed_moves: packed_moves.into(),
        };
        if attempt.is_solved() { Err(Damaged) } else { Ok(entry) }
    }
}
