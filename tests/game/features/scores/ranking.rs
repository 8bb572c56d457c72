use huarong::{
    board::Action,
    features::{backups::ExportForm, scores::ListIntent},
};

use crate::{
    features::backups::restoring::export,
    support::{NEARLY, SharedStore, Tab, given, sized},
};

const NAME: usize = 1;
const TIME: usize = 4;

fn win_as(tab: &mut Tab, name: &str, extra_ms: u64) {
    tab.play_as(name);
    tab.act(Action::New);
    tab.solve(extra_ms);
}

#[test]
fn results_sort_either_way_and_the_players_own_is_marked() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, given(NEARLY));
    for (name, wait_ms, moves) in [
        ("Middling", 3000, "UDUUL"),
        ("Hasty", 0, "UDUDUUL"),
        ("Thoughtful", 9000, "UUL"),
        ("Latest", 5000, "UDUUL"),
    ] {
        tab.play_as(name);
        tab.play("D");
        tab.wait(wait_ms);
        tab.play(moves);
    }
    assert_eq!(tab.page.read("placing"), "Rank 3 of 4.");

    let mut tab = Tab::open(&store, given(NEARLY));
    assert_eq!(tab.page.column("ranks", NAME), ["Hasty", "Middling", "Latest", "Thoughtful"]);
    let rows = tab.page.list("ranks");
    assert_eq!(
        rows.iter().map(|row| row.is_current).collect::<Vec<_>>(),
        [false, false, true, false]
    );
    assert_eq!(
        rows[0].cells,
        ["1", "Hasty", "1970-01-02 00:00", "Review", "0:00.70", "11.428/s", "8"]
    );
    assert_eq!(tab.page.read("best"), "Your best: 0:05.50");
    tab.click("order", "moves");
    assert_eq!(tab.page.column("ranks", NAME), ["Thoughtful", "Middling", "Latest", "Hasty"]);
}

#[test]
fn a_retry_can_be_a_players_best_but_ranks_below_first_attempts() {
    let mut tab = Tab::new(given(NEARLY));
    for (wait_ms, moves, headline) in [
        (3000, "UDUUL", "Solved!"),
        (0, "UDUDUUL", "★ Your best on this board!"),
        (9000, "UUL", "★ Your fewest moves!"),
        (5000, "UDUUL", "Solved!"),
    ] {
        tab.act(Action::Retry);
        tab.play("D");
        tab.wait(wait_ms);
        tab.play(moves);
        assert_eq!(tab.page.read("headline"), headline);
    }
    assert_eq!(tab.page.column("ranks", TIME), ["0:03.50"]);
    assert_eq!(tab.page.column("own-rows", TIME), ["0:05.50", "0:09.30", "0:00.70", "0:03.50"]);
    let remarks = tab.page.list("own-rows").into_iter().map(|row| row.cells[7..].concat());
    assert_eq!(remarks.collect::<Vec<_>>(), ["retry", "retry", "retry", ""]);
}

#[test]
fn only_a_first_attempt_at_a_fresh_deal_ranks_in_its_mode() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, sized("3x2"));
    let dealt = tab.state().board;
    tab.solve(5000);
    let first = tab.page.list("ranks");
    tab.act(Action::Retry);
    tab.solve(0);
    assert_eq!(tab.own_results(), 2);

    let mut tab = Tab::open(&store, given(&dealt));
    tab.solve(0);
    assert_eq!(tab.own_results(), 3);
    tab.act(Action::New);
    assert_eq!(tab.page.list("ranks"), first);
}

#[test]
fn each_size_deal_and_variant_has_its_own_table() {
    let mut tab = Tab::new(sized("3x2"));
    win_as(&mut tab, "Shuffle", 0);
    for (setting, value, caption) in
        [("deal", "easy", "3×2 Easy"), ("variant", "blind", "3×2 Easy Blind")]
    {
        tab.choose_mode(setting, value);
        win_as(&mut tab, value, 0);
        assert_eq!(
            (tab.page.read("caption"), tab.page.column("ranks", NAME)),
            (caption.into(), vec![value.to_string()])
        );
    }
    tab.choose_size("2x3");
    assert!(tab.page.read("no-results").starts_with("No results yet"));
}

#[test]
fn the_player_is_listed_however_low_they_rank() {
    let mut tab = Tab::new(sized("2x2"));
    for game in 0..13 {
        win_as(&mut tab, &format!("Player {game}"), game * 1000);
    }
    assert_eq!(tab.page.column("ranks", 0)[9..], ["10", "13"]);
    tab.send(ListIntent::ShowMore);
    assert_eq!(
        (tab.page.list("ranks").len(), tab.page.read("show-more@hidden")),
        (13, "true".into())
    );
}

#[test]
fn deleting_removes_a_result_with_its_replay_and_can_be_undone() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, sized("2x2"));
    win_as(&mut tab, "Keep", 0);
    win_as(&mut tab, "Drop", 5000);
    let before = store.snapshot();
    tab.click("delete", &tab.page.list("ranks")[1].value.clone());
    assert_eq!(Tab::open(&store, sized("2x2")).page.column("ranks", NAME), ["Keep"]);
    assert_eq!(export(&mut tab, ExportForm::Backup).matches(":replay:").count(), 1);
    tab.send(ListIntent::Restore);
    assert_eq!((store.snapshot(), tab.page.list("ranks").len()), (before, 2));
}

#[test]
fn history_lists_dnfs_and_retries_and_averages_leave_retries_out() {
    let mut tab = Tab::new(sized("3x2"));
    tab.click("tab", "stats");
    assert!(tab.page.read("no-stats").starts_with("Finish a game"));
    tab.act(Action::New);
    tab.start();
    tab.act(Action::Retry);
    tab.solve(0);
    assert_eq!(tab.page.column("attempts", TIME)[1], "DNF");
    assert_eq!(tab.page.column("attempts", 7), ["unranked", ""]);
    assert_eq!(tab.page.list("averages")[0].cells, ["Single", "DNF", "DNF"]);
    assert_eq!(tab.page.read("progress-dnfs@d"), "M0 0h14v2h-14z");
}

#[test]
fn the_charts_scale_to_the_results() {
    let mut tab = Tab::new(sized("2x2"));
    // On 2×2 this deal is always four moves from the goal.
    tab.choose_mode("deal", "easy");
    for time_ms in [4000, 1000, 4000, 2000] {
        win_as(&mut tab, "Me", time_ms - 300);
    }
    tab.click("tab", "stats");
    assert_eq!(
        tab.page.read("progress-bars@d"),
        "M0 0h14v40h-14zM30 0h14v40h-14zM45 20h14v20h-14z"
    );
    assert_eq!(tab.page.read("progress-best@d"), "M15 30h14v10h-14z");
    assert_eq!(
        tab.page.read("histogram-bars@d"),
        "M0 20h14v20h-14zM45 20h14v20h-14zM165 0h14v40h-14z"
    );
    assert_eq!(tab.page.read("histogram-range"), "From 1.000 to 4.000");
}
