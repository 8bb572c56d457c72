//! Checking a typed nickname, or a title.

/// The most characters, as a reader counts them.
pub const MAX_CHARACTERS: usize = 16;
pub const MAX_BYTES: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    Empty,
    TooManyCharacters,
    TooManyBytes,
}

/// Tidies a typed nickname. `count_characters` is the platform's count of grapheme clusters.
pub fn tidy(typed: &str, count_characters: fn(&str) -> usize) -> Result<String, Error> {
    tidy_line(typed, MAX_CHARACTERS, count_characters)
}

/// As [`tidy`], for any line of at most `limit` characters.
pub fn tidy_line(
    typed: &str,
    limit: usize,
    count_characters: fn(&str) -> usize,
) -> Result<String, Error> {
    let mut name = String::new();
    for c in typed.chars() {
        if c.is_whitespace() {
            if !name.is_empty() && !name.ends_with(' ') {
                name.push(' ');
            }
        } else if !is_hidden_control(c) {
            name.push(c);
        }
    }
    let name = name.trim_end();
    // Counting is slow, so it stops just past what could be allowed.
    let start = name.get(..name.floor_char_boundary(MAX_BYTES + 4)).unwrap_or(name);
    if name.chars().all(|c| c == ' ' || is_joiner(c)) {
        Err(Error::Empty)
    } else if count_characters(start) > limit {
        Err(Error::TooManyCharacters)
    } else if name.len() > MAX_BYTES {
        Err(Error::TooManyBytes)
    } else {
        Ok(name.into())
    }
}

/// Characters that draw nothing, or that reorder the text around them.
fn is_hidden_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{2069}' | '\u{feff}' | '\u{ad}' | '\u{61c}' | '\u{180e}')
        || matches!(c, '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}')
}

/// Emoji and Persian need these, but they are not a name on their own.
fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' | '\u{34f}' | '\u{e0000}'..)
}
