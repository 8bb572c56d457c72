use huarong::{
    board::Action,
    features::{playing::BoardIntent, settings::SettingsIntent},
    play::{Attempt, Refusal, Setup, Variant},
    puzzle::{Direction, Slide},
    shell::{Effect, ScreenIntent, Solve},
};

use crate::support::{NEARLY, Tab, given, sized};

fn solves(tab: &Tab) -> Vec<&Solve> {
    let solves = tab.effects.iter().filter_map(|effect| match effect {
        Effect::Solved(solve) => Some(solve),
        _ => None,
    });
    solves.collect()
}

#[test]
fn the_clock_runs_from_the_first_move_to_the_last() {
    let mut tab = Tab::new(given(NEARLY));
    tab.wait(5000);
    assert_eq!(tab.app.tick_after_ms(), None);
    tab.solve(809);
    tab.wait(5000);
    tab.play("R");

    let start = NEARLY.into();
    assert_eq!(
        solves(&tab),
        [&Solve {
            stars: None,
            start,
            solution: "UL".into(),
            moves: 2,
            time_ms: 909,
            assisted: false,
            link: None
        }]
    );
    assert_eq!((tab.state().elapsed_ms, tab.state().moves), (909, 2));
    tab.click("fold-card", "");
    assert_eq!(
        (tab.page.read("time"), tab.page.read("nearness")),
        ("0:00.90".into(), "2.200 tiles a second.".into())
    );
    assert_eq!(tab.app.tick_after_ms(), None);
}

#[test]
fn undo_slides_a_whole_run_back_and_counts_as_moves() {
    let mut tab = Tab::new(given("1 2 3/4 5 6/7 0 8"));
    tab.send(BoardIntent::Choose(1));
    tab.play("R");
    for _ in 0..3 {
        tab.act(Action::Undo);
    }
    assert_eq!((tab.state().board.as_str(), tab.state().moves), ("1 2 3/4 5 6/7 0 8", 6));
    assert_eq!(tab.page.read("undo@aria-disabled"), "true");
    tab.play("L");
    assert_eq!(solves(&tab)[0].solution, "D2RLU2L");
}

#[test]
fn pausing_stops_the_clock_hides_the_board_and_refuses_moves() {
    let mut tab = Tab::new(given(NEARLY));
    tab.play("DU");
    tab.act(Action::Pause);
    let paused = tab.state();
    tab.play("UL");
    tab.act(Action::Undo);
    tab.send(BoardIntent::Choose(7));
    assert_eq!((tab.state(), paused.status), (paused.clone(), "paused"));
    assert_eq!(tab.page.grid_text(), ["Hidden"; 9].join(" "));
    assert_eq!(tab.app.tick_after_ms(), None);

    tab.act(Action::Pause);
    tab.play("UL");
    assert_eq!(solves(&tab)[0].time_ms, 300);
}

#[test]
fn sleep_is_not_counted_whichever_clock_ran_through_it() {
    for monotonic_ms in [0.0, 3_600_000.0] {
        let mut tab = Tab::new(given(NEARLY));
        tab.play("U");
        tab.wait(3000);
        tab.now.ms += monotonic_ms;
        tab.now.date_ms += 3_600_000;
        tab.act(Action::Left);
        assert_eq!(
            (tab.state().status, tab.state().elapsed_ms, tab.state().moves),
            ("paused", 3000, 1)
        );
    }
}

#[test]
fn setting_the_system_clock_during_play_changes_nothing() {
    let mut tab = Tab::new(given(NEARLY));
    tab.play("D");
    tab.now.date_ms += 3_600_000;
    tab.play("U");
    tab.now.date_ms -= 7_200_000;
    tab.play("UL");
    assert_eq!(solves(&tab)[0].time_ms, 300);
}

#[test]
fn a_timestamp_from_the_past_does_not_turn_the_clock_back() {
    let mut tab = Tab::new(given(NEARLY));
    tab.play("DUU");
    tab.now.ms -= 150.0;
    tab.act(Action::Left);
    assert_eq!(solves(&tab)[0].time_ms, 200);
}

#[test]
fn a_dialog_stops_the_clock_while_it_is_open() {
    let mut tab = Tab::new(given(NEARLY));
    tab.play("U");
    tab.click("open", "settings-dialog");
    tab.wait(9000);
    tab.send(ScreenIntent::Close);
    assert_eq!((tab.state().status, tab.state().elapsed_ms), ("playing", 0));
}

#[test]
fn a_bad_attribute_is_named_and_a_normal_game_is_dealt() {
    for (attributes, code, cause) in [
        (sized("25x3"), "too-large", "at most 20"),
        (sized("big"), "bad-text", "such as 4x4"),
        (given("2 1/3 0"), "unsolvable", "unsolvable"),
        (given("1 1/3 0"), "bad-tiles", "Tile 1 appears twice"),
    ] {
        let mut tab = Tab::new(attributes);
        assert!(tab.page.read("message").contains(cause), "{}", tab.page.read("message"));
        assert_eq!(tab.error_codes(), [code]);
        assert_eq!(tab.board().size().to_string(), "4x4");
        tab.send(SettingsIntent::SwitchLanguage);
        assert!(tab.page.read("message").contains("随机来一局"));
    }
}

#[test]
fn a_typed_size_that_is_refused_keeps_the_dialog_and_the_game() {
    let mut tab = Tab::new(given(NEARLY));
    tab.click("open", "mode-dialog");
    tab.type_size("", "5");
    assert_eq!(
        tab.page.read("mode-dialog-error"),
        "Type the width and the height, each as one number."
    );
    tab.type_size("1", "5");
    assert_eq!(tab.page.read("mode-dialog-error"), "Each side must be at least 2.");
    assert_eq!(tab.state().board, NEARLY);
    tab.type_size("2", "5");
    assert_eq!(tab.board().size().to_string(), "2x5");
    assert!(tab.effects.contains(&Effect::Closed("mode-dialog")));
}

#[test]
fn hidden_meters_appear_at_the_end() {
    let mut tab = Tab::new(given(NEARLY));
    tab.click("hide_meters", "on");
    tab.play("U");
    assert_eq!([tab.page.read("time"), tab.page.read("moves")], ["-:--.--", "-"]);
    tab.play("L");
    assert_eq!([tab.page.read("time"), tab.page.read("moves")], ["0:00.10", "2"]);
}

#[test]
fn a_game_stops_at_a_million_moves() {
    let start = NEARLY.parse().unwrap();
    let mut game = Attempt::new(Setup::single(start, Variant::Standard));
    let down = Slide::single(Direction::Down);
    for _ in 0..500_000 {
        game.slide(down, 0.0).unwrap();
        game.undo(0.0).unwrap();
    }
    assert_eq!(game.slide(down, 0.0), Err(Refusal::TooManyMoves));
    assert_eq!(game.board().to_string(), NEARLY);
}

#[test]
fn undo_brings_back_a_long_game_after_a_stray_space() {
    let mut tab = Tab::new(sized("10x10"));
    tab.play(&if tab.board().blank().column == 0 { "LR" } else { "RL" }.repeat(250));
    let before = tab.state();
    tab.act(Action::New);
    tab.act(Action::Undo);
    assert_eq!((before.moves, tab.state()), (500, before));
}
