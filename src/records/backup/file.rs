//! The shape of a backup's JSON, and the pieces in which its reader hands it to the game.

use serde::{Deserialize, Serialize, de::IgnoredAny};

use super::{Error, MAX_TEXT_BYTES, NAME, VERSION};
use crate::records::archive::Entry;

/// `Entries` is left as the parser has it, so that it can be read a piece at a time.
#[derive(Deserialize)]
pub struct File<Entries> {
    format: String,
    version: f64,
    entries: Option<Entries>,
}

/// An entry's value. Only the game's own keys must have text.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum Value {
    Text(String),
    Other(IgnoredAny),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub entries: Vec<Entry>,
    /// How many entries are still to come.
    pub left: usize,
}

impl<Entries> File<Entries> {
    /// # Errors
    /// If it is not a backup that this release can read.
    pub fn entries(self) -> Result<Entries, Error> {
        if self.format == NAME && self.version > VERSION.into() {
            return Err(Error::FromNewerVersion);
        }
        self.entries.filter(|_| self.format == NAME && self.version >= 1.0).ok_or(Error::NotABackup)
    }
}

impl Piece {
    pub fn new(entries: Vec<(String, Value)>, left: usize) -> Self {
        let entries = entries.into_iter().map(|(key, value)| match value {
            Value::Text(text) => (key, text),
            Value::Other(_) => (key, String::new()),
        });
        Self { entries: entries.collect(), left }
    }
}

/// Whether there is a backup in a pasted message, and not just a mention of one.
pub fn is_in_text(text: &str) -> bool {
    find_format(&tidied(text)).is_some()
}

/// The JSON in a pasted message.
///
/// # Errors
/// If the text is too long, or has no backup in it.
pub fn from_text(text: &str) -> Result<String, Error> {
    let text = tidied(text);
    let (before, after) = text.split_at(find_format(&text).ok_or(Error::NotABackup)?);
    let mut braces = (0..before.len()).filter(|&index| before[index] == b'{');
    // A tool that sorts the fields puts the entries before the name.
    let start = braces.nth_back(usize::from(before.ends_with(b"},")));
    let end = after.iter().rposition(|&byte| byte == b'}').map(|end| before.len() + end);
    let json = &text[start.ok_or(Error::NotJson)?..=end.ok_or(Error::NotJson)?];
    if json.len() > MAX_TEXT_BYTES {
        return Err(Error::TextTooLong);
    }
    Ok(json.iter().copied().map(char::from).collect())
}

/// Chats and notes put words around a backup, curl its quotes, and break its lines where they like.
/// No key or value has a space in it.
fn tidied(text: &str) -> Vec<u8> {
    let tidy = |c: char| match c {
        '“' | '”' | '„' | '＂' => Some(b'"'),
        '\0'..=' ' | '\u{a0}' | '\u{200b}' | '\u{2028}' | '\u{3000}' | '\u{feff}' => None,
        // Only the words around a backup have any other.
        _ => Some(if c.is_ascii() { c as u8 } else { b'?' }),
    };
    text.chars().filter_map(tidy).collect()
}

/// Where the field that names the format begins.
fn find_format(text: &[u8]) -> Option<usize> {
    let field = format!("\"format\":\"{NAME}\"");
    text.windows(field.len()).position(|window| window == field.as_bytes())
}
