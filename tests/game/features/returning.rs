//! What a player meets on a later day.

use huarong::encoding::Venue;

use crate::support::{DAY_MS, SharedStore, Tab, sized};

fn left_at(store: &SharedStore, date_ms: u64) -> Tab {
    let mut tab = Tab::with(Some(store), (1, date_ms), Venue::Page, sized("5x5"));
    tab.start();
    tab
}

#[test]
fn a_game_from_an_earlier_day_is_offered_on_each_visit_and_never_given_up() {
    let store = SharedStore::default();
    let left = left_at(&store, 0);
    for _ in 0..3 {
        let tab = Tab::open(&store, sized(""));
        assert_eq!((tab.state().status, tab.page.read("go-back")), ("ready", "Resume 5×5".into()));
    }
    let mut tab = Tab::open(&store, sized(""));
    tab.resume_old_game();
    assert_eq!((tab.board(), store.keys_of("dnf").len()), (left.board(), 0));
}

#[test]
fn a_game_stays_on_the_board_past_midnight_all_day_and_where_the_page_asks_for_it() {
    let hour = DAY_MS / 24;
    for (left_ms, back_ms, size) in
        [(23 * hour, 25 * hour, ""), (hour, 23 * hour, ""), (0, 9 * DAY_MS, "5x5")]
    {
        let store = SharedStore::default();
        let left = left_at(&store, left_ms);
        assert_eq!(
            Tab::with(Some(&store), (2, back_ms), Venue::Page, sized(size)).board(),
            left.board()
        );
    }
}

#[test]
fn the_greeting_tells_of_today_until_the_player_plays_and_hides_no_modes_rule() {
    let store = SharedStore::default();
    let greeting = |tab: &Tab| {
        ["welcome@hidden", "to-dailies@hidden", "game@data-has-dailies"].map(|id| tab.page.read(id))
    };
    let mut tab = Tab::open(&store, sized(""));
    assert_eq!(greeting(&tab), ["true", "true", ""]);
    tab.click("daily", "3x3");
    tab.solve(0);

    let mut tab = Tab::open(&store, sized(""));
    assert_eq!(greeting(&tab), ["", "", "true"]);
    assert_eq!(tab.page.read("welcome"), "Welcome back! One Daily makes it 2 days in a row.");
    tab.start();
    assert_eq!(greeting(&tab), ["true", "true", "true"]);
    tab.choose_mode("variant", "blind");
    assert_eq!([tab.page.read("rule@hidden"), tab.page.read("go-back@hidden")], ["", ""]);
    assert_eq!(greeting(&tab), ["true", "", "true"]);
    tab.click("daily", "3x3");
    tab.solve(0);
    assert_eq!(greeting(&tab), ["true", "true", ""]);
}

#[test]
fn an_old_daily_is_offered_with_its_date() {
    let store = SharedStore::default();
    let mut left = Tab::with(Some(&store), (1, 0), Venue::Page, sized(""));
    left.click("daily", "4x4");
    left.start();
    let tab = Tab::with(Some(&store), (2, 5 * DAY_MS), Venue::Page, sized(""));
    assert_eq!(tab.page.read("go-back"), "Resume 01-01 4×4");
}
