//! Which names the owner allows.

use std::{collections::BTreeMap, sync::LazyLock};

use huarong::{
    features::leaderboard::protocol::Refusal, game::nickname, puzzle::Dice, text::Catalogue,
};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::site;

/// The game's languages, whose word lists make its names.
static LANGUAGES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let catalogue = |phrases: BTreeMap<String, String>| {
        let lines: Vec<_> = phrases.iter().map(|(name, text)| format!("{name}={text}")).collect();
        Catalogue::parse("", &lines.join("\n"), |_, _| String::new())
    };
    site::languages().filter_map(|json| serde_json::from_slice(&json).ok()).map(catalogue).collect()
});

pub struct NameRules {
    /// Each is [`folded`].
    pub refused_words: Vec<String>,
    pub made_up_only: bool,
}

/// The name as the game would store it.
pub fn tidy(typed: &str) -> Result<String, Refusal> {
    nickname::tidy(typed, count_characters).map_err(|_| Refusal::BadName)
}

/// An older Firefox counts code points, which are never fewer.
pub fn count_characters(text: &str) -> usize {
    text.graphemes(true).count()
}

/// Leaves out what could disguise a word: case, width, accents, spaces and punctuation.
pub fn folded(text: &str) -> String {
    let is_kept = |c: &char| c.is_alphanumeric() || *c >= '\u{1f000}';
    text.nfkd().flat_map(char::to_lowercase).filter(is_kept).collect()
}

impl NameRules {
    pub fn allow(&self, name: &str) -> bool {
        let letters = folded(name);
        !self.refused_words.iter().any(|word| letters.contains(word))
            && (!self.made_up_only || LANGUAGES.iter().any(|words| words.is_invented(name)))
    }

    /// A made-up name to stand in for one that is no longer allowed.
    pub fn substitute(&self, player_id: i64) -> String {
        let mut dice = Dice::from_entropy(player_id as u128);
        let names = LANGUAGES.iter().flat_map(|words| std::iter::repeat_n(words, 100));
        let allowed = names.map(|words| words.invent_name(&mut dice)).find(|it| self.allow(it));
        allowed.unwrap_or_else(|| player_id.to_string())
    }
}
