use huarong::{
    board::Action,
    features::playing::BoardIntent,
    play::{
        Point, Pointer,
        PointerPhase::{self, Cancel, Drag, Hover, Pass, Press, Release},
    },
};

use crate::support::{Tab, given};

/// The blank is in column 1 of row 1.
const START: &str = "1 2 3 4/5 0 7 8/9 6 10 11/13 14 15 12";

/// Sends samples of pointer, phase and position, and checks that they came to these moves.
#[track_caller]
fn check(mut tab: Tab, samples: &[(i32, PointerPhase, f64, f64)], moves: &str) {
    let mut expected = tab.board();
    expected.apply_moves(moves).unwrap();
    for &(id, phase, x, y) in samples {
        tab.send(BoardIntent::Pointer(Pointer { id, phase, at: Point { x, y }, cell_px: 80.0 }));
    }
    assert_eq!((tab.board(), tab.state().moves as usize), (expected, moves.len()));
}

fn tab() -> Tab {
    Tab::new(given(START))
}

#[test]
fn a_tile_in_line_slides_at_the_press_and_the_gesture_is_over() {
    check(tab(), &[(1, Press, 3.5, 1.5)], "LL");
    check(tab(), &[(1, Press, 3.5, 1.5), (1, Drag, 0.5, 1.5), (1, Release, 0.5, 3.5)], "LL");
}

#[test]
fn the_blank_follows_a_trail_through_cells_between_samples() {
    check(tab(), &[(1, Press, 1.5, 1.5), (1, Drag, 3.5, 1.5), (1, Release, 3.5, 0.5)], "LLD");
    check(tab(), &[(1, Press, 1.5, 1.5), (1, Drag, 3.5, 2.5)], "LUL");
}

#[test]
fn a_trail_keeps_to_the_edge_off_the_board_and_ends_at_the_release() {
    check(
        tab(),
        &[(1, Press, 1.5, 1.5), (1, Drag, 9.0, 1.5), (1, Release, 9.0, -4.0), (1, Drag, 0.5, 0.5)],
        "LLD",
    );
}

#[test]
fn a_finger_trembling_on_a_cell_edge_adds_no_moves() {
    let tremble = [(1, Drag, 1.96, 1.5), (1, Drag, 2.04, 1.5)].repeat(5);
    check(tab(), &[&[(1, Press, 1.5, 1.5), (1, Drag, 2.2, 1.5)], &tremble[..]].concat(), "L");
}

#[test]
fn a_swipe_from_any_other_tile_moves_one_tile_once() {
    check(
        tab(),
        &[(1, Press, 3.5, 3.5), (1, Drag, 3.0, 3.4), (1, Drag, 0.5, 3.4), (1, Release, 0.5, 0.5)],
        "L",
    );
    check(tab(), &[(1, Press, 3.9, 3.5), (1, Release, 6.0, 3.5)], "R");
    check(tab(), &[(1, Press, 3.5, 3.5), (1, Drag, 3.55, 3.4), (1, Release, 3.6, 3.4)], "");
    check(tab(), &[(1, Press, 3.5, 3.5), (1, Cancel, 0.0, 0.0), (1, Release, 0.0, 0.0)], "");
}

#[test]
fn two_thumbs_each_have_their_own_gesture() {
    let samples = [
        (1, Press, 0.5, 3.5),
        (2, Press, 3.5, 3.5),
        (2, Drag, 2.5, 3.5),
        (1, Drag, 0.5, 2.5),
        (3, Press, 0.5, 2.5),
    ];
    check(tab(), &samples, "LURR");
}

#[test]
fn hover_moves_only_what_is_in_line_and_all_that_a_sweep_crosses() {
    check(tab(), &[(1, Hover, 3.5, 3.5), (1, Hover, 2.5, 2.5)], "");
    check(tab(), &[(1, Hover, 1.5, 1.5), (1, Hover, 7.0, 1.5)], "LL");
    // The pointer passes the blank's column and does not stop in it.
    check(tab(), &[(1, Hover, 0.5, 0.5), (1, Hover, 3.5, 0.5)], "DLL");
}

#[test]
fn hover_does_not_catch_up_on_the_way_it_went_while_suspended_or_outside() {
    check(tab(), &[(1, Hover, 0.5, 0.5), (1, Pass, 1.5, 0.5), (1, Hover, 3.5, 0.5)], "");
    check(tab(), &[(1, Hover, 0.5, 0.5), (1, Hover, 0.5, -1.0), (1, Hover, 3.5, 0.5)], "");
}

#[test]
fn the_classic_rule_moves_only_a_tile_next_to_the_blank() {
    let classic = || {
        let mut tab = tab();
        tab.click("classic", "on");
        tab
    };
    check(classic(), &[(1, Press, 3.5, 1.5), (1, Release, 3.5, 1.5), (1, Hover, 3.5, 1.5)], "");
    check(classic(), &[(1, Press, 2.5, 1.5)], "L");
    check(classic(), &[(1, Press, 1.5, 1.5), (1, Drag, 3.5, 1.5)], "LL");
}

#[test]
fn a_twitch_of_a_resting_mouse_does_not_start_a_new_game() {
    let mut tab = tab();
    for action in [Action::New, Action::Larger, Action::Smaller].repeat(20) {
        for x in [0.4, 0.41] {
            tab.send(BoardIntent::Pointer(Pointer {
                id: 1,
                phase: Hover,
                at: Point { x, y: 0.4 },
                cell_px: 80.0,
            }));
        }
        assert_eq!(tab.state().status, "ready");
        tab.act(action);
    }
}
