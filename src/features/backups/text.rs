//! Finding a backup's entries in text, whether that came as a file or was pasted.
//!
//! Email, chats and notes put words around a backup, curl its quotes, and break its lines where they
//! like. No key or value has a space in it, so all of that can be undone.

use std::convert::Infallible;

use hifijson::{IterLexer, Read, str::LexAlloc, token::Lex, value};
use serde::{Deserialize, Serialize};

use super::{
    BackupError,
    file::{FORMAT_NAME, FORMAT_VERSION},
};
use crate::store::{KeyValue, PAGE};

/// A backup starts with one of these, as a tool may have sorted its fields.
const STARTS: [&str; 3] = ["{\"format\":", "{\"entries\":", "{\"version\":"];
const KEY_START: &str = "\"huarong:";
/// About how many characters the quotes and the spacing round an entry take.
const ENTRY_OVERHEAD: usize = 12;

type Json = value::Value<String, String>;
type Bytes = Box<dyn Iterator<Item = Result<u8, Infallible>>>;

/// The part of a backup that the game takes in at a time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub entries: Vec<KeyValue>,
    /// How much of the text has been read. It is 100 only in the last piece.
    pub percent: usize,
}

/// Reads a backup a piece at a time, so that a large one is never held whole.
pub struct TextReader {
    lexer: IterLexer<Infallible, Bytes>,
    length: usize,
    read_length: usize,
    /// Whether it has stopped among the entries.
    has_begun: bool,
    has_entries: bool,
    format: Option<String>,
    version: Option<u32>,
}

impl TextReader {
    /// `parts` are the text, which has about this length.
    pub fn new(parts: impl Iterator<Item = String> + 'static, length: usize) -> Self {
        let mut was_unknown = false;
        let bytes = parts.flat_map(move |part| tidied(&part, &mut was_unknown)).map(Ok);
        let lexer = IterLexer::new(Box::new(bytes) as Bytes);
        let (format, version) = (None, None);
        Self {
            lexer,
            length,
            read_length: 0,
            has_begun: false,
            has_entries: false,
            format,
            version,
        }
    }

    pub fn next_piece(&mut self) -> Result<Piece, BackupError> {
        let mut entries = Vec::new();
        let mut is_in_entries = std::mem::replace(&mut self.has_begun, true) || {
            let first_field = self.find_start()?;
            self.read_fields(first_field)?
        };
        while is_in_entries && entries.len() < PAGE {
            if self.skip(b'}') {
                is_in_entries = match self.next_field()? {
                    Some(field) => self.read_fields(field)?,
                    None => false,
                };
            } else {
                entries.push(self.read_entry()?);
            }
        }
        let percent =
            if is_in_entries { (self.read_length / (self.length / 100 + 1)).min(99) } else { 100 };
        if !is_in_entries {
            self.check_fields()?;
        }
        Ok(Piece { entries, percent })
    }

    /// Returns the name of the first field.
    fn find_start(&mut self) -> Result<String, BackupError> {
        let (mut recent, mut is_blank, mut has_key) = (Vec::new(), true, false);
        while let Some(byte) = self.lexer.take_next() {
            if byte == b'{' || recent.len() > 1000 {
                recent.clear();
            }
            recent.push(byte);
            if let Some(start) = STARTS.iter().find(|start| recent == start.as_bytes()) {
                return Ok(start.trim_matches(['{', '"', ':']).into());
            }
            (is_blank, has_key) = (false, has_key || recent.ends_with(KEY_START.as_bytes()));
        }
        Err(if is_blank || has_key { BackupError::CutShort } else { BackupError::NotABackup })
    }

    /// Reads on from the value of this field. Returns whether it has come to the entries, or else to the end.
    fn read_fields(&mut self, mut field: String) -> Result<bool, BackupError> {
        loop {
            if field == "entries" && self.skip(b'{') {
                self.has_entries = true;
                let is_newer = self.check_fields() == Err(BackupError::FromNewerVersion);
                return if is_newer { Err(BackupError::FromNewerVersion) } else { Ok(true) };
            }
            match (field.as_str(), self.read_value()?) {
                ("format", Json::String(format)) => self.format = Some(format),
                ("version", Json::Number((digits, _))) => {
                    self.version = digits.split('.').next().and_then(|it| it.parse().ok());
                }
                _ => {}
            }
            let Some(next) = self.next_field()? else { return Ok(false) };
            field = next;
        }
    }

    fn next_field(&mut self) -> Result<Option<String>, BackupError> {
        if self.skip(b'}') {
            return Ok(None);
        }
        self.skip(b',').then_some(()).ok_or(BackupError::CutShort)?;
        self.read_name().map(Some)
    }

    /// Only the game's own keys must have text, so any other value reads as empty.
    fn read_entry(&mut self) -> Result<KeyValue, BackupError> {
        self.skip(b',');
        let key = self.read_name()?;
        let value = if let Json::String(text) = self.read_value()? { text } else { String::new() };
        self.read_length += key.len() + value.len() + ENTRY_OVERHEAD;
        Ok((key, value))
    }

    fn read_name(&mut self) -> Result<String, BackupError> {
        let name = self.skip(b'"').then(|| self.lexer.str_string().ok()).flatten();
        name.filter(|_| self.skip(b':')).ok_or(BackupError::CutShort)
    }

    fn read_value(&mut self) -> Result<Json, BackupError> {
        let next = self.lexer.peek_next().ok_or(BackupError::CutShort)?;
        value::parse_bounded(crate::encoding::json::MAX_DEPTH, next, &mut self.lexer)
            .map_err(|_| BackupError::CutShort)
    }

    /// Returns whether this byte was next.
    fn skip(&mut self, byte: u8) -> bool {
        self.lexer.expect(Read::peek_next, byte).is_some()
    }

    fn check_fields(&self) -> Result<(), BackupError> {
        match self.version.filter(|_| self.format.as_deref() == Some(FORMAT_NAME)) {
            Some(version) if version > FORMAT_VERSION => Err(BackupError::FromNewerVersion),
            Some(version) if version >= 1 && self.has_entries => Ok(()),
            _ => Err(BackupError::NotABackup),
        }
    }
}

/// Whether there is a backup in a pasted message, and not just a mention of one.
pub fn has_backup(text: &str) -> bool {
    let field = format!("\"format\":\"{FORMAT_NAME}\"");
    tidied(text, &mut false).windows(field.len()).any(|window| window == field.as_bytes())
}

/// `was_unknown` says whether the character before could not be decoded.
fn tidied(text: &str, was_unknown: &mut bool) -> Vec<u8> {
    let tidy = |c: char| match (c, std::mem::replace(was_unknown, c == '\u{fffd}')) {
        // In a file that is not Unicode, a curled quote comes out as one or two unknown characters.
        ('“' | '”' | '„' | '«' | '»' | '＂', _) | ('\u{fffd}', false) => Some(b'"'),
        // A reply quotes each line with `>`.
        (
            '\0'..=' '
            | '>'
            | '\u{a0}'
            | '\u{200b}'
            | '\u{2028}'
            | '\u{202f}'
            | '\u{3000}'
            | '\u{feff}'
            | '\u{fffd}',
            _,
        ) => None,
        // Only the words around a backup have any other.
        _ => Some(if c.is_ascii() { c as u8 } else { b'?' }),
    };
    // Smart punctuation also makes a dash of two hyphens.
    text.replace(['—', '–'], "--").chars().filter_map(tidy).collect()
}
