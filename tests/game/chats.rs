//! Pasting a whole chat.

use huarong::{
    app::{chooser::ChooserIntent, screens::Dialog},
    play::{Setup, Variant},
    puzzle::{Board, Size},
    records::link::{self, percent_encoded},
};

use crate::support::{NEARLY, Tab, challenge, sized, stranger};

fn newcomer() -> Tab {
    stranger(sized("")).0
}

#[test]
fn every_link_is_taken_and_counted() {
    let [ada, bo, cy] = [("Ada", "LRUL"), ("Bo", "UL"), ("Cy", "LRLRUL")]
        .map(|(name, moves)| challenge(name, NEARLY, moves));
    let (cut, redirected) = (&cy[..cy.len() - 9], percent_encoded(&cy, ""));
    let chat = format!(
        "Ada 12:01\r\n{ada}\r\n小波：来比比{bo}哈哈\n「Ada: {cut}...」\n{ada}{bo} https://t.example/?to={redirected}"
    );
    let mut tab = newcomer();
    let damaged = "1 damaged. Damaged: the link after \"「Ada:\".";
    assert_eq!(tab.paste(&chat), format!("Links: 3 new, 2 repeated, {damaged}"));
    assert_eq!(tab.page.column("ranks", 1), ["Bo", "Ada", "Cy"]);
    assert_eq!([tab.page.read("game@data-tab"), tab.state().board], ["ranking", NEARLY]);
    assert_eq!(tab.paste(&chat), format!("Links: 0 new, 5 repeated, {damaged}"));
}

#[test]
fn a_newer_link_is_not_called_damaged() {
    let chat = format!("{} #huarong=3AAAAZ", challenge("Ada", NEARLY, "UL"));
    assert_eq!(
        newcomer().paste(&chat),
        "Links: 1 new, 0 repeated, 0 damaged. 1 more needs a newer version of the game. Reload the page to update."
    );
}

#[test]
fn boards_with_no_result_wait_but_push_no_game_out() {
    let board = |seed| Setup::single(Board::shuffled(Size::default(), seed), Variant::Standard);
    let links: Vec<String> =
        (0..25).chain([0]).map(|seed| link::write_board(&board(seed))).collect();
    let mut tab = newcomer();
    tab.start();
    assert_eq!(
        tab.paste(&links.join("\n")),
        "Links: 19 new, 1 repeated, 0 damaged. 6 more found no room: a contest takes 500 entrants, and 20 games can wait."
    );
    assert_eq!(tab.listed("waiting-rows", 0).len(), 19);
    assert!(tab.listed("given-up-rows", 0).is_empty());
}

#[test]
fn a_chat_may_be_longer_than_a_link_but_has_a_limit() {
    let chat = |bytes: usize| "哈".repeat(bytes / 3) + &challenge("Ada", NEARLY, "UL");
    let mut tab = newcomer();
    tab.paste(&chat(3 << 20));
    assert_eq!(
        tab.page.read("paste-dialog-error"),
        "Pasted text can be at most 2 MB. Paste it in parts."
    );
    tab.submit(&chat(1 << 20));
    assert_eq!(tab.page.read("rival-name"), "Ada");
}

#[test]
fn on_the_board_links_and_boards_are_taken_and_the_rest_waits_in_the_dialog() {
    let mut tab = newcomer();
    tab.send(ChooserIntent::PasteOnBoard(NEARLY.into()));
    assert_eq!((tab.state().board.as_str(), tab.app.screens().dialog()), (NEARLY, None));

    for (text, error) in
        [("UL", ""), ("huarong=2AAAZ", "This link was cut short or altered. Ask for it again.")]
    {
        tab.send(ChooserIntent::PasteOnBoard(text.into()));
        assert_eq!(tab.app.screens().dialog(), Some(Dialog::Paste));
        assert_eq!(tab.page.read("paste-dialog-error"), error);
        tab.click("close", "");
    }
    assert!(!tab.app.games().attempt().is_assisted());
}
