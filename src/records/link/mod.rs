//! The links that only the app reads and writes, on top of those in [`crate::encoding::link`].

mod group;
mod url;

pub use group::Group;
pub(super) use payload::{challenge_fields, read_challenge};
pub use url::{board_parameter, percent_decoded, percent_encoded};

use super::{Challenge, Game, Origin, Tag, nickname, v1};
pub use crate::encoding::link::{
    Contents, Error, Link, MAX_BYTES, Progress, write_board, write_challenge, write_win,
};
use crate::{
    encoding::link::{self, MARKER, game_fields, payload, write},
    play::Setup,
};

const NAME: &str = "huarong";
/// How many times over a redirect or an app may have percent-encoded a link.
const ENCODINGS: usize = 4;
const CAPTION_CHARACTERS: usize = 30;
/// What the field takes besides the picture: a tag, two lengths, and a byte lost to rounding.
const PICTURE_FIELD_BYTES: usize = 6;

/// Finds the last link in a URL or a message.
///
/// # Errors
/// If there is a link and it cannot be played.
pub fn read(text: &str, count_characters: fn(&str) -> usize) -> Result<Option<Contents>, Error> {
    if text.len() > MAX_BYTES {
        return if text.contains(NAME) { Err(Error::TooLong) } else { Ok(None) };
    }
    let text = decoded(text);
    text.rfind(MARKER).map(|marker| read_at(&text, marker, count_characters)).transpose()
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

/// Carries a game, and perhaps its picture's bytes. `None` for one that is too long for a link.
pub fn write_game(game: &Game, picture: Option<&[u8]>, now_ms: f64) -> Option<String> {
    let Game { id, source, attempt, .. } = game;
    let daily = source.daily.filter(|_| source.origin == Origin::Daily);
    let mut progress = Progress::of(*id, attempt, daily, now_ms);
    (progress.exercise, progress.is_repeat) = (source.exercise, source.is_repeat);
    progress.picture.clone_from(&game.picture);
    link::write_game(attempt.setup(), game.rival.as_ref(), picture, &progress)
}

/// A link to the challenge, or else to the board, of at most `limit` characters. `pack` gives the
/// picture in at most so many bytes.
pub fn write_with_picture(
    (setup, challenge): (&Setup, Option<&Challenge>),
    limit: usize,
    pack: &impl Fn(usize) -> Option<Vec<u8>>,
) -> Option<String> {
    let mut fields = game_fields(setup, challenge);
    let room = limit.checked_sub(write(&fields).len())? * 3 / 4;
    fields.put(Tag::Picture, &pack(room.checked_sub(PICTURE_FIELD_BYTES)?)?);
    Some(write(&fields))
}

fn markers(text: &str) -> impl Iterator<Item = usize> {
    text.match_indices(MARKER).map(|(place, _)| place)
}

fn decoded(text: &str) -> String {
    (0..ENCODINGS).fold(text.to_owned(), |text, _| percent_decoded(&text))
}

fn read_at(
    text: &str,
    marker: usize,
    count_characters: fn(&str) -> usize,
) -> Result<Contents, Error> {
    let mut contents = link::read_after_marker(&text[marker + MARKER.len()..], v1::read_link)?;
    if let Contents::Game(link) = &mut contents
        && let Some(Challenge { nickname: name, .. }) = &mut link.challenge
    {
        *name = nickname::tidy(name, count_characters).map_err(|_| Error::Damaged)?;
    }
    Ok(contents)
}
