use std::collections::HashSet;

use huarong::{
    attributes::Attributes,
    features::players::PlayerIntent,
    game::nickname::{Error, tidy},
    puzzle::Dice,
    text::Phrase,
};

use crate::support::{SharedStore, Tab, languages};

fn word_lists(tag: &str) -> [String; 2] {
    [Phrase::NameAdjectives, Phrase::NameNouns].map(|list| languages::whole(tag).say(list).into())
}

#[test]
fn each_language_has_ten_thousand_plain_names_and_some_fancy_ones() {
    for words in languages::TAGS.map(languages::whole) {
        let mut dice = Dice::seeded(1);
        let names: HashSet<String> = (0..120_000).map(|_| words.invent_name(&mut dice)).collect();
        let is_plain = |name: &&String| {
            !name.contains(|c: char| c != ' ' && words.say(Phrase::NameOrnaments).contains(c))
                && !name.contains('の')
        };
        let plain = names.iter().filter(is_plain).count();
        assert!(plain >= 10_000 && names.len() > plain, "{plain} of {}", names.len());
        for name in names {
            assert_eq!(tidy(&name, |text| text.chars().count()), Ok(name));
        }
    }
}

#[test]
fn chinese_names_use_common_characters_of_at_most_ten_strokes() {
    let table =
        include_str!("../../data/strokes.txt").lines().filter(|line| !line.starts_with('#'));
    let allowed: String = table.collect();
    assert!(allowed.contains('鱼') && !allowed.contains('猫'));
    for character in word_lists("zh-Hans").concat().chars().filter(|c| !c.is_whitespace()) {
        assert!(allowed.contains(character), "{character}");
        assert!(!"死奸屎尿屁病丑笨呆胖肥穷鬼贼奴狗鸡鸭龟虫".contains(character), "{character}");
    }
}

#[test]
fn no_word_is_listed_twice() {
    for list in languages::TAGS.map(word_lists).concat() {
        let mut seen = HashSet::new();
        assert_eq!(list.split_whitespace().find(|word| !seen.insert(*word)), None);
    }
}

#[test]
fn a_typed_name_is_tidied_or_refused() {
    let tidy = |text: &str| tidy(text, |text| text.chars().filter(|&c| c != '\u{301}').count());
    assert_eq!(tidy("  Jolly \t\n Otter\u{202e}\0 "), Ok("Jolly Otter".into()));
    assert_eq!(tidy("<b>=1</b>"), Ok("<b>=1</b>".into()));
    assert_eq!(tidy(&"字".repeat(16)), Ok("字".repeat(16)));
    assert_eq!(tidy(" \u{200b}\u{200d}\u{2800}\u{ad}\u{115f} "), Err(Error::Empty));
    assert_eq!(tidy(&"字".repeat(17)), Err(Error::TooManyCharacters));
    assert_eq!(tidy(&format!("e{}", "\u{301}".repeat(128))), Err(Error::TooManyBytes));
}

#[test]
fn the_first_visit_gets_a_name_in_its_language_which_stays_until_changed() {
    let store = SharedStore::default();
    let first =
        Tab::open(&store, Attributes { language: Some("zh-Hans".into()), ..Attributes::default() })
            .page
            .read("nickname");
    assert!(!first.is_ascii());

    let mut tab = Tab::open(&store, Attributes::default());
    tab.click("open", "nickname-dialog");
    tab.send(PlayerIntent::Rename("x".repeat(17)));
    assert!(tab.page.read("nickname-dialog-error").contains("at most 16"));
    assert_eq!(tab.page.read("nickname"), first);
    tab.send(PlayerIntent::RollName);
    assert!(tab.page.read("nickname").starts_with(|c: char| c.is_ascii_uppercase()));
}

#[test]
fn a_new_name_reaches_other_tabs() {
    let store = SharedStore::default();
    let mut other = Tab::open(&store, Attributes::default());
    Tab::open(&store, Attributes::default()).send(PlayerIntent::Rename("Next player".into()));
    other.receive();
    assert_eq!(other.page.read("nickname"), "Next player");
}
