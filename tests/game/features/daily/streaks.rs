//! Which day a daily counts for, overnight and across the date line.

use huarong::{
    attributes::Attributes, encoding::Venue, features::daily::Daily, play::Day,
    shell::PlatformEvent,
};

use crate::support::{DAY_MS, SharedStore, Tab, challenge, linked, shortest, sized};

const HOUR_MS: u64 = 3_600_000;

/// On this day of January 1970.
fn open(store: &SharedStore, day: u64, hour: u64, attributes: Attributes) -> Tab {
    let date_ms = (day - 1) * DAY_MS + hour * HOUR_MS;
    Tab::with(Some(store), (store.next_visit(), date_ms), Venue::Page, attributes)
}

fn board_of(day: u32) -> String {
    Daily::all_of(Day { year: 1970, month: 1, day })[0].setup().start().to_string()
}

fn streak(tab: &mut Tab) -> String {
    tab.click("tab", "daily");
    tab.page.read("streak")
}

#[test]
fn a_daily_that_was_never_moved_gives_way_to_todays() {
    let comebacks: [fn(Tab, &SharedStore) -> Tab; 3] = [
        |_, store| open(store, 3, 9, sized("")),
        |mut tab, _| {
            tab.now.date_ms += DAY_MS;
            tab.send(PlatformEvent::Return);
            tab
        },
        // The page stayed in sight, and the first that it hears of the new day is a move.
        |mut tab, _| {
            tab.now.date_ms += DAY_MS;
            tab.click("act", "up");
            assert_eq!(tab.page.read("message"), "It is a new day, so here is today's board.");
            tab
        },
    ];
    for come_back in comebacks {
        let store = SharedStore::default();
        let mut tab = open(&store, 2, 9, sized(""));
        tab.click("daily", "3x3");
        let mut tab = come_back(tab, &store);
        assert_eq!((tab.state().board, tab.page.read("mode")), (board_of(3), "3×3 Daily".into()));
        tab.solve(0);
        assert_eq!(streak(&mut tab), "1 day in a row");
        assert_eq!(tab.page.list("earlier-dailies"), []);
    }
}

#[test]
fn a_daily_that_gives_way_does_not_hide_what_the_page_was_opened_for() {
    let level = Attributes { level: "1-2".into(), ..Attributes::default() };
    for (attributes, id, text) in [
        (level, "exercise-name", "1-2 Make room"),
        (linked("huarong=2AZ"), "message", "This link was cut"),
    ] {
        let store = SharedStore::default();
        open(&store, 2, 9, sized("")).click("daily", "3x3");
        assert!(open(&store, 3, 9, attributes).page.read(id).starts_with(text));
    }
}

#[test]
fn a_daily_that_counts_for_another_day_says_which() {
    let mut tab = open(&SharedStore::default(), 2, 23, sized(""));
    tab.now.date_ms += HOUR_MS - 5000;
    tab.click("daily", "3x3");
    tab.wait(60_000);
    tab.start();
    assert_eq!(tab.page.read("mode"), "01-02 3×3 Daily");
    tab.choose_size("4x4");
    assert_eq!(tab.listed("waiting-rows", 0), ["01-02 3×3 Daily"]);
}

#[test]
fn a_friends_link_that_is_left_overnight_keeps_its_board_as_practice() {
    let link = challenge("Ada", &board_of(2), &shortest(&board_of(2).parse().unwrap()));
    let mut tab = open(&SharedStore::default(), 2, 9, linked(&link));
    assert_eq!(tab.page.read("mode"), "3×3 Daily");
    tab.now.date_ms += DAY_MS;
    tab.send(PlatformEvent::Return);
    assert_eq!((tab.state().board, tab.page.read("mode")), (board_of(2), "3×3 Practice".into()));
}

#[test]
fn a_skipped_date_keeps_the_streak_only_between_wins_under_24_hours_apart() {
    // The fake calendar has one time zone, so the flight moves the clock back after the date is read.
    for (hours_between, days) in [(23, "3 days"), (25, "1 day")] {
        let store = SharedStore::default();
        for day in [1, 2] {
            let mut tab = open(&store, day, 20, sized(""));
            tab.click("daily", "3x3");
            tab.solve(0);
        }
        let mut tab = open(&store, 4, 9, sized(""));
        tab.click("daily", "3x3");
        tab.start();
        tab.now.date_ms = DAY_MS + (20 + hours_between) * HOUR_MS;
        tab.play(&shortest(&tab.board()));
        assert_eq!(streak(&mut open(&store, 4, 12, sized(""))), format!("{days} in a row"));
    }
}

#[test]
fn a_traveller_who_is_back_in_yesterday_keeps_todays_win() {
    let store = SharedStore::default();
    for day in [1, 2, 3, 300] {
        let mut tab = open(&store, day, 9, sized(""));
        tab.click("daily", "3x3");
        tab.solve(0);
    }
    assert_eq!(streak(&mut open(&store, 2, 20, sized(""))), "3 days in a row");
}

#[test]
fn the_streak_stands_while_yesterdays_board_can_still_be_finished() {
    let store = SharedStore::default();
    let mut tab = open(&store, 1, 9, sized(""));
    tab.click("daily", "3x3");
    tab.solve(0);
    let mut tab = open(&store, 2, 23, sized(""));
    tab.click("daily", "3x3");
    tab.start();
    let mut tab = open(&store, 3, 0, sized(""));
    assert_eq!(streak(&mut tab), "1 day in a row");
    tab.click("act", "new");
    assert_eq!(streak(&mut tab), "0 days in a row");
}
