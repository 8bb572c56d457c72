use huarong::{attributes::Attributes, features::pasting::PasteIntent};

use crate::support::{HOME, NEARLY, Tab, challenge, given, hosted, linked, sized};

fn paste(tab: &mut Tab, text: &str) {
    tab.click("open", "paste-dialog");
    tab.send(PasteIntent::InDialog(text.into()));
}

#[test]
fn a_link_to_an_unsolved_game_holds_its_start_and_no_rival() {
    let mut tab = Tab::new(hosted(sized("20x20")));
    let start = tab.state().board;
    tab.start();
    let opened = Tab::new(linked(&tab.sent("copy-link")));
    assert_eq!(
        [opened.state().board, opened.page.read("game@data-racing")],
        [start, String::new()]
    );
}

#[test]
fn without_a_hosted_game_the_board_goes_as_text() {
    let mut tab = Tab::new(given(NEARLY));
    tab.play("UL");
    tab.click("open", "share-dialog");
    tab.submit("Ada");
    assert_eq!(tab.page.read("copy-link@hidden"), "true");
    assert!(tab.sent("send-invitation").ends_with(&format!("Can you beat that?\n{NEARLY}")));
    assert_eq!([tab.sent("copy-board"), tab.sent("copy-moves")], [NEARLY, "UL"]);
}

#[test]
fn the_paste_box_takes_a_board_moves_or_a_link() {
    let mut tab = Tab::new(sized("4x4"));
    paste(&mut tab, NEARLY);
    assert_eq!(tab.state().board, NEARLY);
    paste(&mut tab, "u l");
    (0..10).for_each(|_| tab.wait(100));
    assert_eq!((tab.state().status, tab.state().moves), ("solved", 2));
    assert_eq!(tab.page.read("placing"), "Next time, try it without hints.");
    paste(&mut tab, &format!("Beat this: {}!", challenge("Ada", "1 2/0 3", "L")));
    assert_eq!([tab.state().board, tab.page.read("rival-name")], ["1 2/0 3", "Ada"]);
}

#[test]
fn a_bad_paste_is_explained_and_changes_nothing() {
    let mut tab = Tab::new(given(NEARLY));
    for (text, words) in
        [("1 2 3/4 5 6/8 8 0", "twice"), ("UU", "Move 2"), ("huarong=1AA", "cut short")]
    {
        paste(&mut tab, text);
        let error = tab.page.read("paste-dialog-error");
        assert!(error.contains(words), "{error}");
        assert_eq!((tab.state().board.as_str(), tab.state().moves), (NEARLY, 0));
    }
}

#[test]
fn the_paste_box_reads_whatever_the_game_wrote() {
    let mut texts = vec![format!("{HOME}#board=1+2+3/4+0+6/7%205+8&lang=zh")];
    for lang in ["en", "zh-Hans"] {
        let mut tab = Tab::new(Attributes { language: Some(lang.into()), ..given(NEARLY) });
        texts.push(tab.sent("send-invitation"));
        tab.play("UL");
        texts.push(tab.sent("send-invitation"));
    }
    for text in texts {
        let mut tab = Tab::new(sized("4x4"));
        paste(&mut tab, &text);
        assert_eq!(tab.state().board, NEARLY, "{text}");
    }
}

#[test]
fn an_unsolvable_paste_never_reaches_the_solver() {
    let mut tab = Tab::new(given(NEARLY));
    paste(&mut tab, "1 2 3 7/12 8 15 4/13 10 11 5/9 6 14 0");
    assert!(tab.page.read("wooden-words").starts_with("No slides can solve this one."));
    assert_eq!(tab.requests(), 0);
}

#[test]
fn each_limit_is_named_when_a_paste_is_over_it() {
    let mut tab = Tab::new(given(NEARLY));
    for (text, limit) in [
        ("R999999999999".into(), "1000000 moves"),
        ("1 ".repeat(200_000), "16 KB"),
        (format!("#huarong=1{}", "A".repeat(300_000)), "256 KB"),
        (format!("{0}/{0}", "1 ".repeat(21)), "at most 20"),
    ] {
        paste(&mut tab, &text);
        assert!(tab.page.read("paste-dialog-error").contains(limit), "{limit}");
    }
}
