use huarong::play::{
    Lens,
    PointerPhase::{self, Drag, Press, Release},
    Touch,
    Verdict::{self, Pass, PressAt, Withhold},
};

/// For a 20×20 board on a phone.
fn lens() -> Lens {
    let mut lens = Lens::default();
    lens.fit([360.0; 2], [360.0; 2], 18.0);
    lens
}

fn touch(lens: &mut Lens, id: i32, phase: PointerPhase, x: f64) -> Verdict {
    lens.touch(Touch { id, phase, at: [x, 0.0], is_first: id == 1, is_on_blank: false })
}

/// In hundredths, and in whole pixels across.
fn view(lens: &Lens) -> (i32, i32) {
    ((lens.zoom() * 100.0) as i32, lens.pan()[0].round() as i32)
}

#[test]
fn a_tap_counts_where_it_landed_once_it_lifts_and_a_swipe_once_it_travels() {
    let mut lens = lens();
    let tap = [(Press, 50.0), (Drag, 53.0), (Release, 54.0)];
    assert_eq!(
        tap.map(|(phase, x)| touch(&mut lens, 1, phase, x)),
        [Withhold, Withhold, PressAt([50.0, 0.0])]
    );
    let swipe = [(Press, 0.0), (Drag, 10.0), (Release, 40.0)];
    assert_eq!(
        swipe.map(|(phase, x)| touch(&mut lens, 2, phase, x)),
        [Withhold, PressAt([0.0, 0.0]), Pass]
    );
}

#[test]
fn a_pinch_makes_no_move_and_keeps_what_was_between_the_fingers_there() {
    let mut lens = lens();
    let pinch = [
        (1, Press, 20.0),
        (2, Press, 80.0),
        (2, Drag, 140.0),
        (1, Release, 20.0),
        (2, Release, 140.0),
    ];
    assert_eq!(pinch.map(|(id, phase, x)| touch(&mut lens, id, phase, x)), [Withhold; 5]);
    // The point that was 50 from the middle is now 100 from it, and under 80.
    assert_eq!(view(&lens), (200, -20));
}

#[test]
fn one_finger_pans_a_zoomed_board_as_far_as_its_edge_unless_it_starts_on_the_blank() {
    let mut lens = lens();
    lens.toggle([0.0; 2]);
    let drag = [(Press, 0.0), (Drag, 900.0), (Release, 900.0)];
    assert_eq!(drag.map(|(phase, x)| touch(&mut lens, 1, phase, x)), [Withhold; 3]);
    assert_eq!(view(&lens), (250, 270));
    lens.touch(Touch { id: 2, phase: Press, at: [0.0; 2], is_first: true, is_on_blank: true });
    assert_eq!(touch(&mut lens, 2, Drag, 30.0), PressAt([0.0; 2]));
}

#[test]
fn it_follows_a_blank_that_leaves_the_view_and_lets_go_of_a_roomy_board() {
    let mut lens = lens();
    lens.toggle([0.0; 2]);
    lens.follow([3.5, 0.0], 0.0);
    assert_eq!(view(&lens), (250, 0));
    lens.follow([4.5, 0.0], 0.0);
    assert_eq!(view(&lens), (250, -203));
    lens.fit([360.0; 2], [360.0; 2], 90.0);
    assert_eq!((view(&lens), lens.is_wanted()), ((100, 0), false));
}

#[test]
fn a_finger_that_lifted_unheard_does_not_turn_later_taps_into_pinches() {
    let mut lens = lens();
    touch(&mut lens, 7, Press, 90.0);
    touch(&mut lens, 1, Press, 0.0);
    assert_eq!(touch(&mut lens, 1, Release, 0.0), PressAt([0.0; 2]));
}

#[test]
fn a_margin_brings_in_a_blank_whose_neighbour_is_out_of_view() {
    let mut lens = lens();
    lens.toggle([0.0; 2]);
    lens.follow([3.0, 2.0], 1.5);
    assert_eq!(view(&lens), (250, -135));
}
