//! Stands in for the browser's download of a language, and for its plural rules.

use huarong::{
    app::profile::Language,
    text::{Catalogue, LATE_NAMES},
};

pub const TAGS: [&str; 2] = ["en", "zh-Hans"];
const FILES: [&str; 2] =
    [include_str!("../../www/languages/en.txt"), include_str!("../../www/languages/zh-Hans.txt")];

pub fn file(tag: &str) -> &'static str {
    FILES[TAGS.iter().position(|known| *known == tag).unwrap()]
}

pub fn whole(tag: &str) -> Catalogue {
    Catalogue::parse(tag, file(tag), plural)
}

/// As a page has it until the late code arrives.
pub fn first_part(tag: &str) -> Catalogue {
    let is_late = |line: &&str| line.split_once(" =").is_some_and(|it| LATE_NAMES.contains(&it.0));
    let lines: Vec<&str> = file(tag).lines().filter(|line| !is_late(line)).collect();
    Catalogue::parse(tag, &lines.join("\n"), plural)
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
