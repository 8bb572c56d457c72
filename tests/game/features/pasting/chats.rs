//! Pasting a whole chat.

use huarong::{
    board::Action,
    encoding::link,
    features::{backups::ExportForm, pasting::PasteIntent},
    game::percent_encoded,
    play::{Setup, Variant},
    puzzle::{Board, Size},
};

use crate::{
    features::backups::restoring::{export, lived_in},
    support::{NEARLY, Tab, challenge, sized, stranger},
};

fn board_link(seed: u32) -> String {
    link::write_board(&Setup::single(Board::shuffled(Size::default(), seed), Variant::Standard))
}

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
    let damaged = "1 link is cut short. Ask again for the link after \"「Ada:\".";
    assert_eq!(tab.paste(&chat), format!("Added 3 new links. You had 2 already. {damaged}"));
    assert_eq!(tab.page.column("ranks", 1), ["Bo", "Ada", "Cy"]);
    assert_eq!([tab.page.read("game@data-tab"), tab.state().board], ["ranking", NEARLY]);
    assert_eq!(tab.paste(&chat), format!("Nothing new. You had 5 already. {damaged}"));
}

#[test]
fn a_newer_link_is_not_called_damaged() {
    let chat = format!("{} #huarong=3AAAAZ", challenge("Ada", NEARLY, "UL"));
    assert_eq!(
        newcomer().paste(&chat),
        "Added 1 new link. 1 more needs a newer version of the game. Reload the page to update."
    );
}

#[test]
fn boards_with_no_result_wait_but_push_no_game_out() {
    let links: Vec<String> = (0..25).chain([0]).map(board_link).collect();
    let mut tab = newcomer();
    tab.start();
    assert_eq!(
        tab.paste(&links.join("\n")),
        "Added 19 new links. You had 1 already. 6 more found no room: a contest takes 500 entrants, and 20 games can wait."
    );
    assert_eq!(tab.listed("waiting-rows", 0).len(), 19);
    assert!(tab.listed("given-up-rows", 0).is_empty());
}

#[test]
fn untouched_boards_are_given_up_before_any_game_that_has_begun() {
    let mut tab = newcomer();
    tab.start();
    tab.act(Action::New);
    tab.click("daily", "4x4");
    tab.start();
    let links: Vec<String> = (0..40).map(board_link).collect();
    tab.paste(&links.join("\n"));
    for link in &links[25..] {
        tab.paste(link);
    }
    assert!(tab.listed("waiting-rows", 0).contains(&"4×4 Daily".into()));
    assert!(tab.listed("given-up-rows", 0).contains(&"3×3 Easy".into()));
    assert_eq!(tab.app.records.all().len(), 1);
}

#[test]
fn a_backup_in_a_chat_is_not_imported_and_does_not_hide_its_links() {
    let backup = export(&mut Tab::open(&lived_in().0, sized("")), ExportForm::Text);
    for other in [&backup, "I saved huarong-backup.json to my phone"] {
        for dialog in ["chat-dialog", "paste-dialog"] {
            let (mut tab, store) = stranger(sized(""));
            let [bo, cy] = ["Bo", "Cy"].map(|name| challenge(name, NEARLY, "UL"));
            tab.click("open", dialog);
            tab.submit(&format!("{bo}\nMum: {other}\n{cy}"));
            assert_eq!(tab.page.read("message"), "Added 2 new links.");
            assert_eq!([store.keys_of("result").len(), store.keys_of("player").len()], [2, 1]);
            assert_eq!(tab.page.read("game@data-theme"), "light");
        }
    }
}

#[test]
fn a_backup_alone_is_imported_only_by_the_import_button() {
    let backup = format!(
        "see huarong-backup.json: {}",
        export(&mut Tab::open(&lived_in().0, sized("")), ExportForm::Text)
    );
    let (mut tab, store) = stranger(sized(""));
    tab.click("open", "chat-dialog");
    tab.submit(&backup);
    assert!(tab.page.read("chat-dialog-error").starts_with("This has no links, only a backup."));
    tab.click("close", "");
    tab.send(PasteIntent::OnBoard(backup.clone()));
    assert_eq!(tab.app.screens.dialog(), Some("paste-backup-dialog"));
    tab.click("close", "");
    tab.paste(&backup);
    assert_eq!(
        (tab.app.screens.dialog(), store.keys_of("result").len()),
        (Some("paste-backup-dialog"), 0)
    );
    tab.submit(&backup);
    assert_eq!(store.keys_of("result").len(), 3);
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
    tab.send(PasteIntent::OnBoard(NEARLY.into()));
    assert_eq!((tab.state().board.as_str(), tab.app.screens.dialog()), (NEARLY, None));

    for (text, error) in
        [("UL", ""), ("huarong=2AAAZ", "This link was cut short or altered. Ask for it again.")]
    {
        tab.send(PasteIntent::OnBoard(text.into()));
        assert_eq!(tab.app.screens.dialog(), Some("paste-dialog"));
        assert_eq!(tab.page.read("paste-dialog-error"), error);
        tab.click("close", "");
    }
    assert!(!tab.app.attempt().is_assisted());
}
