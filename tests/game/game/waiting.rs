//! An unfinished game waits, whatever else the player turns to.

use huarong::{
    board::Action,
    encoding::Venue,
    features::{pasting::PasteIntent, playing::BoardIntent},
    shell::{PlatformEvent, State},
};

use crate::support::{NEARLY, SharedStore, Tab, challenge, given, hosted, linked, sized};

fn paused(state: State) -> State {
    State { status: "paused", ..state }
}

#[test]
fn every_way_to_another_game_leaves_this_one_waiting_with_a_way_back() {
    let link = challenge("Ada", NEARLY, "UL");
    let ways: [&dyn Fn(&mut Tab); 9] = [
        &|tab| tab.choose_size("3x3"),
        &|tab| tab.act(Action::Smaller),
        &|tab| tab.choose_mode("variant", "blind"),
        &|tab| tab.click("daily", "4x4"),
        &|tab| tab.click_row("race", "friend-rows", 0),
        &|tab| tab.send(PasteIntent::InDialog(link.clone())),
        &|tab| tab.send(PasteIntent::InDialog(NEARLY.into())),
        &|tab| tab.click("daily", "1970010103"),
        &|tab| tab.send(PlatformEvent::from(linked(&link))),
    ];
    for (index, leave) in ways.iter().enumerate() {
        let store = SharedStore::default();
        Tab::open(&store, linked(&link));
        let mut tab = Tab::open(&store, sized("5x5"));
        tab.click("tab", "friends");
        tab.start();
        tab.wait(700);
        let before = tab.state();

        leave(&mut tab);
        assert_eq!(tab.page.read("go-back"), "Resume 5×5", "{index}");
        tab.wait(3000);
        tab.start();
        assert_eq!(store.keys_of("dnf"), [""; 0], "{index}");
        assert_eq!(tab.listed("waiting-rows", 1), ["0:00.70, 1 move"], "{index}");
        tab.click_row("play-saved", "waiting-rows", 0);
        assert_eq!(tab.state(), before, "{index}");
    }
}

#[test]
fn asking_for_its_mode_or_its_board_resumes_a_game() {
    let mut tab = Tab::new(sized("5x5"));
    tab.start();
    let dealt = paused(tab.state());
    tab.choose_size("5x5");
    assert_eq!(paused(tab.state()), dealt);
    tab.send(PasteIntent::InDialog(NEARLY.into()));
    tab.play("D");
    let pasted = paused(tab.state());

    tab.choose_size("5x5");
    assert_eq!(tab.state(), dealt);
    tab.send(PasteIntent::InDialog(NEARLY.into()));
    assert_eq!(tab.state(), pasted);
}

#[test]
fn a_page_opened_by_a_link_leads_back_to_the_game_in_play() {
    let store = SharedStore::default();
    let mut own = Tab::open(&store, sized("5x5"));
    own.start();
    let mut tab = Tab::open(&store, linked(&challenge("Ada", NEARLY, "UL")));
    tab.play("D");
    assert_eq!(tab.page.read("go-back"), "Resume 5×5");
    tab.click("play-saved", &tab.page.read("go-back@value"));
    assert_eq!((tab.board(), tab.page.read("game@data-moved-on")), (own.board(), "true".into()));

    assert_eq!(tab.listed("waiting-rows", 0), ["3×3 Race"]);
    tab.click_row("play-saved", "waiting-rows", 0);
    assert_eq!(Tab::reopen(&store, sized("")).page.read("rival-name"), "Ada");
}

#[test]
fn a_pasted_board_is_kept_before_its_first_move_and_an_untouched_deal_is_not() {
    let store = SharedStore::default();
    Tab::open(&store, sized("")).send(PasteIntent::InDialog(NEARLY.into()));
    let mut tab = Tab::open(&store, sized(""));
    assert_eq!(tab.state().board, NEARLY);
    for size in ["4x4", "5x5", "4x4"] {
        tab.choose_size(size);
    }
    assert_eq!(tab.listed("waiting-rows", 1), ["Not started"]);
    assert_eq!(store.keys_of("game").len(), 4, "a head and a setup for each of two games");
}

#[test]
fn past_twenty_the_oldest_is_given_up_and_the_player_is_told() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, sized("2x20"));
    tab.start();
    for size in (3..=20).map(|width| format!("{width}x20")).chain(["5x5".into(), "6x6".into()]) {
        tab.choose_size(&size);
        tab.start();
    }
    assert_eq!((tab.listed("waiting-rows", 0).len(), store.keys_of("dnf").len()), (20, 0));
    tab.choose_size("3x3");
    assert!(tab.page.read("message").starts_with("At most 20 games can wait"));
    assert_eq!((tab.listed("waiting-rows", 0).len(), store.keys_of("dnf").len()), (20, 1));
    assert_eq!(tab.listed("given-up-rows", 0), ["2×20 Shuffle"]);
}

#[test]
fn undo_in_a_daily_that_was_reopened_takes_back_its_own_move() {
    let mut tab = Tab::new(hosted(sized("4x4")));
    tab.click("daily", "4x4");
    let start = tab.board();
    tab.start();
    tab.wait(900);
    tab.click("daily", "3x3");
    tab.choose_size("5x5");
    tab.start();
    tab.click("daily", "4x4");
    tab.send(BoardIntent::Resume);
    tab.act(Action::Undo);
    assert_eq!((tab.board(), tab.state().moves, tab.state().elapsed_ms), (start, 2, 900));
    assert_eq!(tab.listed("waiting-rows", 0), ["5×5 Shuffle"]);
}

#[test]
fn closing_more_discards_what_was_chosen_in_it() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, sized("4x4"));
    let (board, stored) = (tab.board(), store.snapshot());
    tab.click("open", "mode-dialog");
    tab.click("deal", "easy");
    tab.click("variant", "blind");
    tab.click("close", "");
    assert_eq!((tab.board(), store.snapshot()), (board, stored));
    tab.choose_size("3x3");
    assert_eq!(tab.page.read("mode"), "3×3 Shuffle");
}

#[test]
fn the_latest_game_opens_even_if_the_system_clock_has_gone_back() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, given(NEARLY));
    tab.choose_size("4x4");
    tab.start();
    tab.act(Action::Pause);
    tab.now.date_ms -= 3_600_000;
    tab.choose_size("5x5");
    tab.start();
    assert_eq!(tab.beside(&store, Venue::Page, sized("")).board(), tab.board());
}
