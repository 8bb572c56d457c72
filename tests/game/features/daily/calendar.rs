use huarong::{
    attributes::Attributes,
    board::Action,
    features::daily::Daily,
    play::Day,
    shell::{NoticeIntent, PlatformEvent},
};

use crate::support::{DAY_MS, SharedStore, Tab, shortest, sized};

const WEEKDAYS: usize = 7;

/// It is 2 January 1970, a Friday.
fn at_dailies(store: &SharedStore) -> Tab {
    let mut tab = Tab::open(store, sized(""));
    tab.click("place", "daily");
    tab
}

/// Which of its cells a day of January 1970 is drawn in.
fn stamp(tab: &Tab, day: usize) -> &'static str {
    let row = &tab.page.list("days")[WEEKDAYS + 3 + day - 1];
    let cell = row.cells.iter().position(|cell| *cell == day.to_string()).unwrap();
    ["to come", "none", "practised", "solved", "complete"][cell]
}

fn sleep_overnight(tab: &mut Tab) {
    tab.send(PlatformEvent::Leave);
    tab.now.date_ms += DAY_MS;
    tab.send(PlatformEvent::Return);
}

fn daily(size: &str) -> Attributes {
    Attributes { is_daily: true, ..sized(size) }
}

#[test]
fn days_are_those_of_the_gregorian_calendar() {
    let day = |number| Day::from_number(number).unwrap();
    assert_eq!(
        [19_700_101, 20_000_229, 20_261_225, 21_000_301].map(|it| day(it).weekday()),
        [3, 1, 4, 0]
    );
    assert_eq!(
        [20_280_301, 21_000_301, 20_270_101].map(|it| day(it).before().number()),
        [20_280_229, 21_000_228, 20_261_231]
    );
    assert_eq!(day(20_261_205).in_month_after(), day(20_270_131));
    assert_eq!([20_270_229, 20_271_301, 20_270_100].map(Day::from_number), [None; 3]);
}

#[test]
fn a_win_stamps_its_day_and_an_earlier_day_is_only_practice() {
    let mut tab = at_dailies(&SharedStore::default());
    tab.click_row("daily", "dailies", 0);
    tab.solve(0);
    assert_eq!([1, 2, 3].map(|day| stamp(&tab, day)), ["none", "solved", "to come"]);

    tab.click("day", "19700101");
    assert_eq!(tab.daily_actions(), ["Practise"; 3]);
    tab.click_row("daily", "dailies", 0);
    assert_eq!(&tab.board(), Daily::from_number(1_970_010_103).unwrap().setup().start());
    assert_eq!(tab.page.read("mode"), "3×3 Practice");
    tab.solve(0);
    assert_eq!(tab.page.read("placing"), "Practice: no stamp.");
    assert_eq!((stamp(&tab, 1), tab.page.read("streak")), ("practised", "1 day in a row".into()));
    assert!(tab.page.list("dailies")[0].label.starts_with("3×3, Practice: 0:0"));

    tab.click("month", "before");
    assert_eq!(
        [tab.page.read("month"), tab.page.read("month-after@aria-disabled")],
        ["1969-12", ""]
    );
    tab.click("month", "after");
    assert_eq!(
        [tab.page.read("daily-date"), tab.page.read("month-after@aria-disabled")],
        ["Today, 1970-01-02", "true"]
    );
}

#[test]
fn stars_are_against_the_shortest_which_is_found_once() {
    for (times, stars) in [(2, "★★★"), (3, "★★☆"), (4, "★☆☆")] {
        let store = SharedStore::default();
        let mut tab = at_dailies(&store);
        tab.click_row("daily", "dailies", 0);
        let best = shortest(&tab.board());
        let there_and_back = if tab.board().blank().row == 0 { "UD" } else { "DU" };
        tab.play(&there_and_back.repeat((times - 1) * best.len() / 2));
        tab.play(&best);
        let replies = tab.replies();
        tab.hear(replies);
        assert_eq!(tab.page.read("card-stars@data-stars"), stars.matches('★').count().to_string());

        let mut tab = at_dailies(&store);
        tab.click("day", "19700102");
        assert_eq!(tab.page.column("dailies", 2)[0], stars);
        assert_eq!(tab.requests(), 0);
    }
}

#[test]
fn a_result_that_was_never_measured_is_measured_when_its_day_is_shown() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, daily("3x3"));
    tab.solve(0);
    let mut tab = at_dailies(&store);
    tab.click("day", "19700102");
    assert_eq!(tab.page.column("dailies", 2)[0], "");
    let replies = tab.replies();
    tab.hear(replies);
    assert_eq!(tab.page.column("dailies", 2)[0], "★★★");
}

#[test]
fn after_a_night_in_the_background_it_is_today_and_yesterdays_board_is_still_there() {
    let mut tab = at_dailies(&SharedStore::default());
    tab.click_row("daily", "dailies", 0);
    tab.start();
    tab.click("day", "19700101");
    sleep_overnight(&mut tab);
    assert_eq!(tab.page.read("daily-date"), "Today, 1970-01-03");
    assert_eq!(tab.daily_actions(), ["Start"; 3]);
    assert_eq!(tab.page.list("earlier-dailies")[0].cells, ["3×3", "01-02 Under way", ""]);

    tab.click_row("daily", "earlier-dailies", 0);
    tab.solve(0);
    assert!(tab.page.column("earlier-dailies", 1)[0].starts_with("01-02 0:0"));
    assert_eq!(stamp(&tab, 2), "solved");
    sleep_overnight(&mut tab);
    assert_eq!(tab.page.list("earlier-dailies"), []);
}

#[test]
fn a_half_played_board_says_resume_and_does_even_if_midnight_has_passed_unseen() {
    let mut tab = at_dailies(&SharedStore::default());
    tab.click_row("daily", "dailies", 0);
    tab.solve(0);
    tab.act(Action::Retry);
    tab.start();
    tab.choose_size("5x5");
    assert_eq!(tab.daily_actions(), ["Resume", "Start", "Start"]);
    tab.now.date_ms += DAY_MS;
    tab.click_row("daily", "dailies", 0);
    assert_eq!((tab.state().moves, tab.state().status), (1, "playing"));
}

#[test]
fn giving_up_the_first_attempt_says_what_it_costs_and_its_row_brings_it_back() {
    let mut tab = at_dailies(&SharedStore::default());
    tab.click_row("daily", "dailies", 0);
    tab.start();
    tab.act(Action::Retry);
    assert!(tab.page.read("go-back").contains("first try"));
    assert_eq!(tab.daily_actions()[0], "Bring back");
    tab.click_row("daily", "dailies", 0);
    tab.solve(0);
    assert_eq!(stamp(&tab, 2), "solved");
}

#[test]
fn the_attribute_gives_todays_board_of_its_size_and_renews_one_that_is_untouched() {
    let board = |number| Daily::from_number(number).unwrap().setup().start().clone();
    let mut tab = Tab::new(daily(""));
    assert_eq!((tab.board(), tab.page.read("mode")), (board(1_970_010_204), "4×4 Daily".into()));
    sleep_overnight(&mut tab);
    assert_eq!((tab.board(), tab.page.read("mode")), (board(1_970_010_304), "4×4 Daily".into()));
    tab.start();
    sleep_overnight(&mut tab);
    assert_eq!(tab.state().moves, 1);

    assert_eq!(Tab::new(daily("5")).board(), board(1_970_010_205));
    let tab = Tab::new(daily("6x6"));
    assert_eq!(
        (tab.error_codes(), tab.page.read("mode")),
        (vec!["bad-argument"], "6×6 Shuffle".into())
    );
    assert_eq!(tab.page.read("message"), "A daily is 3x3, 4x4 or 5x5. Here is a normal game.");
}

#[test]
fn stars_that_a_failed_solver_has_left_out_come_with_another_try() {
    let store = SharedStore::default();
    Tab::open(&store, daily("3x3")).solve(0);
    let mut tab = at_dailies(&store);
    tab.click("day", "19700102");
    tab.replies();
    tab.send(PlatformEvent::SolverFailed);
    assert!(tab.page.read("message").contains("could not load"));
    tab.ask(NoticeIntent::TryAgain);
    assert_eq!(tab.page.column("dailies", 2)[0], "★★★");
}

#[test]
fn a_win_tells_of_a_failed_solver_only_if_it_lacks_stars() {
    let win_and_fail = |attributes| {
        let mut tab = Tab::new(attributes);
        tab.solve(0);
        tab.replies();
        tab.send(PlatformEvent::SolverFailed);
        tab
    };
    assert_eq!(win_and_fail(sized("3x2")).page.read("message"), "");
    let mut tab = win_and_fail(daily("3x3"));
    assert!(tab.page.read("message").contains("could not load"));
    tab.ask(NoticeIntent::TryAgain);
    assert_eq!(tab.page.read("card-stars@data-stars"), "3");
}
