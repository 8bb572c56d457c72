//! The second half of a double tap, when the first has changed what is under the finger.

use huarong::play::{DoubleTap, Tap};

fn tap(button: &str, x: f64, ms: f64) -> Tap {
    Tap { control: Some(button.into()).filter(|_| !button.is_empty()), at: (x, 50.0), ms }
}

fn after_click(button: &str) -> DoubleTap {
    let mut taps = DoubleTap::default();
    assert!(!taps.click(tap(button, 100.0, 1000.0), 1));
    taps
}

#[test]
fn only_a_quick_near_tap_on_something_else_is_stray() {
    for (first, second, is_stray) in [
        ("delete=1", tap("delete=2", 110.0, 1200.0), true),
        ("switch-player=1", tap("", 100.0, 1399.0), true),
        ("switch-player=1", tap("", 100.0, 1400.0), false),
        ("switch-player=1", tap("", 125.0, 1200.0), false),
        ("act=undo", tap("act=undo", 100.0, 1100.0), false),
        ("", tap("act=new", 100.0, 1100.0), false),
    ] {
        let mut taps = after_click(first);
        taps.press(&second, false);
        assert_eq!([taps.is_stray(), taps.click(second, 1)], [is_stray; 2], "{first}");
        taps.press(&tap("third", 100.0, 1450.0), false);
        assert!(!(is_stray && taps.is_stray()));
    }
}

#[test]
fn a_mouse_must_not_have_moved_and_its_own_count_decides_a_click() {
    for (x, count, expected) in
        [(110.0, 2, [false, false]), (102.0, 2, [true, true]), (102.0, 1, [true, false])]
    {
        let (mut taps, second) = (after_click("delete=1"), tap("delete=2", x, 1200.0));
        taps.press(&second, true);
        assert_eq!([taps.is_stray(), taps.click(second, count)], expected);
    }
}
