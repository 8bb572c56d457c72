//! The unfinished game, across reloads and tabs.

use huarong::{
    attributes::Attributes,
    board::Action,
    encoding::Venue,
    features::playing::BoardIntent,
    shell::{PlatformEvent, State},
};

use crate::support::{NEARLY, SharedStore, Tab, given, sized};

fn paused(state: State) -> State {
    State { status: "paused", ..state }
}

/// A tab with a game under way.
fn playing(store: &SharedStore, size: &str) -> Tab {
    let mut tab = Tab::open(store, sized(size));
    tab.start();
    tab
}

#[test]
fn a_game_of_any_length_resumes_paused_with_its_undo_history() {
    for pairs in [0, 15, 16, 32, 100] {
        let store = SharedStore::default();
        let mut tab = Tab::open(&store, given(NEARLY));
        tab.play(&"RL".repeat(pairs));
        tab.play("DR");
        tab.act(Action::Undo);

        let mut reloaded = Tab::open(&store, given(NEARLY));
        assert_eq!(reloaded.state(), paused(tab.state()));
        reloaded.send(BoardIntent::Resume);
        reloaded.act(Action::Undo);
        assert_eq!(reloaded.state().board, NEARLY);
        reloaded.solve(0);
        assert_eq!(store.keys_of("game"), [""; 0]);
    }
}

#[test]
fn saving_a_move_costs_no_more_as_the_game_grows() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, given(NEARLY));
    let costs: Vec<usize> = (0..10)
        .map(|_| {
            let before = store.bytes_written();
            tab.play(&"RL".repeat(1024));
            store.bytes_written() - before
        })
        .collect();
    assert!(costs[9] < costs[0] * 11 / 10, "{costs:?}");
}

#[test]
fn board_then_size_then_the_unfinished_game_then_the_last_size_decides() {
    let store = SharedStore::default();
    let size_opened = |attributes| Tab::open(&store, attributes).board().size().to_string();
    assert_eq!(size_opened(Attributes::default()), "3x3");

    let mut tab = playing(&store, "5x3");
    assert_eq!(
        Tab::open(&store, Attributes { size: "5x3".into(), ..given(NEARLY) }).state().board,
        NEARLY
    );
    assert_eq!(size_opened(sized("6x6")), "6x6");
    assert_eq!(Tab::open(&store, sized("5x3")).board(), tab.board());
    let later = tab.beside(&store, Venue::Page, Attributes::default());
    assert_eq!(later.board(), tab.board());

    tab.act(Action::New);
    assert_eq!(size_opened(Attributes::default()), "5x3");
    assert_eq!(Tab::reopen(&store, Attributes::default()).state().status, "ready");
}

#[test]
fn playing_a_given_board_or_another_size_leaves_the_unfinished_game() {
    let store = SharedStore::default();
    let own = playing(&store, "4x4").board();
    Tab::open(&store, given(NEARLY)).play("D");
    playing(&store, "3x2").solve(0);
    let mut later = Tab::open(&store, Attributes::default());
    later.resume_old_game();
    assert_eq!(later.board(), own);
}

#[test]
fn changing_an_attribute_leaves_the_game_saved_and_makes_no_dnf() {
    let store = SharedStore::default();
    let mut tab = playing(&store, "4x4");
    let before = tab.state();
    tab.send(PlatformEvent::from(given(NEARLY)));
    tab.play("D");
    tab.send(PlatformEvent::from(sized("4x4")));
    assert_eq!((tab.state(), store.keys_of("dnf").len()), (paused(before), 0));
}

#[test]
fn a_second_tab_that_gives_a_game_up_cannot_take_it_from_one_that_plays_on() {
    let store = SharedStore::default();
    let mut first = playing(&store, "4x4");
    let mut second = first.beside(&store, Venue::Page, Attributes::default());
    second.act(Action::New);
    second.start();

    first.wait(5000);
    first.start();
    first.send(PlatformEvent::Leave);
    let mut reloaded = Tab::reopen(&store, Attributes::default());
    assert_eq!((reloaded.state(), store.keys_of("dnf").len()), (first.state(), 0));
    reloaded.click("play-saved", &reloaded.page.read("go-back@value"));
    assert_eq!(reloaded.board(), second.board());
}

#[test]
fn a_tab_that_was_left_paused_catches_up_and_does_not_undo_a_give_up() {
    let store = SharedStore::default();
    let mut first = Tab::open(&store, given(NEARLY));
    first.play("D");
    first.send(PlatformEvent::Leave);
    let mut second = Tab::open(&store, given(NEARLY));
    second.send(BoardIntent::Resume);
    second.play("RU");
    second.send(PlatformEvent::Leave);

    first.send(BoardIntent::Resume);
    first.act(Action::Pause);
    assert_eq!(first.state(), second.state());
    second.act(Action::New);
    first.send(PlatformEvent::Leave);
    assert_eq!(store.keys_of("dnf").len(), 1);
}

#[test]
fn catching_up_with_another_tab_does_not_put_the_clock_back() {
    let store = SharedStore::default();
    let mut first = Tab::open(&store, given(NEARLY));
    first.play("D");
    let mut second = Tab::open(&store, given(NEARLY));
    second.send(BoardIntent::Resume);
    second.play("R");
    second.send(PlatformEvent::Leave);
    // Any longer, and it would find the other tab's move as it saved its clock.
    first.wait(500);
    first.act(Action::Pause);

    first.send(BoardIntent::Resume);
    assert_eq!((first.board(), second.state().elapsed_ms), (second.board(), 100));
    assert!(first.state().elapsed_ms >= 500, "{:?}", first.state());
}

#[test]
fn time_spent_in_another_tab_counts_though_the_next_move_wins() {
    let store = SharedStore::default();
    let mut first = Tab::open(&store, given("1 2 3/4 5 6/0 7 8"));
    first.play("L");
    let mut second = Tab::open(&store, given("1 2 3/4 5 6/0 7 8"));
    second.send(BoardIntent::Resume);
    second.wait(60_000);
    second.act(Action::Pause);

    first.play("L");
    assert_eq!(first.state().status, "solved");
    assert!(first.state().elapsed_ms >= 60_000, "{:?}", first.state());
}

#[test]
fn two_tabs_that_move_apart_both_keep_their_game() {
    let store = SharedStore::default();
    let mut first = Tab::open(&store, given(NEARLY));
    first.play("D");
    let mut second = Tab::open(&store, given(NEARLY));
    second.send(BoardIntent::Resume);
    first.play("L");
    second.play("RU");
    let mut reloaded = Tab::open(&store, given(NEARLY));
    assert_eq!(reloaded.board(), second.board());
    reloaded.click("play-saved", &reloaded.page.read("go-back@value"));
    assert_eq!(reloaded.board(), first.board());
}

#[test]
fn a_game_that_finds_no_room_still_waits_and_is_stored_once_there_is_some() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, given(NEARLY));
    store.leave_room(0);
    tab.play(&"RL".repeat(40));
    tab.choose_size("4x4");
    assert_eq!(tab.listed("waiting-rows", 1), ["0:07.90, 80 moves"]);
    store.leave_room(10_000);
    tab.send(PlatformEvent::Leave);
    assert_eq!(tab.page.read("message"), "");
    assert_eq!(Tab::open(&store, given(NEARLY)).state().moves, 80);
}

#[test]
fn a_game_finished_in_two_tabs_ranks_once_and_loses_neither_result() {
    let store = SharedStore::default();
    let mut first = playing(&store, "3x2");
    let mut second = Tab::reopen(&store, Attributes::default());
    second.send(BoardIntent::Resume);
    first.solve(0);
    assert_eq!(store.keys_of("game"), [""; 0]);
    second.act(Action::Undo);
    second.solve(0);
    assert_eq!(store.keys_of("result").len(), 2);
    assert_eq!(Tab::open(&store, sized("3x2")).own_results(), 1);
}

#[test]
fn a_running_window_pauses_when_another_moves_on_and_then_catches_up() {
    let store = SharedStore::default();
    let mut first = Tab::open(&store, given(NEARLY));
    first.play("R");
    let mut second = first.beside(&store, Venue::Page, given(NEARLY));
    second.send(BoardIntent::Resume);
    first.hear_other_tabs();
    assert_eq!(first.state().status, "playing");

    second.play("L");
    first.hear_other_tabs();
    assert_eq!(first.state().status, "paused");
    first.send(BoardIntent::Resume);
    assert_eq!((first.state().board, first.state().moves), (NEARLY.into(), 2));
}
