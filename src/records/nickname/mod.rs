//! Making up nicknames, and checking typed ones.

mod chinese;
mod english;

pub use chinese::CHINESE;
pub use english::ENGLISH;

use crate::puzzle::Dice;

/// The most characters, as a reader counts them.
pub const MAX_CHARACTERS: usize = 16;
pub const MAX_BYTES: usize = 256;
/// Short enough for one line of a phone's leaderboard.
const LONGEST_GENERATED: usize = 14;

/// The words of one language. Each list is split by white space.
pub struct Vocabulary {
    pub adjectives: &'static str,
    pub nouns: &'static str,
    /// What usually stands between the two words.
    pub joint: &'static str,
    /// What sometimes stands there.
    pub fancy_joint: &'static str,
    /// What sometimes follows them.
    pub ornaments: &'static str,
}

impl Vocabulary {
    pub fn generate(&self, dice: &mut Dice) -> String {
        loop {
            let (adjective, noun) = (pick(self.adjectives, dice), pick(self.nouns, dice));
            let name = match dice.below(8) {
                0 => [adjective, self.fancy_joint, noun].concat(),
                1 | 2 => [adjective, self.joint, noun, pick(self.ornaments, dice)].concat(),
                _ => [adjective, self.joint, noun].concat(),
            };
            if !stutters(adjective, noun) && name.chars().count() <= LONGEST_GENERATED {
                return name;
            }
        }
    }
}

fn pick(list: &'static str, dice: &mut Dice) -> &'static str {
    let mut words = list.split_ascii_whitespace();
    let count = words.clone().count();
    words.nth(dice.below(count)).unwrap_or_default()
}

/// Whether two Chinese words share a character, as "moonlit moon" would.
fn stutters(adjective: &str, noun: &str) -> bool {
    adjective.chars().any(|c| !c.is_ascii() && noun.contains(c))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    Empty,
    TooManyCharacters,
    TooManyBytes,
}

/// Tidies a typed nickname. `count_characters` is the platform's count of grapheme clusters.
///
/// # Errors
/// If nothing visible is left, or too much.
pub fn tidy(typed: &str, count_characters: fn(&str) -> usize) -> Result<String, Error> {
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
    if name.chars().all(|c| c == ' ' || is_joiner(c)) {
        Err(Error::Empty)
    } else if count_characters(&name[..name.floor_char_boundary(MAX_BYTES + 4)]) > MAX_CHARACTERS {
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
