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
    let uncovered =
        |tab: &Tab| [0, 1, 2].map(|it| !tab.page.read(&format!("cover-{it}@data-off")).is_empty());
    for (thirds, next) in [([true, false, false], "4×4"), ([true, true, false], "5×5")] {
        assert_eq!(uncovered(&tab), thirds);
        let label = format!("Play today's {next}");
        assert_eq!([tab.page.read("next-step-words"), tab.page.read("play-daily")], [&*label; 2]);
        tab.take_next_step();
        tab.solve_in(60);
    }
    assert_eq!(uncovered(&tab), [true; 3]);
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
            7 => "You win a medal, and a new picture to play on: the leaping carp!",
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
