//! Boards and challenges as the end of a URL, as described in `docs/formats.md`.

mod group;
mod payload;
mod progress;
mod url;

pub use group::Group;
pub(super) use payload::{challenge_fields, read_challenge};
pub use progress::Progress;
pub use url::{board_parameter, percent_decoded, percent_encoded};

use super::{Challenge, Envelope, Game, ReadError, Tag, format, nickname};
use crate::{play::Setup, puzzle::places_of};

pub const MAX_BYTES: usize = 256 * 1024;

const NAME: &str = "huarong";
const MARKER: &str = "huarong=";
/// Chat apps leave a final `-` or `_` out of a link, so a letter ends it.
const END: char = 'Z';
const CAPTION_CHARACTERS: usize = 30;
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
    /// The fields of a [`Group`], which the late code reads.
    Group(Envelope),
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

/// Carries a game, and perhaps its picture's bytes. `None` for one that is too long for a link.
pub fn write_game(game: &Game, picture: Option<&[u8]>, now_ms: f64) -> Option<String> {
    let mut fields = opening_fields(game.attempt.setup(), game.rival.as_ref());
    if let Some(bytes) = picture {
        fields.put(Tag::Picture, bytes);
    }
    fields.put(Tag::Progress, progress::write(game, now_ms).as_str());
    Some(write(&fields)).filter(|link| link.len() <= MAX_BYTES)
}

/// A link to the challenge, or else to the board, of at most `limit` characters. `pack` gives the
/// picture in at most so many bytes.
pub fn write_with_picture(
    (setup, challenge): (&Setup, Option<&Challenge>),
    limit: usize,
    pack: &impl Fn(usize) -> Option<Vec<u8>>,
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

/// Finds the last link in a URL or a message, and verifies its challenge by replaying it.
/// `count_characters` is the platform's count of grapheme clusters.
///
/// # Errors
/// If there is a link and it cannot be played.
pub fn read(text: &str, count_characters: fn(&str) -> usize) -> Result<Option<Contents>, Error> {
    if text.len() > MAX_BYTES {
        let is_link = places_of(NAME, text.as_bytes()).next().is_some();
        return if is_link { Err(Error::TooLong) } else { Ok(None) };
    }
    let text = decoded(text);
    let marker = markers(&text).next_back();
    marker.map(|marker| read_at(&text, marker, count_characters)).transpose()
}

/// As [`read`], for every link in a chat.
pub fn read_all(text: &str, count_characters: fn(&str) -> usize) -> Vec<Result<Contents, Error>> {
    let text = decoded(text);
    markers(&text).map(|marker| read_at(&text, marker, count_characters)).collect()
}

/// For each link in a chat, the start of the line of words before it, which most often names its sender.
pub fn captions(text: &str) -> Vec<String> {
    let text = decoded(text);
    let caption = |(start, marker)| {
        let before = text.get(start..marker).unwrap_or_default();
        let words = before.trim_end_matches(|c: char| c.is_ascii_graphic()).trim_ascii_end();
        let line = words.split('\n').next_back().filter(|line| markers(line).next().is_none());
        let line = line.unwrap_or_default().trim_ascii();
        line.chars().take(CAPTION_CHARACTERS).collect::<String>().trim_ascii_end().to_owned()
    };
    [0].into_iter().chain(markers(&text)).zip(markers(&text)).map(caption).collect()
}

fn markers(text: &str) -> impl DoubleEndedIterator<Item = usize> {
    places_of(MARKER, text.as_bytes())
}

fn decoded(text: &str) -> String {
    (0..ENCODINGS).fold(text.to_owned(), |text, _| url::percent_decoded(&text))
}

fn read_at(
    text: &str,
    marker: usize,
    count_characters: fn(&str) -> usize,
) -> Result<Contents, Error> {
    let rest = text.get(marker + MARKER.len()..).unwrap_or_default();
    let word = rest.split(|c: char| !is_base64(c)).next().unwrap_or_default();
    if word.len() > MAX_BYTES {
        return Err(Error::TooLong);
    }
    let mut contents = read_word(word)?;
    if let Contents::Game(link) = &mut contents
        && let Some(Challenge { nickname: name, .. }) = &mut link.challenge
    {
        *name = nickname::tidy(name, count_characters).map_err(|_| Error::Damaged)?;
    }
    Ok(contents)
}

/// `word` is the version's digit, the sealed payload, [`END`], and any letters stuck to that.
fn read_word(word: &str) -> Result<Contents, ReadError> {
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
