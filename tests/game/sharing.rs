use huarong::app::{Attributes, Dialog, Embedded, Extra, Parcel};

use crate::support::{HOME, NEARLY, Tab, challenge, given, hosted, linked, sized};

fn paste(tab: &mut Tab, text: &str) {
    tab.send(Extra::Open(Dialog::Paste));
    tab.send(Extra::Paste(text.into()));
}

#[test]
fn a_link_to_an_unsolved_game_holds_its_start_and_no_rival() {
    let mut tab = Tab::new(hosted(sized("20x20")));
    let start = tab.state().board;
    tab.start();
    let opened = Tab::new(linked(&tab.sent(Parcel::Link)));
    assert_eq!(
        [opened.state().board, opened.page.read("game@data-racing")],
        [start, String::new()]
    );
}

#[test]
fn without_a_hosted_game_the_board_goes_as_text() {
    let mut tab = Tab::new(given(NEARLY));
    tab.play("UL");
    tab.send(Extra::Open(Dialog::Share));
    assert_eq!(tab.page.read("copy-link@hidden"), "true");
    assert!(tab.sent(Parcel::Invitation).ends_with(&format!("Can you beat that?\n{NEARLY}")));
    assert_eq!([tab.sent(Parcel::Board), tab.sent(Parcel::Moves)], [NEARLY, "UL"]);
}

#[test]
fn the_paste_box_takes_a_board_moves_or_a_link() {
    let mut tab = Tab::new(sized("4x4"));
    paste(&mut tab, NEARLY);
    assert_eq!(tab.state().board, NEARLY);
    paste(&mut tab, "u l");
    (0..10).for_each(|_| tab.wait(100));
    assert_eq!((tab.state().status, tab.state().moves), ("solved", 2));
    assert_eq!(tab.page.read("placing"), "Solved with help: not ranked");
    paste(&mut tab, &format!("Beat this: {}!", challenge("Ada", "1 2/0 3", "L")));
    assert_eq!([tab.state().board, tab.page.read("rival-name")], ["1 2/0 3", "Ada"]);
}

#[test]
fn a_bad_paste_is_explained_and_changes_nothing() {
    let mut tab = Tab::new(given(NEARLY));
    for (text, words) in
        [("1 2 3/4 5 6/8 7 0", "solv"), ("UU", "Move 2"), ("huarong=1AA", "cut short")]
    {
        paste(&mut tab, text);
        let error = tab.page.read("paste-dialog-error");
        assert!(error.contains(words), "{error}");
        assert_eq!((tab.state().board.as_str(), tab.state().moves), (NEARLY, 0));
    }
}

#[test]
fn each_snippet_is_one_line_with_a_fallback_link() {
    let mut tab = Tab::new(hosted(given(NEARLY)));
    tab.send(Extra::Embed(Embedded::Board));
    let (frame, element) = (tab.sent(Parcel::Frame), tab.sent(Parcel::Element));
    for snippet in [&frame, &element] {
        assert!(snippet.starts_with("<div>") && !snippet.contains('\n'), "{snippet}");
        assert!(snippet.contains(&format!("<a href=\"{HOME}#board=1+2+3/4+0+6/7+5+8\">")));
    }
    assert!(element.contains(&format!("src=\"{HOME}huarong.js\"")), "{element}");
}

#[test]
fn a_home_cannot_break_out_of_a_snippet() {
    let home = "https://example.org/?a=\"><b>".into();
    let mut tab = Tab::new(Attributes { home, ..Attributes::default() });
    assert!(tab.sent(Parcel::Frame).contains("?a=&quot;>&lt;b>#size=4x4&amp;layout=compact"));
}

#[test]
fn a_compact_game_links_to_the_board_as_it_stands() {
    let mut tab = Tab::new(hosted(Attributes { layout: "compact".into(), ..given(NEARLY) }));
    tab.play("D");
    assert_eq!(Tab::new(linked(&tab.page.read("full-game@href"))).state().board, tab.state().board);
}
