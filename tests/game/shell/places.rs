//! The four places, and Back.

use huarong::{
    board::Action,
    features::{help::HelpIntent, playing::BoardIntent},
    shell::{PlatformEvent, ScreenIntent},
};

use crate::support::{NEARLY, SharedStore, Tab, given, linked, sized};

fn on_a_phone(mut tab: Tab) -> Tab {
    tab.send(PlatformEvent::Reshaped { is_narrow: true });
    tab
}

#[test]
fn the_clock_runs_only_while_the_board_is_in_sight() {
    let mut tab = on_a_phone(Tab::new(given(NEARLY)));
    tab.play("U");
    tab.click("place", "ranking");
    tab.click("open", "settings-dialog");
    tab.send(ScreenIntent::Close);
    tab.wait(9000);
    tab.click("place", "play");
    assert_eq!((tab.state().status, tab.state().elapsed_ms), ("playing", 0));

    tab.send(PlatformEvent::Reshaped { is_narrow: false });
    tab.click("place", "help");
    assert_eq!(tab.state().status, "playing");
    tab.send(PlatformEvent::Reshaped { is_narrow: true });
    assert_eq!(tab.state().status, "paused");
}

#[test]
fn a_game_that_the_player_paused_stays_paused_on_their_return() {
    let mut tab = on_a_phone(Tab::new(given(NEARLY)));
    tab.play("U");
    tab.act(Action::Pause);
    tab.click("place", "daily");
    tab.send(ScreenIntent::Back);
    assert_eq!(tab.state().status, "paused");
}

#[test]
fn back_closes_one_thing_at_a_time() {
    let mut tab = on_a_phone(Tab::new(sized("2x2")));
    tab.solve(0);
    tab.click("place", "ranking");
    tab.click_row("review", "ranks", 0);
    tab.click("tab", "report");
    tab.click("open", "share-dialog");
    let shown = |tab: &Tab| ["game@data-depth", "game@data-tab"].map(|key| tab.page.read(key));
    for expected in
        [["4", "report"], ["3", "report"], ["2", "play"], ["1", "ranking"], ["0", "play"]]
    {
        assert_eq!(shown(&tab), expected);
        tab.send(ScreenIntent::Back);
    }
}

#[test]
fn scores_counts_each_modes_results_and_lists_any_without_touching_the_game() {
    let mut tab = Tab::new(sized("2x2"));
    tab.solve(0);
    tab.choose_size("4x4");
    tab.start();
    let game = tab.state();
    tab.click("place", "ranking");
    assert_eq!(tab.page.column("modes", 0), ["2×2", "3×3", "4×4", "5×5"]);
    assert_eq!(tab.page.column("modes", 1), ["1", "", "", ""]);
    tab.click_row("list-mode", "modes", 0);
    assert_eq!((tab.page.read("caption"), tab.page.list("ranks").len()), ("2×2 Shuffle".into(), 1));
    assert_eq!(tab.state(), game);
}

#[test]
fn opening_and_closing_a_review_say_what_has_happened() {
    let mut tab = Tab::new(given(NEARLY));
    tab.play("UL");
    tab.send(HelpIntent::Review(None));
    assert!(tab.said().starts_with("Reviewing a game of 0:00.10, 2 moves. Left and Right"));
    tab.click("control", "close");
    assert_eq!(tab.said(), "Review closed. Your board is back.");
}

#[test]
fn a_spoken_hint_names_the_way_of_the_key_to_press() {
    let mut tab = Tab::new(given(NEARLY));
    tab.click("keys_move", "blank");
    tab.ask(BoardIntent::Act(Action::Hint));
    assert!(tab.said().starts_with("Move the gap down, to 5."));
    tab.act(Action::Down);
    assert_eq!(tab.state().board, "1 2 3/4 5 6/7 0 8");
}

#[test]
fn a_cut_link_in_mid_game_says_that_the_players_own_game_is_still_there() {
    let store = SharedStore::default();
    Tab::open(&store, sized("")).start();
    let tab = Tab::open(&store, linked("huarong=2AB"));
    assert_eq!(tab.state().moves, 1);
    assert!(tab.page.read("message").ends_with("Your own game is still here."));
}

#[test]
fn back_from_a_level_leads_to_the_map_however_the_level_was_reached() {
    let mut tab = on_a_phone(Tab::new(sized("")));
    tab.click("continue", "");
    tab.send(ScreenIntent::Back);
    assert_eq!(tab.page.read("game@data-tab"), "trail");
}

#[test]
fn back_from_a_resumed_level_leads_to_the_map_unless_the_game_is_compact() {
    for (is_compact, expected) in [(false, "trail"), (true, "play")] {
        let store = SharedStore::default();
        let mut tab = Tab::open(&store, sized(""));
        tab.click("continue", "");
        let level = tab.state().board;
        let mut attributes = sized("");
        attributes.is_compact = is_compact;
        let mut tab = Tab::open(&store, attributes);
        assert_eq!((tab.state().board, tab.page.read("game@data-depth")), (level, "0".into()));
        tab = on_a_phone(tab);
        tab.send(ScreenIntent::Back);
        assert_eq!(tab.page.read("game@data-tab"), expected);
    }
}
