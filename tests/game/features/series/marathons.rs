//! Marathons and relays, from the mode button to their tables.

use huarong::{
    attributes::Attributes,
    board::{Action, Focus, KeyPress},
    encoding::link,
    features::{
        help::HelpIntent,
        playing::{self, BoardIntent},
    },
    play::{Mode, Point, Pointer, PointerPhase, Rules, Series, Setup},
    puzzle::Board,
};

use crate::support::{SharedStore, Tab, hosted, linked, series, shortest, sized};

/// Two boards that `L` solves. The second has room for another `L`.
fn two_boards() -> Tab {
    let boards: Vec<Board> =
        ["1 2 3/4 5 6/7 0 8", "1 2 3/4 5 6/0 7 8"].map(|it| it.parse().unwrap()).into();
    let mode = Mode { size: boards[0].size(), series: Series::Marathon(2), ..Mode::default() };
    let setup = Setup::new(Rules { mode, ..Rules::default() }, boards).unwrap();
    Tab::new(linked(&link::write_board(&setup)))
}

fn press_left(tab: &mut Tab, is_repeat: bool) {
    let (code, typed) = ("ArrowLeft", "ArrowLeft");
    let press = KeyPress { code, typed, focus: Focus::Board, is_repeat, is_chord: false };
    tab.send(playing::interpret_key(&tab.app, press).unwrap());
}

#[test]
fn the_mode_button_starts_either_and_the_next_visit_deals_the_same() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, sized("4x4"));
    tab.choose_mode("format", "marathon");
    assert_eq!(tab.page.read("mode"), "4×4 Marathon 10");
    tab.choose_mode("board-count", "42");
    assert_eq!(tab.app.attempt().setup().boards().len(), 42);
    tab.choose_mode("format", "relay");
    tab.start();
    assert_eq!(tab.page.read("mode"), "1/3 4×4 Relay");
    tab.act(Action::New);
    assert_eq!(Tab::open(&store, sized("")).page.read("mode"), "4×4 Relay");
    let compact = Attributes { is_compact: true, ..sized("3x3") };
    assert_eq!(Tab::open(&store, compact).page.read("mode"), "3×3 Shuffle");

    tab.choose_mode("format", "fewest");
    assert_eq!(tab.page.read("mode"), "4×4 Fewest moves");
    let asked = Tab::open(&store, series("3x3", "marathon-3"));
    assert_eq!(asked.page.read("mode"), "3×3 Marathon 3");
}

#[test]
fn a_bad_series_attribute_is_named_and_a_normal_game_is_dealt() {
    for (value, code) in
        [("marathon-101", "too-large"), ("marathon-0", "bad-argument"), ("sprint", "bad-argument")]
    {
        let tab = Tab::new(series("3x3", value));
        assert_eq!((tab.error_codes(), tab.page.read("mode")), (vec![code], "3×3 Shuffle".into()));
        assert!(tab.page.read("message").contains("up to 100 boards"));
    }
    assert_eq!(Tab::new(series("2x2", "marathon-100")).page.read("mode"), "2×2 Marathon 100");
}

#[test]
fn a_hosts_series_is_not_taken_for_the_players_taste() {
    let store = SharedStore::default();
    Tab::open(&store, series("2x2", "marathon-2")).solve_series();
    assert_eq!(Tab::open(&store, sized("")).page.read("mode"), "2×2 Shuffle");
}

#[test]
fn each_series_has_its_own_table_and_averages() {
    let mut tab = Tab::new(series("2x2", "marathon-3"));
    for _ in 0..5 {
        tab.solve_series();
        tab.act(Action::New);
    }
    tab.click("tab", "stats");
    assert_ne!(tab.page.column("averages", 1)[1], "--");
    tab.click("tab", "ranking");
    assert_eq!(tab.own_results(), 5);
    assert_eq!(tab.page.list("modes")[0].cells, ["2×2 Marathon 3", "5"]);
    tab.click("list-mode", "2x2 shuffle standard single");
    assert_eq!(tab.page.list("ranks"), []);
    tab.click_row("list-mode", "modes", 1);
    assert_eq!((tab.page.read("caption"), tab.own_results()), ("2×2 Marathon 3".into(), 5));
}

#[test]
fn it_tells_each_split_and_resumes_on_the_board_that_it_had_reached() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, hosted(series("3x3", "marathon-2")));
    let moves = shortest(&tab.board());
    tab.play(&moves);
    let split = format!("{:.3}", (moves.len() - 1) as f64 / 10.0);
    assert_eq!(tab.page.read("rule"), format!("Board 2 of 2. Last: {split}."));
    assert_eq!(tab.said(), "Board 2 of 2.");

    let mut tab = Tab::open(&store, hosted(series("3x3", "marathon-2")));
    assert_eq!(tab.page.read("mode"), "2/2 3×3 Marathon 2");
    tab.send(BoardIntent::Resume);
    tab.solve_series();
    assert!(tab.sent("send-invitation").contains("this 3×3 Marathon 2 Huarong"));
    tab.click("open", "share-dialog");
    tab.click("review", "");
    assert_eq!(
        tab.page.list("row-times")[0].cells[..3],
        ["Board 1", &split, &moves.len().to_string()]
    );
}

#[test]
fn a_review_measures_every_board() {
    let mut tab = two_boards();
    tab.play("L");
    tab.wait(200);
    tab.play("LRLL");
    tab.ask(HelpIntent::Review(None));
    let replies = tab.replies();
    tab.hear(replies);
    assert_eq!(tab.page.read("best-length"), "Shortest 3");
    tab.click("control", "next-loss");
    assert_eq!(tab.page.read("moves"), "2");
    assert_eq!(
        tab.page.read("guide-words"),
        "Sliding 7 right lost two moves. Better: slide 8 left."
    );
}

#[test]
fn a_key_that_overruns_or_is_held_down_does_not_touch_the_next_board() {
    let mut tab = two_boards();
    press_left(&mut tab, false);
    tab.wait(80);
    press_left(&mut tab, false);
    tab.wait(600);
    press_left(&mut tab, true);
    assert_eq!((tab.state().moves, &*tab.state().board), (1, "1 2 3/4 5 6/0 7 8"));
    press_left(&mut tab, false);
    press_left(&mut tab, true);
    assert_eq!(tab.state().status, "solved");
}

#[test]
fn a_drag_that_overruns_does_not_touch_the_next_board() {
    let mut tab = two_boards();
    for (phase, x, y) in [
        (PointerPhase::Press, 1.5, 2.5),
        (PointerPhase::Drag, 2.9, 1.9),
        (PointerPhase::Drag, 1.5, 2.5),
        (PointerPhase::Drag, 0.5, 0.5),
    ] {
        tab.wait(300);
        tab.send(BoardIntent::Pointer(Pointer { id: 1, phase, at: Point { x, y }, cell_px: 80.0 }));
    }
    assert_eq!((tab.state().moves, &*tab.state().board), (1, "1 2 3/4 5 6/0 7 8"));
}

#[test]
fn a_pasted_review_of_one_of_its_boards_is_help_with_the_series() {
    let mut tab = two_boards();
    tab.play("L");
    tab.paste("1 2 3/4 5 6/0 7 8\nLL");
    assert!(tab.app.screens.has_overlay && tab.app.attempt().is_assisted());
}
