use huarong::{features::playing::LookIntent, play::Now};

use crate::support::{NEARLY, Tab, given};

#[test]
fn a_stamp_is_believed_only_if_it_could_be_true() {
    let now = Now { ms: 60_000.0, date_ms: 7 };
    assert_eq!(now.of_input(59_000.0), Now { ms: 59_000.0, date_ms: 7 });
    for stamp_ms in [0.0, -5.0, 20_000.0, 60_500.0, 1.8e12, f64::NAN] {
        assert_eq!(now.of_input(stamp_ms), now, "{stamp_ms}");
    }
    let early = Now { ms: 900.0, date_ms: 7 };
    assert_eq!(early.of_input(0.0), early);
}

#[test]
fn a_stamp_that_is_believed_never_looks_like_sleep() {
    let mut tab = Tab::new(given(NEARLY));
    tab.play("D");
    tab.wait(20_000);
    for lateness_ms in (0..20).map(|seconds| f64::from(seconds) * 1000.0 - 1.0) {
        let now = tab.now;
        tab.now = now.of_input(now.ms - lateness_ms);
        tab.send(LookIntent::Nothing);
        tab.now = now;
        tab.wait(100);
        assert_eq!(tab.state().status, "playing", "{lateness_ms}");
    }
}
