//! A challenge that comes back, and who its sender is.

use huarong::{
    board::Action,
    features::players::PlayerIntent,
    shell::{PlatformEvent, ScreenIntent},
};

use crate::support::{NEARLY, Tab, challenge, given, linked, sized, stranger};

fn bubble(tab: &Tab) -> [String; 3] {
    ["rival-lead", "rival-name", "rival-figures"].map(|id| tab.page.read(id))
}

fn solved_by(name: &str, moves: &str) -> Tab {
    let (mut tab, _) = stranger(given(NEARLY));
    tab.send(PlayerIntent::Rename(name.into()));
    tab.play(moves);
    tab
}

#[test]
fn an_answer_says_who_won_with_both_times() {
    for (moves, verdict, theirs) in [
        ("LRLRUL", "You beat Bo!", "Them: 0:00.50, 6 moves"),
        ("UL", "You lost to Bo", "Them: 0:00.10, 2 moves"),
        ("DUUL", "A tie with Bo", "Them: 0:00.30, 4 moves"),
    ] {
        let mut ada = solved_by("Ada", "LRUL");
        ada.send(PlatformEvent::from(linked(&challenge("Bo", NEARLY, moves))));
        assert_eq!(bubble(&ada), [verdict, "You: 0:00.30, 4 moves", theirs]);
    }
}

#[test]
fn the_players_own_link_says_so_under_any_name() {
    let mut ada = solved_by("Ada", "LRUL");
    let link = ada.sent("copy-link");
    ada.send(PlayerIntent::Rename("Countess".into()));
    ada.send(PlatformEvent::from(linked(&link)));
    assert_eq!(bubble(&ada)[0], "This is your own link.");
    assert_eq!(ada.page.column("ranks", 1), ["Countess"]);
}

#[test]
fn an_answer_to_ones_own_deal_asks_for_nothing_back() {
    let (mut ada, _) = stranger(sized("3x2"));
    ada.solve(0);
    let (mut bo, _) = stranger(linked(&ada.sent("copy-link")));
    bo.solve(0);
    ada.send(PlatformEvent::from(linked(&bo.sent("copy-link"))));
    assert_eq!(
        ["game@data-settled", "game@data-can-send"].map(|id| ada.page.read(id)),
        ["true", ""]
    );
}

#[test]
fn the_players_result_stays_shareable_until_they_play_again() {
    let mut ada = solved_by("Ada", "LRUL");
    let own = ada.sent("copy-link");
    ada.send(PlatformEvent::from(linked(&challenge("Bo", NEARLY, "UL"))));
    assert_eq!(ada.page.read("game@data-can-send"), "back");
    assert_eq!(ada.sent("copy-link"), own);

    assert!(ada.sent("send-invitation").starts_with("Ada solved"));
    let mut cy = solved_by("Cy", "UL");
    cy.paste(&own);
    assert!(cy.sent("send-invitation").starts_with("A win over Ada! Cy solved"));

    ada.play("D");
    assert_eq!(bubble(&ada)[..2], ["You are racing", "Bo"]);
    assert!(ada.sent("send-invitation").starts_with("Can you solve"));
}

#[test]
fn a_person_has_one_first_attempt_whatever_they_are_called() {
    let mut bo = solved_by("Bo", "LRLRUL");
    let first = bo.sent("copy-link");
    bo.send(PlayerIntent::Rename("Bob".into()));
    let renamed = bo.sent("copy-link");
    bo.act(Action::Retry);
    bo.play("UL");
    let later = bo.sent("copy-link");
    assert_eq!(bo.page.read("placing"), "Only a first try ranks.");
    assert!(bo.sent("send-invitation").contains("2 moves, not a first try. Can you beat that?"));

    let mut tab = solved_by("Ada", "LRUL");
    for link in [first, renamed, later, challenge("Bob", NEARLY, "LRLRLRUL")] {
        tab.paste(&link);
    }
    assert_eq!(tab.page.column("ranks", 1), ["Ada", "Bob", "Bob"]);
    assert_eq!(tab.page.column("ranks", 6), ["4", "6", "8"]);
    tab.click("tab", "friends");
    let retries =
        tab.page.list("friend-rows").into_iter().filter(|row| row.cells[7..] == ["retry"]);
    assert_eq!(retries.map(|row| row.cells[6].clone()).collect::<Vec<_>>(), ["2"]);
}

#[test]
fn a_second_first_attempt_is_a_later_one() {
    let mut bo = solved_by("Bo", "LRLRUL");
    let first = bo.sent("copy-link");
    bo.click_row("delete", "ranks", 0);
    bo.paste(NEARLY);
    bo.play("UL");
    let (mut tab, _) = stranger(sized(""));
    tab.paste(&format!("{first} {}", bo.sent("copy-link")));
    assert_eq!(tab.page.column("ranks", 6), ["6"]);
    tab.click("tab", "friends");
    assert_eq!(tab.page.list("friend-rows")[0].cells[6..], ["2", "retry"]);
}

#[test]
fn a_newcomer_is_asked_for_a_name_once_and_only_for_a_result() {
    let (mut tab, _) = stranger(given(NEARLY));
    let open_share = |tab: &mut Tab| {
        tab.send(ScreenIntent::Close);
        tab.click("open", "share-dialog");
        tab.app.screens.dialog().unwrap()
    };
    assert_eq!(open_share(&mut tab), "share-dialog");
    tab.send(ScreenIntent::Close);
    tab.play("UL");
    assert_eq!(open_share(&mut tab), "naming-dialog");
    assert_eq!(tab.page.read("game@data-offered-url"), "");
    tab.submit(" ");
    assert_eq!(tab.page.read("naming-dialog-error"), "Type a name first.");

    tab.submit(&tab.page.read("nickname"));
    assert_eq!(tab.app.screens.dialog(), Some("share-dialog"));
    assert_eq!(tab.page.read("game@data-offered-url"), tab.sent("copy-link"));
    assert_eq!(open_share(&mut tab), "share-dialog");
}

#[test]
fn a_blind_challenge_says_that_it_is_blind() {
    let (mut bo, _) = stranger(sized("3x2"));
    bo.choose_mode("variant", "blind");
    bo.solve(0);
    let message = bo.sent("send-invitation");
    assert!(message.contains(" solved this 3×2 Blind Huarong board in "), "{message}");
    let (mut tab, _) = stranger(linked(&message));
    assert_eq!(bubble(&tab)[0], "Blind! Learn it, then move.");
    tab.click("tab", "friends");
    assert!(tab.page.column("friend-rows", 2)[0].starts_with("3×2 Blind · "));
}
