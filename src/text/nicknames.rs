//! Making up nicknames from a language's word lists.

use super::{Catalogue, Phrase};
use crate::{prelude::*, puzzle::Dice};

/// Short enough for one line of a phone's leaderboard.
const LONGEST: usize = 14;

impl Catalogue {
    /// The opening starts without them.
    pub fn has_name_lists(&self) -> bool {
        self.named(Phrase::NameNouns.0).is_some()
    }

    pub fn invent_name(&self, dice: &mut Dice) -> String {
        loop {
            let adjective = self.pick(Phrase::NameAdjectives, dice);
            let noun = self.pick(Phrase::NameNouns, dice);
            let joined = |pattern| self.fill_texts(pattern, &[adjective, noun]);
            let name = match dice.below(8) {
                0 => joined(Phrase::FancyName),
                1 | 2 => joined(Phrase::PlainName) + self.pick(Phrase::NameOrnaments, dice),
                _ => joined(Phrase::PlainName),
            };
            if !stutters(adjective, noun) && name.chars().nth(LONGEST).is_none() {
                return name;
            }
        }
    }

    /// Whether a name is made of this language's word lists, as [`Self::invent_name`] makes them.
    pub fn is_invented(&self, name: &str) -> bool {
        let found = |list| self.say(list).split(' ').filter(|word| name.contains(word));
        let is_joined = |words: [&str; 2]| {
            let ending = name.strip_prefix(&self.fill_texts(Phrase::PlainName, &words));
            ending.is_some_and(|it| it.is_empty() || found(Phrase::NameOrnaments).any(|o| o == it))
                || name == self.fill_texts(Phrase::FancyName, &words)
        };
        found(Phrase::NameAdjectives)
            .any(|adjective| found(Phrase::NameNouns).any(|noun| is_joined([adjective, noun])))
    }

    fn pick(&self, list: Phrase, dice: &mut Dice) -> &str {
        let mut words = self.say(list).split([' ']);
        let count = words.clone().count();
        words.nth(dice.below(count.max(1))).unwrap_or_default()
    }
}

/// Whether two Chinese words share a character, as "moonlit moon" would.
fn stutters(adjective: &str, noun: &str) -> bool {
    adjective.chars().any(|c| c >= '\u{4e00}' && noun.chars().any(|other| other == c))
}
