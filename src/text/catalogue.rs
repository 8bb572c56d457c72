use std::fmt::Display;

use super::{Phrase, phrase};

/// A count's plural category in the language with this tag, such as `one` or `other`.
pub type PluralRule = fn(tag: &str, count: u32) -> String;

/// All that the game says in one language.
pub struct Catalogue {
    tag: String,
    plural: PluralRule,
    /// Each phrase's name and text.
    entries: Vec<(String, String)>,
    /// Where the code's phrases begin among those.
    start: usize,
}

impl Catalogue {
    /// Reads lines of `Name=text`, as the build ships them. The code's phrases stand together in the
    /// order of [`Phrase`], so that most are shipped without their names.
    pub fn parse(tag: &str, file: &str, plural: PluralRule) -> Self {
        let lines = file.split('\n').filter_map(|line| line.split_once('='));
        let entries: Vec<(String, String)> =
            lines.map(|(name, text)| (name.into(), text.into())).collect();
        let start = entries.iter().position(|entry| entry.0 == phrase::FIRST_NAMES[0]);
        Self { tag: tag.into(), plural, start: start.unwrap_or(entries.len()), entries }
    }

    /// Another language, on the same platform.
    pub fn switch(&mut self, tag: &str, file: &str) {
        *self = Self::parse(tag, file, self.plural);
    }

    /// Such as `zh-Hans`.
    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// A phrase by its name, as the markup asks for one.
    pub fn named(&self, name: &str) -> Option<&str> {
        let entry = self.entries.iter().find(|entry| entry.0 == name && !name.is_empty());
        entry.map(|entry| entry.1.as_str())
    }

    /// The build checks that every language has every phrase.
    pub fn say(&self, phrase: Phrase) -> &str {
        let entry = self.entries.get(self.start + phrase as usize);
        debug_assert!(
            entry.is_some_and(|it| it.0.is_empty() || it.0 == format!("{phrase:?}")),
            "no {phrase:?} yet"
        );
        entry.map_or("", |entry| &entry.1)
    }

    /// Says a phrase with its slots filled. `{0}` is the first value, and `{0|one:move|other:moves}`
    /// is the form that agrees with it. The last form serves any category that has none.
    pub fn fill(&self, phrase: Phrase, values: &[&dyn Display]) -> String {
        substitute(self.say(phrase), &|slot| {
            let (position, forms) = slot.split_once('|').unwrap_or((slot, ""));
            let value = position.parse().ok().and_then(|n: u64| values.get(n as usize));
            let value = value.map(ToString::to_string).unwrap_or_default();
            if forms.is_empty() { value } else { self.agreeing(forms, &value).into() }
        })
    }

    /// Two sentences in a row, with a space only if the language uses one.
    pub fn join(&self, first: &str, second: &str) -> String {
        self.fill(Phrase::Sentences, &[&first, &second]).trim_ascii().into()
    }

    fn agreeing<'a>(&self, forms: &'a str, count: &str) -> &'a str {
        let category = (self.plural)(&self.tag, count.parse::<u64>().unwrap_or_default() as u32);
        let mut chosen = "";
        for (name, form) in forms.split('|').filter_map(|form| form.split_once(':')) {
            chosen = form;
            if name == category {
                break;
            }
        }
        chosen
    }
}

/// Replaces each `{slot}` with its value. Braces inside a value stay as they are.
pub fn substitute(template: &str, value: &impl Fn(&str) -> String) -> String {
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
