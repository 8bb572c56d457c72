use huarong::{
    board::Action,
    features::playing::{BoardIntent, LookIntent},
};

use crate::support::{NEARLY, Tab, given, sized};

#[test]
fn moves_refusals_and_the_win_are_announced() {
    let mut tab = Tab::new(given(NEARLY));
    tab.play("D");
    assert_eq!(tab.said(), "2 down");
    assert_eq!(tab.page.grid_text(), "1 Gap 3 4 2 6 7 5 8");
    tab.play("D");
    assert_eq!(tab.said(), "No tile can move that way.");
    tab.send(BoardIntent::Choose(7));
    assert_eq!(tab.said(), "5, 2 up");
    tab.play("L");
    assert_eq!(tab.said(), "Solved in 0.200 seconds and 4 moves.");
}

#[test]
fn rows_are_read_in_turn_from_the_top_after_each_move() {
    let mut tab = Tab::new(given(NEARLY));
    for expected in ["Row 1: 1, 2, 3", "Row 2: 4, Gap, 6", "Row 3: 7, 5, 8", "Row 1: 1, 2, 3"] {
        tab.act(Action::ReadRow);
        assert_eq!(tab.said(), expected);
    }
    tab.play("D");
    tab.act(Action::ReadRow);
    assert_eq!(tab.said(), "Row 1: 1, Gap, 3");
}

#[test]
fn typed_digits_find_a_tile() {
    let mut tab = Tab::new(given("1 2 3 4/5 0 7 8/9 6 10 11/13 14 15 12"));
    for (pause_ms, digit, expected) in [
        (0, 1, "1: row 1, column 1"),
        (300, 2, "12: row 4, column 4"),
        (300, 1, "1: row 1, column 1"),
        (1500, 0, "Gap: row 2, column 2"),
    ] {
        tab.wait(pause_ms);
        tab.send(LookIntent::FindDigit(digit));
        assert_eq!(tab.said(), expected);
    }
}

#[test]
fn blind_play_gives_nothing_away_after_the_first_move() {
    let mut tab = Tab::new(sized("3x2"));
    tab.choose_mode("variant", "blind");
    assert!(!tab.page.grid_text().contains("Hidden"));
    tab.start();
    assert!(!tab.said().contains(char::is_numeric));
    assert_eq!(tab.page.grid_text().matches("Hidden").count(), 5);
    tab.send(LookIntent::FindDigit(3));
    assert_eq!(tab.said(), "The tiles are hidden.");
    tab.solve(0);
    assert_eq!(tab.page.grid_text(), "1 2 3 4 5 Gap");
}
