use huarong::{
    app::Intent,
    named::Named,
    text::{Language, Phrase, number},
};

use crate::layers::sources;

const MARKUP: &str =
    concat!(include_str!("../../www/game.html"), include_str!("../../www/extras.html"));

fn attribute_values<'a>(markup: &'a str, name: &str) -> Vec<&'a str> {
    let opening = format!(" {name}=\"");
    markup.split(&opening).skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}

#[test]
fn both_languages_take_the_same_values() {
    for &phrase in Phrase::ALL {
        let slots = |language: Language| {
            ["{0}", "{1}", "{2}"].map(|slot| language.say(phrase).contains(slot))
        };
        assert_eq!(slots(Language::English), slots(Language::Chinese), "{phrase:?}");
    }
}

#[test]
fn the_markup_names_only_real_phrases_and_every_phrase_is_used() {
    let in_markup =
        [attribute_values(MARKUP, "data-text"), attribute_values(MARKUP, "data-label")].concat();
    for name in &in_markup {
        assert!(Phrase::from_name(name).is_some(), "{name}");
    }
    let code: String =
        ["app", "view"].into_iter().flat_map(sources).map(|(_, source)| source).collect();
    let in_code: Vec<&str> = code
        .split("Phrase::")
        .filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric()).next())
        .collect();
    for name in Phrase::NAMES {
        assert!(in_markup.contains(name) || in_code.contains(name), "{name}");
    }
}

#[test]
fn every_button_in_the_markup_means_something() {
    for button in MARKUP.split("<button").skip(1).map(|rest| rest.split('>').next().unwrap()) {
        let name = attribute_values(button, "name")[0];
        // A row's button gets its value from the view.
        let value = attribute_values(button, "value").pop().unwrap_or("1");
        assert!(name == "confirm" || Intent::from_button(name, value).is_some(), "{button}");
    }
}

#[test]
fn a_value_with_braces_stays_as_it_is() {
    assert_eq!(
        Language::English.fill(Phrase::DeleteResult, &[&"{1}", &"{0}"]),
        "Delete {1} by {0}"
    );
}

#[test]
fn language_tags_go_by_their_first_part() {
    for tag in ["zh", "zh-CN", "ZH-Hant-TW", "zh_SG"] {
        assert_eq!(Language::from_tag(tag), Some(Language::Chinese));
    }
    assert_eq!(
        [Language::from_tag("en-GB"), Language::from_tag("zha")],
        [Some(Language::English), None]
    );
}

#[test]
fn times_are_truncated() {
    assert_eq!(
        [0, 31_429, 599_999, 3_723_450].map(number::clock),
        ["0:00.00", "0:31.42", "9:59.99", "1:02:03.45"]
    );
    assert_eq!([59_999, 60_000].map(number::exact_time), ["59.999", "1:00.000"]);
}
