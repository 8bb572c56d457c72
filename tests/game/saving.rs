//! The unfinished game, across reloads and tabs.

use huarong::app::{Action, Attributes, Intent, State};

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
        reloaded.send(Intent::Resume);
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
    assert_eq!(size_opened(Attributes::default()), "4x4");

    let mut tab = playing(&store, "5x3");
    assert_eq!(
        Tab::open(&store, Attributes { size: "5x3".into(), ..given(NEARLY) }).state().board,
        NEARLY
    );
    assert_eq!(size_opened(sized("6x6")), "6x6");
    assert_eq!(Tab::open(&store, sized("5x3")).board(), tab.board());
    assert_eq!(Tab::open(&store, Attributes::default()).board(), tab.board());

    tab.act(Action::New);
    assert_eq!(size_opened(Attributes::default()), "5x3");
    assert_eq!(Tab::open(&store, Attributes::default()).state().status, "ready");
}

#[test]
fn playing_a_given_board_or_another_size_leaves_the_unfinished_game() {
    let store = SharedStore::default();
    let own = playing(&store, "4x4").board();
    Tab::open(&store, given(NEARLY)).play("D");
    playing(&store, "3x2").solve(0);
    assert_eq!(Tab::open(&store, Attributes::default()).board(), own);
}

#[test]
fn changing_an_attribute_leaves_the_game_saved_and_makes_no_dnf() {
    let store = SharedStore::default();
    let mut tab = playing(&store, "4x4");
    let before = tab.state();
    tab.send(Intent::Configure(given(NEARLY)));
    tab.play("D");
    tab.send(Intent::Configure(sized("4x4")));
    assert_eq!((tab.state(), store.keys_of("dnf").len()), (paused(before), 0));
}

#[test]
fn a_second_tab_cannot_destroy_the_first_one_s_game() {
    for meddling in [Action::New, Action::Undo] {
        let store = SharedStore::default();
        let mut first = playing(&store, "4x4");
        let mut second = Tab::open(&store, Attributes::default());
        second.send(Intent::Resume);
        second.act(meddling);
        second.start();

        first.now = second.now;
        first.wait(1000);
        first.send(Intent::Resume);
        first.start();
        first.send(Intent::Leave);
        let mut reloaded = Tab::open(&store, Attributes::default());
        assert_eq!((reloaded.state(), store.keys_of("dnf").len()), (first.state(), 0));
        reloaded.act(Action::New);
        assert_eq!(Tab::open(&store, Attributes::default()).board(), second.board());
    }
}

#[test]
fn a_game_finished_in_two_tabs_ranks_once_and_loses_neither_result() {
    let store = SharedStore::default();
    let mut first = playing(&store, "3x2");
    let mut second = Tab::open(&store, Attributes::default());
    first.solve(0);
    second.send(Intent::Leave);
    assert_eq!(store.keys_of("game"), [""; 0]);
    second.send(Intent::Resume);
    second.solve(0);
    assert_eq!(store.keys_of("result").len(), 2);
    assert_eq!(Tab::open(&store, sized("3x2")).page.list("ranks").len(), 1);
}

#[test]
fn an_embed_can_abandon_its_own_game_but_not_the_full_page_s() {
    let store = SharedStore::default();
    let own = playing(&store, "4x4").board();
    Tab::embed(&store).send(Intent::Leave);
    let mut embed = Tab::embed(&store);
    embed.act(Action::New);
    assert_eq!(store.keys_of("dnf").len(), 0);

    embed.start();
    Tab::embed(&store).act(Action::New);
    assert_eq!(store.keys_of("dnf").len(), 1);
    assert_eq!(Tab::open(&store, Attributes::default()).board(), own);
}
