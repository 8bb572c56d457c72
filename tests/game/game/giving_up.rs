//! New and Retry give a game up, and that can be undone.

use huarong::{board::Action, features::pasting::PasteIntent};

use crate::support::{NEARLY, SharedStore, Tab, sized};

#[test]
fn undo_brings_back_a_game_that_was_given_up_even_after_a_reload() {
    for leaving in
        [&[Action::New][..], &[Action::Retry], &[Action::New, Action::New, Action::Larger]]
    {
        let store = SharedStore::default();
        let mut tab = Tab::open(&store, sized("10x10"));
        tab.start();
        tab.wait(700);
        let before = tab.state();
        tab.act(leaving[0]);
        assert!(tab.said().ends_with("Your last game was given up. Undo brings it back."));
        leaving[1..].iter().for_each(|&action| tab.act(action));

        let mut tab = Tab::reopen(&store, sized(""));
        assert_eq!((tab.state().status, store.keys_of("dnf").len()), ("ready", 1));
        assert_eq!(tab.page.read("go-back"), "Bring back 10×10");
        tab.act(Action::Undo);
        assert_eq!((tab.state(), store.keys_of("dnf").len()), (before.clone(), 0));
        assert_eq!(Tab::reopen(&store, sized("")).state().board, before.board);
    }
}

#[test]
fn after_moves_on_the_new_board_it_is_still_offered_and_the_new_game_then_waits() {
    let mut tab = Tab::new(sized("4x4"));
    tab.start();
    let before = tab.state();
    tab.act(Action::New);
    tab.start();
    tab.act(Action::Undo);
    assert_eq!(tab.state().moves, 2, "once there are moves, Undo is for those");
    tab.click("play-saved", &tab.page.read("go-back@value"));
    assert_eq!(tab.state(), before);
    assert_eq!(tab.listed("waiting-rows", 1), ["0:00.00, 2 moves"]);
}

#[test]
fn the_last_five_can_be_brought_back_and_every_dnf_stays() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, sized("4x4"));
    let mut boards = Vec::new();
    for _ in 0..6 {
        tab.start();
        boards.push(tab.board());
        tab.act(Action::New);
    }
    assert_eq!((tab.listed("given-up-rows", 0).len(), store.keys_of("dnf").len()), (5, 6));
    tab.click_row("play-saved", "given-up-rows", 4);
    assert_eq!((&tab.board(), store.keys_of("dnf").len()), (&boards[1], 5));
}

#[test]
fn a_daily_that_is_brought_back_is_the_first_attempt_again() {
    let mut tab = Tab::new(sized(""));
    tab.click("tab", "daily");
    tab.click("daily", "3x3");
    tab.start();
    tab.act(Action::Retry);
    tab.start();
    assert_eq!(tab.page.column("dailies", 1)[0], "Unfinished");
    tab.click("play-saved", &tab.page.read("go-back@value"));
    tab.solve(0);
    assert_eq!(tab.page.read("streak"), "1 day in a row");
}

#[test]
fn a_pasted_board_that_new_replaces_can_be_had_back_and_is_no_dnf() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, sized(""));
    tab.send(PasteIntent::InDialog(NEARLY.into()));
    tab.act(Action::New);
    assert_eq!(store.keys_of("dnf"), [""; 0]);
    tab.act(Action::Undo);
    assert_eq!(tab.state().board, NEARLY);
}
