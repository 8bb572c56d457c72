//! Boards and challenges as the end of a URL, as described in `docs/formats.md`.

pub(crate) mod payload;
mod progress;
mod timing;

use payload::challenge_fields;
pub use progress::Progress;
pub use timing::Timing;

use super::{Challenge, Envelope, PlayerId, ReadError, Tag, read_setup, shared_fields};
use crate::{
    play::{Attempt, Setup},
    prelude::*,
};

pub const MAX_BYTES: usize = 256 * 1024;

pub(crate) const MARKER: &str = "huarong=";
/// Chat apps leave a final `-` or `_` out of a link, so a letter ends it.
const END: &str = "Z";
const ENDS_TRIED: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// Cut or altered, or its moves do not solve its board.
    Damaged,
    FromNewerVersion,
    TooLong,
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Damaged => Self::Damaged,
            ReadError::Newer => Self::FromNewerVersion,
        }
    }
}

#[derive(Debug)]
pub enum Contents {
    Game(Box<Link>),
    /// The fields of a group's link.
    Group(Envelope),
}

#[derive(Clone, Debug)]
pub struct Link {
    pub setup: Setup,
    pub challenge: Option<Challenge>,
    pub picture: Option<Vec<u8>>,
    /// The text of a [`Progress`].
    pub progress: Option<String>,
}

impl Link {
    /// To a board, with nothing else.
    pub fn to(setup: Setup) -> Self {
        Self { setup, challenge: None, picture: None, progress: None }
    }
}

pub fn write_board(setup: &Setup) -> String {
    write(&game_fields(setup, None))
}

/// `None` for a game that is too long for a link.
pub fn write_challenge(challenge: &Challenge) -> Option<String> {
    Some(write(&challenge_fields(challenge))).filter(|link| link.len() <= MAX_BYTES)
}

/// Carries a game, and perhaps its picture's bytes. `None` for one that is too long for a link.
pub fn write_game(
    setup: &Setup,
    rival: Option<&Challenge>,
    picture: Option<&[u8]>,
    progress: &Progress,
) -> Option<String> {
    let mut fields = game_fields(setup, rival);
    if let Some(bytes) = picture {
        fields.put(Tag::Picture, bytes);
    }
    fields.put(Tag::Progress, progress.write().as_str());
    Some(write(&fields)).filter(|link| link.len() <= MAX_BYTES)
}

/// A challenge, or the board alone if that is too long for a link.
pub fn write_win(attempt: &Attempt, (name, id): (&str, PlayerId), is_repeat: bool) -> String {
    let mut fields = shared_fields(attempt.setup());
    let board = write(&fields);
    payload::put_attempt(
        &mut fields,
        (name, Some(id)),
        attempt,
        is_repeat,
        &payload::pack_moves(attempt),
    );
    Some(write(&fields)).filter(|link| link.len() <= MAX_BYTES).unwrap_or(board)
}

pub(crate) fn game_fields(setup: &Setup, challenge: Option<&Challenge>) -> Envelope {
    challenge.map_or_else(|| shared_fields(setup), challenge_fields)
}

pub(crate) fn write(fields: &Envelope) -> String {
    [MARKER, "2", &fields.seal(), END].concat()
}

/// Reads what follows the marker: the version's digit, the sealed payload, and [`END`]. It verifies a
/// challenge by replaying it. `read_v1` is given the payload of version 1.
pub fn read_after_marker(
    text: &str,
    read_v1: fn(&str) -> Result<Contents, ReadError>,
) -> Result<Contents, Error> {
    let length = text
        .bytes()
        .take_while(|&byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_'))
        .count();
    let read_payload = match text.as_bytes().first() {
        _ if length > MAX_BYTES => return Err(Error::TooLong),
        Some(b'1') => read_v1,
        Some(b'2') => read_v2,
        Some(b'3'..=b'9') => return Err(Error::FromNewerVersion),
        _ => return Err(Error::Damaged),
    };
    // Letters may be stuck to the link, and only the checksum can tell which `END` is its own.
    let ends = (1..length).rev().filter(|&at| text.as_bytes()[at] == END.as_bytes()[0]);
    for sealed in ends.take(ENDS_TRIED).filter_map(|end| text.get(1..end)) {
        match read_payload(sealed) {
            Err(ReadError::Damaged) => {}
            reading => return Ok(reading?),
        }
    }
    Err(Error::Damaged)
}

fn read_v2(sealed: &str) -> Result<Contents, ReadError> {
    let fields = Envelope::open(sealed)?;
    if fields.flag(Tag::Title) || fields.flag(Tag::Runs) {
        return Ok(Contents::Group(fields));
    }
    let setup = read_setup(&fields)?.into_shared();
    let challenge =
        fields.flag(Tag::LinkMoves).then(|| payload::read_challenge(&fields)).transpose()?;
    let picture = fields.optional::<&[u8]>(Tag::Picture)?.map(Vec::from);
    let progress = fields.optional::<&str>(Tag::Progress)?.map(String::from);
    Ok(Contents::Game(Box::new(Link { setup, challenge, picture, progress })))
}
