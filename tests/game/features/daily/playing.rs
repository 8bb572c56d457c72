use huarong::{
    attributes::Attributes,
    board::Action,
    features::{
        daily::{Daily, DailyIntent},
        players::PlayerIntent,
    },
    play::Date,
    puzzle::{Board, Size},
};

use crate::support::{DAY_MS, HOME, SharedStore, Tab, challenge, hosted, linked, shortest};

fn open_daily(store: &SharedStore) -> Tab {
    let mut tab = Tab::open(store, hosted(Attributes::default()));
    tab.click("tab", "daily");
    tab.send(DailyIntent::PlayToday("3x3".parse().unwrap()));
    tab
}

#[test]
fn a_dates_boards_never_change() {
    let boards = |year, month, day, hour| {
        Daily::all_of(Date { year, month, day, hour, minute: 0 }.into())
            .map(|daily| daily.setup().start().to_string())
    };
    assert_eq!(
        boards(2027, 1, 1, 0),
        [
            "4 7 5/2 1 8/0 3 6",
            "9 5 8 11/10 7 4 13/12 3 14 2/0 15 1 6",
            "2 6 10 1 19/22 11 14 24 20/23 3 17 8 5/7 0 9 12 18/4 13 21 15 16"
        ]
    );
    assert_eq!(
        boards(2028, 2, 29, 23)[1],
        Board::shuffled(Size::default(), 2_028_022_904).to_string()
    );
    assert_eq!(boards(2027, 1, 1, 0), boards(2027, 1, 1, 23));
}

#[test]
fn only_the_first_attempt_counts() {
    let mut tab = open_daily(&SharedStore::default());
    tab.solve(10_000);
    let first = tab.page.column("dailies", 1);
    assert!(first[0].starts_with("0:1"), "{first:?}");
    tab.send(DailyIntent::PlayToday("3x3".parse().unwrap()));
    tab.solve(0);
    assert_eq!(tab.page.column("dailies", 1), first);
    tab.send(PlayerIntent::Rename("Ada".into()));
    let label = tab.page.list("dailies").remove(0).label;
    let result = label.strip_prefix("3×3, ").unwrap().strip_suffix(", Retry").unwrap();
    let start = format!("Huarong daily 1970-01-02\n3×3 {result}\n1 day in a row\n{HOME}#huarong=");
    assert!(tab.sent("send-daily").starts_with(&start));
}

#[test]
fn giving_up_uses_the_attempt() {
    let mut tab = open_daily(&SharedStore::default());
    tab.start();
    tab.act(Action::Retry);
    assert_eq!(tab.page.column("dailies", 1)[0], "Unfinished");
    tab.solve(0);
    assert_eq!(tab.page.column("dailies", 1)[0], "Practice");
    assert_eq!(tab.page.read("streak"), "0 days in a row");
}

#[test]
fn the_streak_counts_days_in_a_row_and_waits_for_today() {
    let store = SharedStore::default();
    for days in ["0 days", "1 day", "2 days", "3 days"].windows(2) {
        let mut tab = open_daily(&store);
        assert_eq!(tab.page.read("streak"), format!("{} in a row", days[0]));
        tab.solve(0);
        assert_eq!(tab.page.read("streak"), format!("{} in a row", days[1]));
    }
    store.next_visit();
    assert_eq!(open_daily(&store).page.read("streak"), "0 days in a row");
}

#[test]
fn a_daily_that_runs_past_midnight_counts_for_the_day_it_began() {
    let mut tab = open_daily(&SharedStore::default());
    tab.now.date_ms += DAY_MS - 1000;
    tab.solve(5000);
    assert_eq!(tab.page.read("streak"), "1 day in a row");
    assert_eq!(tab.page.column("dailies", 1)[0], "To play");
}

#[test]
fn a_friends_link_to_todays_board_is_the_daily() {
    let board = open_daily(&SharedStore::default()).board();
    let mut tab = Tab::new(linked(&challenge("Ada", &board.to_string(), &shortest(&board))));
    assert_eq!(tab.page.read("mode"), "3×3 Daily");
    tab.solve(100);
    assert_eq!(tab.page.list("ranks").len(), 2);
    tab.click("tab", "daily");
    assert_eq!(tab.page.read("streak"), "1 day in a row");
}

#[test]
fn opening_another_daily_leaves_this_one_waiting() {
    let mut tab = open_daily(&SharedStore::default());
    tab.start();
    let board = tab.board();
    for size in ["5x5", "3x3"] {
        tab.send(DailyIntent::PlayToday(size.parse().unwrap()));
    }
    assert_eq!((tab.board(), tab.state().moves), (board, 1));
    assert_eq!(tab.page.column("dailies", 1), ["Under way", "To play", "To play"]);
}
