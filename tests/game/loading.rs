use huarong::app::{Dialog, Effect, Extra, Intent};

use crate::support::{NEARLY, Tab, given};

fn offline() -> Tab {
    let mut tab = Tab::new(given(NEARLY));
    tab.is_online = false;
    tab
}

#[test]
fn a_whole_game_needs_no_extras() {
    let mut tab = offline();
    assert!(!tab.effects.contains(&Effect::LoadExtras));
    tab.play("U");
    tab.send(Intent::ExtrasArrived(false));
    tab.play("L");
    assert_eq!(tab.page.list("ranks").len(), 1);
    assert!(tab.error_codes().is_empty());
}

#[test]
fn the_latest_wish_waits_for_the_extras_and_is_tried_again_after_a_failure() {
    let mut tab = offline();
    tab.send(Extra::Open(Dialog::Share));
    tab.send(Intent::ExtrasArrived(false));
    assert_eq!(tab.error_codes(), ["load-failed"]);

    tab.effects.clear();
    tab.send(Extra::Open(Dialog::Share));
    tab.send(Extra::Open(Dialog::Settings));
    tab.send(Intent::ExtrasArrived(true));
    assert_eq!(tab.effects, [Effect::LoadExtras, Effect::Opened(Dialog::Settings)]);
    assert_eq!(tab.page.read("message"), "");
}

#[test]
fn a_move_withdraws_a_wish_that_is_still_waiting() {
    let mut tab = offline();
    tab.send(Extra::Hint);
    tab.play("D");
    tab.send(Intent::ExtrasArrived(true));
    assert_eq!(tab.requests(), 0);
}
