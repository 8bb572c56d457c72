//! Gamepads, screen readers and the browser's Back.

use huarong::{
    board::Action,
    features::{
        help::{self, Guide, HelpIntent},
        playing::interpret_button,
    },
    shell::ScreenIntent,
};

use crate::support::{NEARLY, Tab, given};

fn press(tab: &mut Tab, button: usize) {
    if let Some(intent) = interpret_button(&tab.app, button) {
        tab.send(intent);
    }
}

#[test]
fn the_d_pad_moves_tiles_and_no_button_gives_a_game_up() {
    let mut tab = Tab::new(given(NEARLY));
    press(&mut tab, 12);
    (0..12).chain(16..20).for_each(|button| press(&mut tab, button));
    tab.click("open", "settings-dialog");
    (0..20).for_each(|button| press(&mut tab, button));
    tab.send(ScreenIntent::Close);
    assert_eq!(tab.state().board, "1 2 3/4 5 6/7 0 8");
    press(&mut tab, 14);
    assert_eq!(tab.state().status, "solved");
    press(&mut tab, 0);
    assert_eq!(tab.state().status, "ready");
}

#[test]
fn the_marks_that_the_coach_speaks_of_are_in_the_grid_and_in_a_row_that_is_read() {
    let mut tab = Tab::new(given("2 3 4 8/5 1 6 7/9 10 11 12/13 14 15 0"));
    let plain = tab.page.grid_text();
    tab.send(HelpIntent::Start(Guide::Coach));
    let grid = tab.page.grid_text();
    assert!(grid.contains(" 1 (blue) ") && grid.contains("(gold ring)"), "{grid}");
    tab.act(Action::ReadRow);
    assert_eq!(tab.said(), "Row 1: 2 (blue corners, 1's house), 3, 4, 8");
    tab.click("control", "close");
    assert_eq!(tab.page.grid_text(), plain);
}

#[test]
fn back_closes_watch_after_whatever_lies_over_it() {
    let mut tab = Tab::new(given("8 6 7/2 5 4/3 0 1"));
    tab.ask(HelpIntent::Start(Guide::Watch));
    tab.click("open", "settings-dialog");
    for (depth, is_watching) in [("2", true), ("1", true), ("0", false)] {
        assert_eq!(tab.page.read("game@data-depth"), depth);
        assert_eq!(help::activity_of(&tab.app).playback().is_some(), is_watching);
        tab.send(ScreenIntent::Back);
    }
}
