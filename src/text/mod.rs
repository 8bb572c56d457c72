//! All that the game says. Each language is one exhaustive `match`, so a gap does not compile.

mod chinese;
mod english;
pub mod number;
mod phrase;

use std::fmt::Display;

pub use phrase::Phrase;

use crate::{
    named::named_enum,
    puzzle::{self, Direction},
};

named_enum! {
    /// Named by its language tag.
    Language { English = "en", Chinese = "zh-Hans" }
}

impl Language {
    /// The language for a tag such as `zh-CN`, if the game speaks it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        match tag.trim().split(['-', '_']).next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Self::English),
            "zh" | "cmn" | "yue" => Some(Self::Chinese),
            _ => None,
        }
    }

    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::English => Self::Chinese,
            Self::Chinese => Self::English,
        }
    }

    pub fn say(self, phrase: Phrase) -> &'static str {
        match self {
            Self::English => english::phrase(phrase),
            Self::Chinese => chinese::phrase(phrase),
        }
    }

    /// Says a phrase with `{0}`, `{1}`… replaced.
    pub fn fill(self, phrase: Phrase, values: &[&dyn Display]) -> String {
        substitute(self.say(phrase), &|slot| {
            let value = slot.parse().ok().and_then(|n: u64| values.get(n as usize));
            value.map(ToString::to_string).unwrap_or_default()
        })
    }

    /// The way that a tile travels, as a word inside a sentence.
    pub fn way(self, direction: Direction) -> &'static str {
        let ways = match self {
            Self::English => english::WAYS,
            Self::Chinese => chinese::WAYS,
        };
        ways[direction as usize]
    }

    pub fn explain(self, error: &puzzle::Error) -> String {
        match self {
            Self::English => error.to_string(),
            Self::Chinese => chinese::explain(error),
        }
    }
}

/// Replaces each `{slot}` with its value. Braces inside a value stay as they are.
pub fn substitute(template: &str, value: &dyn Fn(&str) -> String) -> String {
    let mut text = String::new();
    for (position, piece) in template.split(['{', '}']).enumerate() {
        if position % 2 == 0 {
            text += piece;
        } else {
            text += &value(piece);
        }
    }
    text
}
