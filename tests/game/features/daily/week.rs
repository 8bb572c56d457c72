//! The day's picture, the week's stamps and their reward.

use huarong::{encoding::Venue, features::wins, shell::ScreenIntent};

use crate::support::{DAY_MS, SharedStore, Tab, sized};

fn win_today(store: &SharedStore) -> Tab {
    let mut tab = Tab::open(store, sized(""));
    tab.click("tab", "daily");
    tab.click("daily", &tab.page.read("play-daily@value"));
    tab.solve_in(20);
    tab
}

fn stamps(tab: &Tab) -> usize {
    (0..7).filter(|index| !tab.page.read(&format!("stamp-{index}@data-art")).is_empty()).count()
}

fn has_prize(tab: &mut Tab) -> bool {
    tab.click("open", "mode-dialog");
    tab.send(ScreenIntent::Close);
    tab.page.read("carp@hidden").is_empty()
}

#[test]
fn each_board_uncovers_a_third_of_the_picture_and_leads_to_the_next() {
    let mut tab = win_today(&SharedStore::default());
    let uncovered = |tab: &Tab| {
        ["day", "card"].map(|it| tab.page.read(&format!("{it}-picture@data-uncovered")))
    };
    for (thirds, next) in [("left", "4×4"), ("left middle", "5×5")] {
        assert_eq!(uncovered(&tab), [thirds; 2]);
        let parts = format!("The day's picture: {} of 3 parts.", thirds.split(' ').count());
        assert_eq!(tab.page.read("more-news"), parts);
        let label = format!("Play today's {next}");
        assert_eq!([tab.page.read("next-step-words"), tab.page.read("play-daily")], [&*label; 2]);
        tab.take_next_step();
        tab.solve_in(60);
    }
    assert_eq!(uncovered(&tab), ["left middle right"; 2]);
    assert_eq!(tab.page.read("more-news"), "The day's picture is whole!");
    assert_eq!(
        [tab.page.read("next-step-words"), tab.page.read("play-daily@hidden")],
        ["See today's picture", "true"]
    );
}

#[test]
fn the_seventh_day_in_a_row_is_an_event_and_its_reward_outlasts_the_streak() {
    let (store, mut scene) = (SharedStore::default(), String::new());
    for day in 1..=14 {
        let mut tab = win_today(&store);
        assert_ne!(std::mem::replace(&mut scene, tab.page.read("day-picture@data-art")), scene);
        assert_eq!(wins::is_event(&tab.app), day % 7 == 0, "{day}");
        assert_eq!((stamps(&tab), has_prize(&mut tab)), (((day - 1) % 7 + 1).min(6), day >= 7));
        let goal = match day {
            6 => "1 more day wins a new picture.",
            7 => "You win a medal, and a picture: the carp at the Dragon Gate.",
            8 => "6 more days in a row win a medal.",
            14 => "Another full week! That makes 2 medals.",
            _ => continue,
        };
        assert_eq!([tab.page.read("standing-goal"), tab.page.read("week-goal")], [goal; 2]);
        assert_eq!(wins::boast(&tab.app), Some(format!("{day} days in a row!")));
        tab.take_next_step();
        tab.solve_in(60);
        assert!(!wins::is_event(&tab.app), "only a day's first win is the event");
    }
    store.next_visit();
    let mut tab = win_today(&store);
    assert_eq!((stamps(&tab), has_prize(&mut tab)), (1, true));
    assert_eq!(tab.page.read("medal-count"), "2 full weeks");
}

#[test]
fn the_time_to_the_next_boards_runs_down_and_the_tab_turns_at_midnight() {
    let mut tab = Tab::with(None, (1, 2 * DAY_MS - 7_200_000), Venue::Page, sized(""));
    assert_eq!(tab.app.tick_after_ms(), None);
    tab.click("tab", "daily");
    assert_eq!(
        (tab.page.read("next-boards"), tab.app.tick_after_ms()),
        ("New boards in 2 h 0 min.".into(), Some(60_000))
    );
    tab.wait(3_600_000);
    assert_eq!(tab.page.read("next-boards"), "New boards in 1 h 0 min.");
    tab.wait(3_600_000);
    assert_eq!(tab.page.read("daily-date"), "Today, 1970-01-03");
}

#[test]
fn an_unfinished_yesterday_is_the_next_step_and_finishing_it_brings_the_reward() {
    for plays_today_first in [false, true] {
        let store = SharedStore::default();
        (0..6).for_each(|_| _ = win_today(&store));
        let mut tab = Tab::open(&store, sized(""));
        tab.click("daily", "3x3");
        tab.start();

        let mut tab = Tab::open(&store, sized(""));
        let warning = "Finish yesterday's Daily to keep your streak of 6.";
        assert_eq!(tab.page.read("welcome"), warning);
        tab.click("tab", "daily");
        assert_eq!(
            (stamps(&tab), tab.page.read("play-daily")),
            (6, "Finish yesterday's 3×3".into())
        );
        // The seventh day is 1970-01-08, a Thursday.
        assert_eq!(tab.page.read("weekday-6"), "Th");
        if plays_today_first {
            tab.click("daily", "3x3");
            tab.solve_in(20);
            assert_eq!(
                [&tab.page.read("headline"), &tab.page.read("streak")],
                [warning, "6 days in a row"]
            );
            tab.take_next_step();
        } else {
            tab.click("daily", &tab.page.read("play-daily@value"));
        }
        tab.solve_in(20);
        let days = if plays_today_first { 8 } else { 7 };
        assert_eq!(tab.page.read("headline"), format!("{days} days in a row!"));
        assert!(wins::is_event(&tab.app) && tab.page.read("standing-goal").contains("Dragon Gate"));
        assert_eq!(tab.page.read("card-picture@data-art"), "carp");
    }
}

#[test]
fn the_days_first_ordinary_win_leads_to_the_streak() {
    let store = SharedStore::default();
    win_today(&store);
    let mut tab = Tab::open(&store, sized(""));
    tab.solve_in(20);
    assert_eq!(tab.page.read("next-step-detail"), "Make it 2 days in a row");
}
