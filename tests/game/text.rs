use huarong::{
    puzzle::Error,
    shell::Control,
    text::{Catalogue, Phrase, number},
};

use crate::support::{MARKUP, Tab, given, hosted, languages};

fn attribute_values<'a>(markup: &'a str, name: &str) -> Vec<&'a str> {
    let opening = format!(" {name}=\"");
    markup.split(&opening).skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}

#[test]
fn a_count_takes_the_form_that_its_language_calls_for() {
    let mut tab = Tab::new(hosted(given("1 2/0 3")));
    tab.play("L");
    assert!(tab.said().starts_with("Solved in 0.000 seconds and 1 move."));
    assert!(tab.sent("send-invitation").contains("0:00.00, 1 move."));

    let russian = |_: &str, count| ["many", "one", "few"][count as usize].into();
    let file =
        languages::file("en").replace("one:move|other:moves", "one:ход|few:хода|other:ходов");
    let words = Catalogue::parse("ru", &file, russian);
    assert_eq!(
        [1, 2, 0].map(|count| words.fill(Phrase::MoveCount, &[&count])),
        ["1 ход", "2 хода", "0 ходов"]
    );
}

#[test]
fn english_explains_a_refusal_as_the_api_does() {
    for error in [
        Error::NotASize,
        Error::SideTooShort,
        Error::SideTooLong,
        Error::TextTooLong,
        Error::NoBoard,
        Error::NotANumber("x".into()),
        Error::UnevenRow(2),
        Error::NoBlank(Some(1)),
        Error::NoBlank(None),
        Error::NoRows(6),
        Error::RunTogether,
        Error::WrongTileCount,
        Error::TileAbove(8),
        Error::RepeatedTile(0),
        Error::RepeatedTile(3),
        Error::Unsolvable,
        Error::NotAMove('x'),
        Error::TooManyMoves,
        Error::IllegalMove(4),
    ] {
        assert_eq!(languages::whole("en").explain(&error), error.to_string());
    }
}

#[test]
fn every_button_in_the_markup_means_something() {
    let tab = Tab::new(given("1 2/0 3"));
    for button in MARKUP.split("<button").skip(1).map(|rest| rest.split('>').next().unwrap()) {
        let name = attribute_values(button, "name")[0];
        // A row's button gets its value from the view.
        let value = attribute_values(button, "value").pop().unwrap_or("1");
        let is_known = name == "confirm"
            || tab.app.parse(Control { name, value, field: &|_| String::new() }).is_some();
        assert!(is_known, "{button}");
    }
}

#[test]
fn a_value_with_braces_stays_as_it_is() {
    assert_eq!(
        languages::whole("en").fill(Phrase::DeleteResult, &[&"{1}", &"{0}"]),
        "Delete {1} by {0}"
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
