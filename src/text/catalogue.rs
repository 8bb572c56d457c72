use core::fmt::Display;

use super::Phrase;
use crate::{prelude::*, puzzle::whole_number};

/// A count's plural category in the language with this tag, such as `one` or `other`.
pub type PluralRule = fn(tag: &str, count: u32) -> String;

/// All that the game says in one language.
pub struct Catalogue {
    tag: String,
    plural: PluralRule,
    /// Each phrase's name and text, in the order of the names.
    entries: Vec<(String, String)>,
}

impl Catalogue {
    /// Reads lines of `Name=text`, sorted by name, as the build ships them.
    pub fn parse(tag: &str, file: &str, plural: PluralRule) -> Self {
        let lines = file.split(['\n']).filter_map(|line| line.split_once(['=']));
        let entries = lines.map(|(name, text)| (name.into(), text.into())).collect();
        Self { tag: tag.into(), plural, entries }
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
        let index = self.entries.binary_search_by(|entry| entry.0.as_str().cmp(name)).ok()?;
        self.entries.get(index).map(|entry| entry.1.as_str())
    }

    /// The build checks that every language has every phrase.
    pub fn say(&self, phrase: Phrase) -> &str {
        debug_assert!(self.named(phrase.0).is_some(), "no {phrase:?}");
        self.named(phrase.0).unwrap_or_default()
    }

    /// One item of a phrase that lists several, with commas between.
    pub fn item(&self, phrase: Phrase, index: usize) -> &str {
        self.say(phrase).split(',').nth(index).unwrap_or_default().trim_ascii()
    }

    /// Says a phrase with its slots filled. `{0}` is the first value, and `{0|one:move|other:moves}`
    /// is the form that agrees with it. The last form serves any category that has none.
    pub fn fill(&self, phrase: Phrase, values: &[&dyn Display]) -> String {
        let texts: Vec<String> = values.iter().map(ToString::to_string).collect();
        self.fill_texts(phrase, &texts.iter().map(String::as_str).collect::<Vec<_>>())
    }

    /// As [`Self::fill`], for the opening, which does without `Display`.
    pub fn fill_texts(&self, phrase: Phrase, values: &[&str]) -> String {
        substitute(self.say(phrase), &|slot| {
            let (position, forms) = slot.split_once(['|']).unwrap_or((slot, ""));
            let value = whole_number(position).and_then(|index| values.get(index as usize));
            let value = value.copied().unwrap_or_default();
            if forms.is_empty() { value } else { self.agreeing(forms, value) }.into()
        })
    }

    /// Two sentences in a row, with a space only if the language uses one.
    pub fn join(&self, first: &str, second: &str) -> String {
        self.fill_texts(Phrase::Sentences, &[first, second]).trim_ascii().into()
    }

    fn agreeing<'a>(&self, forms: &'a str, count: &str) -> &'a str {
        let category = (self.plural)(&self.tag, whole_number(count).unwrap_or_default());
        let mut chosen = "";
        for (name, form) in forms.split(['|']).filter_map(|form| form.split_once([':'])) {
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
