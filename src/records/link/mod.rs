//! Boards and challenges as the end of a URL, as described in `docs/formats.md`.

mod payload;
mod progress;
mod url;

pub(super) use payload::{challenge_fields, read_challenge};
pub use progress::Progress;
pub use url::{board_parameter, percent_encoded};

use super::{Challenge, Envelope, Game, ReadError, Tag, format, nickname};
use crate::play::Setup;

pub const MAX_BYTES: usize = 256 * 1024;

const NAME: &str = "huarong";
const MARKER: &str = "huarong=";
/// Chat apps leave a final `-` or `_` out of a link, so a letter ends it.
const END: char = 'Z';
const ENDS_TRIED: usize = 4;
/// How many times over a redirect or an app may have percent-encoded a link.
const ENCODINGS: usize = 4;
/// What the field takes besides the picture: a tag, two lengths, and a byte lost to rounding.
const PICTURE_FIELD_BYTES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// Cut or altered, or its moves do not solve its board.
    Damaged,
    FromNewerVersion,
    TooLong,
}

#[derive(Clone, Debug)]
pub struct Link {
    pub setup: Setup,
    pub challenge: Option<Challenge>,
    /// The bytes of a [`Picture`](crate::picture::Picture), which the late code reads.
    pub picture: Option<Vec<u8>>,
    /// The text of a [`Progress`], which the late code reads too.
    pub progress: Option<String>,
}

pub fn write_board(setup: &Setup) -> String {
    write(&opening_fields(setup, None))
}

/// `None` for a game that is too long for a link.
pub fn write_challenge(challenge: &Challenge) -> Option<String> {
    Some(write(&challenge_fields(challenge))).filter(|link| link.len() <= MAX_BYTES)
}

/// Carries a game that has begun. `None` for one that is too long for a link.
pub fn write_game(game: &Game, now_ms: f64) -> Option<String> {
    let mut fields = opening_fields(game.attempt.setup(), game.rival.as_ref());
    fields.put(Tag::Progress, progress::write(game, now_ms).as_str());
    Some(write(&fields)).filter(|link| link.len() <= MAX_BYTES)
}

/// A link to the challenge, or else to the board, of at most `limit` characters. `pack` gives the
/// picture in at most so many bytes.
pub fn write_with_picture(
    (setup, challenge): (&Setup, Option<&Challenge>),
    limit: usize,
    pack: &dyn Fn(usize) -> Option<Vec<u8>>,
) -> Option<String> {
    let mut fields = opening_fields(setup, challenge);
    let room = limit.checked_sub(write(&fields).len())? * 3 / 4;
    fields.put(Tag::Picture, &pack(room.checked_sub(PICTURE_FIELD_BYTES)?)?);
    Some(write(&fields))
}

fn opening_fields(setup: &Setup, challenge: Option<&Challenge>) -> Envelope {
    challenge.map_or_else(|| format::setup_fields(&setup.shared()), challenge_fields)
}

fn write(fields: &Envelope) -> String {
    format!("{MARKER}2{}{END}", fields.seal())
}

/// Finds a link in a URL or a message, and verifies its challenge by replaying it.
/// `count_characters` is the platform's count of grapheme clusters.
///
/// # Errors
/// If there is a link and it cannot be played.
pub fn read(text: &str, count_characters: fn(&str) -> usize) -> Result<Option<Link>, Error> {
    if text.len() > MAX_BYTES {
        let is_link = text.as_bytes().windows(NAME.len()).any(|at| at == NAME.as_bytes());
        return if is_link { Err(Error::TooLong) } else { Ok(None) };
    }
    let text = (0..ENCODINGS).fold(text.to_owned(), |text, _| url::percent_decoded(&text));
    let Some(marker) =
        text.as_bytes().windows(MARKER.len()).rposition(|at| at == MARKER.as_bytes())
    else {
        return Ok(None);
    };
    let mut words =
        text.get(marker + MARKER.len()..).unwrap_or_default().split(|c: char| !is_base64(c));
    let mut link = read_word(words.next().unwrap_or_default()).map_err(|error| match error {
        ReadError::Damaged => Error::Damaged,
        ReadError::Newer => Error::FromNewerVersion,
    })?;
    if let Some(Challenge { nickname: name, .. }) = &mut link.challenge {
        *name = nickname::tidy(name, count_characters).map_err(|_| Error::Damaged)?;
    }
    Ok(Some(link))
}

/// `word` is the version's digit, the sealed payload, [`END`], and any letters stuck to that.
fn read_word(word: &str) -> Result<Link, ReadError> {
    let read_payload = match word.as_bytes().first() {
        Some(b'1') => payload::read_v1,
        Some(b'2') => payload::read,
        Some(b'3'..=b'9') => return Err(ReadError::Newer),
        _ => return Err(ReadError::Damaged),
    };
    // Only the checksum can tell which `END` is the link's own.
    let ends =
        (1..word.len()).rev().filter(|&at| word.as_bytes()[at] == END as u8).take(ENDS_TRIED);
    let mut readings = ends.filter_map(|end| word.get(1..end)).map(read_payload);
    readings.find(|it| !matches!(it, Err(ReadError::Damaged))).unwrap_or(Err(ReadError::Damaged))
}

fn is_base64(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_'
}
