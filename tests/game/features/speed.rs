use huarong::{board::Action, features::settings, named::Named};

use crate::support::{SharedStore, Tab, sized};

fn choices(tab: &Tab) -> [&'static str; 3] {
    let all = settings::of(&tab.app);
    [all.scheme().name(), all.animation().name(), all.hide_guide().name()]
}

#[test]
fn the_switch_gives_back_what_it_replaced_but_not_what_was_changed_since() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, sized("3x2"));
    tab.click("animation", "slow");
    for _ in 0..2 {
        tab.click("speed", "on");
    }
    assert_eq!(
        (choices(&tab), tab.page.read("game@data-session")),
        (["fringe", "off", "on"], "true".into())
    );

    let mut tab = Tab::open(&store, sized("3x2"));
    tab.click("scheme", "rows");
    tab.click("speed", "off");
    assert_eq!(
        (choices(&tab), tab.page.read("game@data-session")),
        (["rows", "slow", "off"], String::new())
    );
}

#[test]
fn the_latest_five_stand_beside_the_board_in_order_and_a_win_is_a_brief_line() {
    let mut tab = Tab::new(sized("3x3"));
    tab.click("speed", "on");
    for seconds in [9, 70, 3, 8, 5] {
        tab.solve_in(seconds);
        assert_eq!(tab.page.read("game@data-card"), "");
        tab.act(Action::New);
    }
    tab.start();
    tab.act(Action::New);
    assert_eq!(tab.page.column("latest", 0), ["DNF", "5.00", "8.00", "3.00", "1:10.00"]);
}
