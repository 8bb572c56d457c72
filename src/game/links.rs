//! Finding links in text, which may be a whole chat. Their format is in [`crate::encoding::link`].

use super::{migrations::read_link, nickname, percent_decoded};
use crate::encoding::{
    Challenge,
    link::{self, Contents, MARKER, MAX_BYTES},
};

const NAME: &str = "huarong";
/// How many times over a redirect or an app may have percent-encoded a link.
const ENCODINGS: usize = 4;
const CAPTION_CHARACTERS: usize = 30;

/// Finds the last link in a URL or a message.
/// Fails if there is a link and it cannot be played.
pub fn read(
    text: &str,
    count_characters: fn(&str) -> usize,
) -> Result<Option<Contents>, link::Error> {
    if text.len() > MAX_BYTES {
        return if text.contains(NAME) { Err(link::Error::TooLong) } else { Ok(None) };
    }
    let text = decoded(text);
    text.rfind(MARKER).map(|marker| read_at(&text, marker, count_characters)).transpose()
}

/// As [`read`], for every link in a chat.
pub fn read_all(
    text: &str,
    count_characters: fn(&str) -> usize,
) -> Vec<Result<Contents, link::Error>> {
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
) -> Result<Contents, link::Error> {
    let mut contents = link::read_after_marker(&text[marker + MARKER.len()..], read_link)?;
    if let Contents::Game(link) = &mut contents
        && let Some(Challenge { nickname: name, .. }) = &mut link.challenge
    {
        *name = nickname::tidy(name, count_characters).map_err(|_| link::Error::Damaged)?;
    }
    Ok(contents)
}
