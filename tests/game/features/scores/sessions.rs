//! Sessions, layers and their colours, the count of slides, and the board's size.

use std::collections::HashSet;

use huarong::{
    board::Action,
    features::{help::HelpIntent, players::PlayerIntent, playing},
    puzzle::{Layering, Size},
};

use crate::support::{SharedStore, Tab, given, shortest, sized};

fn session(tab: &Tab) -> Vec<String> {
    if tab.page.read("game@data-session-shown") == "true" {
        tab.page.column("session", 1)
    } else {
        Vec::new()
    }
}

/// Wins in this many seconds, and deals again.
fn win_in(tab: &mut Tab, seconds: u64) {
    let moves = shortest(&tab.board()).len() as u64;
    tab.solve(seconds * 1000 - (moves - 1) * 100);
    tab.act(Action::New);
}

fn layers(layering: Layering, width: usize, height: usize) -> String {
    let size = Size::new(width, height).unwrap();
    let layer = |index| layering.layer(size, size.cell(index)).to_string();
    let cells: Vec<String> = (0..size.area() - 1).map(layer).collect();
    assert_eq!(cells.iter().collect::<HashSet<_>>().len(), layering.count(size));
    cells.chunks(width).map(<[String]>::concat).collect::<Vec<_>>().join("/")
}

#[test]
fn a_session_counts_only_what_came_after_its_start_and_outlasts_a_reload() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, sized("2x2"));
    win_in(&mut tab, 60);
    assert_eq!(session(&tab), [""; 0]);
    tab.wait(1000);
    tab.click("new-session", "");
    assert_eq!(session(&tab), ["0", "--", "--", "--"]);
    for seconds in [2, 3, 4, 11] {
        win_in(&mut tab, seconds);
    }
    tab.start();
    tab.act(Action::New);
    assert_eq!(session(&tab), ["4/5", "5.000", "6.000", "--"]);

    let mut tab = Tab::open(&store, sized("2x2"));
    assert_eq!(session(&tab), ["4/5", "5.000", "6.000", "--"]);
    let moves = shortest(&tab.board()).len() as u64;
    tab.solve(5000 - (moves - 1) * 100);
    let summary = tab.page.read("session-summary").replace('\u{a0}', " ");
    assert_eq!(summary, "Solves 5/6 · Mean 5.000 · Ao5 6.666");
    tab.wait(1000);
    tab.click("new-session", "");
    assert_eq!(session(&tab)[0], "0");
    tab.click("end-session", "");
    assert_eq!(session(&tab), [""; 0]);
    assert_eq!(store.keys_of("result").len(), 6);
}

#[test]
fn a_session_is_one_players_and_each_mode_has_its_own_figures() {
    let mut tab = Tab::new(sized("2x2"));
    tab.send(PlayerIntent::Rename("Mum".into()));
    tab.click("new-session", "");
    win_in(&mut tab, 2);
    tab.choose_size("3x3");
    assert_eq!(session(&tab)[0], "0");
    tab.choose_size("2x2");
    tab.play_as("Kid");
    assert_eq!(session(&tab), [""; 0]);
    tab.play_as("Mum");
    assert_eq!(session(&tab)[..2], ["1", "2.000"]);
}

#[test]
fn a_session_goes_with_its_player_and_comes_back_with_them() {
    let store = SharedStore::default();
    let sessions = || store.snapshot().keys().filter(|key| key.contains(":session_")).count();
    let mut tab = Tab::open(&store, sized("2x2"));
    tab.play_as("Kid");
    tab.click("new-session", "");
    tab.send(PlayerIntent::AskToRemove);
    tab.confirm();
    assert_eq!(sessions(), 0);
    tab.send(PlayerIntent::Undo);
    assert_eq!(sessions(), 1);
}

#[test]
fn surplus_rows_or_columns_come_before_the_fringes() {
    assert_eq!(layers(Layering::SplitFringe, 4, 4), "0000/1222/1344/135");
    assert_eq!(layers(Layering::SplitFringe, 5, 3), "01222/01344/0135");
    assert_eq!(layers(Layering::SplitFringe, 2, 4), "00/11/22/3");
    assert_eq!(layers(Layering::Fringe, 3, 4), "000/111/122/12");
    assert_eq!(layers(Layering::Rows, 4, 3), "0000/1111/222");
}

#[test]
fn a_run_in_one_direction_is_one_slide_in_play_and_in_review() {
    let mut tab = Tab::new(given("0 1 2/4 5 3/7 8 6"));
    tab.play("LLU");
    assert_eq!(tab.page.read("slides"), "");
    tab.click("slides", "on");
    assert_eq!([tab.page.read("moves"), tab.page.read("slides")], ["3", "2 slides"]);
    tab.play("U");
    tab.send(HelpIntent::Review(None));
    tab.click("seek", "2");
    assert_eq!(tab.page.read("slides"), "1 slide");
}

#[test]
fn a_reviews_splits_go_by_row_or_by_fringe_with_moves_and_speed() {
    let mut tab = Tab::new(given("0 1 2 3/5 6 7 4/9 10 11 8/13 14 15 12"));
    tab.play("LLLUUU");
    tab.send(HelpIntent::Review(None));
    let splits =
        |tab: &Tab| tab.page.list("row-times").into_iter().map(|row| row.label).collect::<Vec<_>>();
    assert_eq!(
        splits(&tab),
        ["Row 1, 0.300, 4, 13.333", "Row 2, 0.100, 1, 10.000", "Last two rows, 0.100, 1, 10.000"]
    );

    let mut tab = Tab::new(given("0 2 3 4/1 6 7 8/5 10 11 12/9 13 14 15"));
    tab.play("UUULLL");
    tab.send(HelpIntent::Review(None));
    assert_eq!(tab.page.column("row-times", 2), ["1", "1", "4"]);
    tab.click("splits", "fringe");
    assert_eq!(tab.page.column("row-times", 0), ["Fringe 1", "Fringe 2", "Last corner"]);
    assert_eq!(tab.page.column("row-times", 2), ["4", "1", "1"]);
}

#[test]
fn the_board_shrinks_as_chosen_but_its_numbers_stay_readable() {
    let mut tab = Tab::new(sized("4x4"));
    tab.click("board_size", "small");
    assert!((playing::board_share(&tab.app, 600.0) - 0.4).abs() < 1e-9);
    tab.choose_size("20x20");
    assert!((playing::board_share(&tab.app, 800.0) - 0.5).abs() < 1e-9);
    assert!((playing::board_share(&tab.app, 300.0) - 1.0).abs() < 1e-9);
}
