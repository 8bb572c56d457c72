//! What the links hold, and the messages that ask for them to be packed and unpacked.

use serde::{Deserialize, Serialize};

use crate::{
    features::prelude::*,
    game::tiles_per_second,
    play::Transcript,
    puzzle::{MAX_MOVES, read_moves, write_moves},
};

/// The limit for all the links in one text together.
pub const MAX_INFLATED_BYTES: usize = 4 << 20;
pub const REPLAY_PAGE: &str = "slidysim.github.io/replay";
/// Its leaderboard and its viewer both make links, and it has had two hosts.
const HOSTS: [&str; 2] = [".github.io/", ".online/"];
/// Tiles a second, in thousandths, at which its viewer plays a solve that has no times.
const UNTIMED_SPEED: u64 = 15_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ReplayError {
    /// Cut or altered, or its moves do not solve its board.
    Damaged,
    TooLarge,
    TooManyBoards,
    TooManyMoves,
    /// Its boards make neither a marathon nor a relay.
    OtherSeries,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum PackRequest {
    /// Make a link of each line of JSON.
    Pack(String),
    /// Read every link in this text.
    Unpack(String),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum PackReply {
    /// On lines of their own.
    Packed(String),
    Unpacked(Result<Unpacked, ReplayError>),
}

/// What links hold, which has not been checked.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Unpacked {
    /// It is empty unless a link has one.
    pub name: String,
    /// How many solves it is the average of, if a link says that it is one.
    pub(super) average_of: Option<usize>,
    pub(super) solves: Vec<UnpackedSolve>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct UnpackedSolve {
    pub start: ReplayStart,
    pub moves: String,
    /// It is empty for a solve that was not timed.
    pub times_ms: Vec<u32>,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum ReplayStart {
    Board(String),
    /// The long form gives only a size. In a relay that is the first board's, and this is so many later.
    Implied {
        size: String,
        relay_index: Option<usize>,
    },
}

impl PackRequest {
    /// For a link to each board of a solved attempt.
    pub fn to_pack(attempt: &Attempt) -> Self {
        Self::Pack(Transcript::of(attempt).iter().map(short_form).collect())
    }

    /// `None` if the text has no link.
    pub fn to_unpack(text: &str) -> Option<Self> {
        link_starts(text).next().map(|_| Self::Unpack(text.into()))
    }
}

impl Unpacked {
    /// How many solves its boards make. Each solve of an average may be a marathon.
    pub fn solve_count(&self) -> usize {
        self.average_of.filter(|&count| self.solves.len().is_multiple_of(count)).unwrap_or(1)
    }

    /// All the solves as one series.
    /// Fails unless each solves its board, and they make a series within the limits.
    pub fn check(&self) -> Result<Attempt, ReplayError> {
        let (mut solves, mut total) = (Vec::new(), 0);
        for solve in &self.solves {
            let solve = solve.check().ok_or(ReplayError::Damaged)?;
            total += solve.moves().len();
            if total > MAX_MOVES as usize {
                return Err(ReplayError::TooManyMoves);
            }
            solves.push(solve);
        }
        Transcript::join(&solves).ok_or(ReplayError::OtherSeries)
    }
}

impl UnpackedSolve {
    fn check(&self) -> Option<Transcript> {
        let moves = read_moves(&self.moves).ok()?;
        let solve = match &self.start {
            ReplayStart::Board(board) => Transcript::new(board.parse::<Board>().ok()?, &moves),
            ReplayStart::Implied { size, relay_index } => {
                let sizes: Vec<Size> = Series::Relay.sizes(size.parse::<Size>().ok()?).collect();
                Transcript::implied(&moves, Some(sizes[relay_index.unwrap_or(0) % sizes.len()]))
            }
        };
        if self.times_ms.is_empty() { solve } else { solve?.timed(&self.times_ms) }
    }
}

pub fn link_starts(text: &str) -> impl Iterator<Item = usize> {
    text.match_indices("slidysim").filter_map(|(index, name)| {
        let path = HOSTS.iter().find_map(|host| text[index + name.len()..].strip_prefix(host))?;
        let rest = path.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '.');
        (path.starts_with("replay") || rest.starts_with("?r=")).then_some(index)
    })
}

/// A line of JSON. Neither moves nor a board has a character that needs escaping.
fn short_form(solve: &Transcript) -> String {
    let (moves, board) = (write_moves(solve.moves()), solve.start());
    let times: Vec<String> = solve.times_ms().iter().map(ToString::to_string).collect();
    let times = if times.is_empty() { "-1".into() } else { format!("[{}]", times.join(",")) };
    let time_ms = solve.times_ms().last().copied().unwrap_or_default();
    let speed = tiles_per_second(solve.moves().len(), time_ms);
    format!("[\"{moves}\",{},\"{board}\",{times}]\n", speed.unwrap_or(UNTIMED_SPEED))
}
