//! Stands in for the browser's download of a language, and for its plural rules.

use std::sync::LazyLock;

use huarong::{shell::Language, text::Catalogue};

pub const TAGS: [&str; 2] = ["en", "zh-Hans"];
const FILES: [&str; 2] =
    [include_str!("../../www/languages/en.txt"), include_str!("../../www/languages/zh-Hans.txt")];
const SNIPPETS: &str = include_str!("../../www/snippets.txt");
// Worked out once, as some tests open thousands of pages.
static WHOLE_FILES: LazyLock<[String; 2]> = LazyLock::new(|| TAGS.map(arranged));

fn position(tag: &str) -> usize {
    TAGS.iter().position(|known| *known == tag).unwrap()
}

pub fn source(tag: &str) -> &'static str {
    FILES[position(tag)]
}

/// As the build ships it.
pub fn file(tag: &str) -> String {
    WHOLE_FILES[position(tag)].clone()
}

pub fn whole(tag: &str) -> Catalogue {
    Catalogue::parse(tag, &file(tag), plural)
}

fn arranged(tag: &str) -> String {
    let source = [source(tag), SNIPPETS].concat().replace("\n  ", " ");
    let mut entries: Vec<_> = source.lines().filter_map(|line| line.split_once(" = ")).collect();
    entries.sort_unstable();
    entries.iter().map(|&(name, text)| [name, "=", text, "\n"].concat()).collect()
}

pub fn all() -> Vec<Language> {
    let describe = |tag: &str| {
        let words = whole(tag);
        let [short_name, invitation] =
            ["ShortName", "SwitchTo"].map(|it| words.named(it).unwrap().into());
        Language { tag: tag.into(), short_name, invitation }
    };
    TAGS.map(describe).into()
}

fn plural(tag: &str, count: u32) -> String {
    if tag == "en" && count == 1 { "one" } else { "other" }.into()
}
