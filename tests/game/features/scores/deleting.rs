use huarong::{
    attributes::Attributes,
    board::Action,
    encoding::Venue,
    features::{backups::ExportForm, players::PlayerIntent},
};

use crate::{
    encoding::golden_v1::{BACKUP, store_of},
    features::{
        backups::restoring::{export, import},
        players::roster,
    },
    store::database::{ids, long_serving, over_budget, result_count},
    support::{
        BEST_ID, DAY_MS, NEARLY, SharedStore, Tab, challenge, given, linked, shortest, sized,
        stranger, veteran,
    },
};

fn delete_many(tab: &mut Tab, batch: &str) {
    tab.click("open", "delete-dialog");
    tab.click("delete-many", batch);
}

/// How many results and replays a backup has.
fn backed_up(tab: &mut Tab) -> [usize; 2] {
    let file = export(tab, ExportForm::Backup);
    [":result:", ":replay:"].map(|kind| file.matches(kind).count())
}

#[test]
fn a_deletion_can_be_undone_after_a_change_of_tab_and_game() {
    let mut tab = Tab::open(&veteran(3, 2), sized("2x2"));
    tab.click("toggle-deleting", "");
    tab.click_row("delete", "ranks", 0);
    tab.click("toggle-deleting", "");
    tab.click("tab", "daily");
    tab.act(Action::New);
    tab.click("tab", "ranking");
    assert_eq!((result_count(&tab), tab.page.read("restore@hidden")), (2, String::new()));
    tab.click("restore", "");
    assert_eq!((result_count(&tab), tab.page.read("restore@hidden")), (3, "true".into()));
}

#[test]
fn a_win_whose_result_is_deleted_is_no_longer_a_best() {
    let store = veteran(3, 2);
    let mut tab = Tab::open(&store, sized("2x2"));
    tab.solve(0);
    let card = |tab: &Tab| ["headline", "placing", "game@data-feat"].map(|id| tab.page.read(id));
    let best = card(&tab);
    assert!(best[0].starts_with("★ New best by "));
    assert_eq!(best[1..], ["", "true"]);
    tab.click_row("delete", "ranks", 0);
    assert_eq!(card(&tab), ["Solved!", "", ""]);
    tab.click("restore", "");
    assert_eq!(card(&tab), best);

    Tab::open(&store, sized("2x2")).click_row("delete", "ranks", 0);
    tab.hear_other_tabs();
    assert_eq!(card(&tab), ["Solved!", "", ""]);
}

#[test]
fn a_batch_is_one_player_s_in_one_list() {
    let store = veteran(10, 2);
    let mut tab = Tab::with(Some(&store), (9, 40 * DAY_MS), Venue::Page, sized("3x2"));
    tab.solve(0);
    tab.choose_size("2x2");
    tab.solve(9000);
    let name = tab.page.read("nickname");
    tab.play_as("Mum");
    tab.solve(9000);
    tab.play_as(&name);
    assert_eq!(
        (tab.page.list("ranks").len(), tab.page.column("own-rows", 0).remove(0)),
        (2, "11".into())
    );

    tab.click("open", "delete-dialog");
    assert_eq!(tab.page.read("delete-scope"), format!("{name}'s results in 2×2 Shuffle"));
    let labels = ["today", "old", "all"].map(|it| tab.page.read(&format!("delete-{it}")));
    assert_eq!(labels, ["Today's (1)", "Over 30 days old (5)", "All (11)"]);
    // Old age spares the five games of the best Ao5, of which the best time is one.
    for (batch, left) in [("today", 12), ("old", 8), ("all", 2)] {
        delete_many(&mut tab, batch);
        // A second tap finds the dialog gone.
        tab.click("delete-many", batch);
        assert_eq!(backed_up(&mut tab), [left; 2]);
        assert_eq!(tab.app.records.is_solved(BEST_ID), batch != "all");
        tab.click("restore", "");
        assert_eq!(backed_up(&mut tab), [13; 2]);
    }
}

#[test]
fn deleting_and_undoing_reach_the_database_and_other_tabs() {
    let store = long_serving();
    let [mut tab, mut other] = [(); 2].map(|()| Tab::open(&store, sized("2x2")));
    delete_many(&mut tab, "all");
    other.receive();
    assert_eq!([result_count(&tab), result_count(&other)], [0, 0]);
    assert_eq!(backed_up(&mut other), [0, 0]);

    other.click("restore", "");
    tab.receive();
    assert_eq!([result_count(&tab), result_count(&other)], [20_000, 20_000]);
    assert_eq!(backed_up(&mut tab), [20_000, 20_000]);
}

#[test]
fn a_deletion_is_whole_or_not_at_all_and_stays_once_the_screen_says_so() {
    for steps in 0.. {
        let store = long_serving();
        let mut tab = Tab::open(&store, sized("2x2"));
        tab.start();
        let on_disk = store.local();
        tab.keeps_up = false;
        delete_many(&mut tab, "all");
        let has_ended = !(0..steps).all(|_| tab.do_chore());
        let is_said = tab.said() == "Deleted.";
        assert_eq!(tab.page.read("restore@hidden").is_empty(), is_said);
        store.set_local(on_disk);
        let count = result_count(&Tab::open(&store, sized("2x2")));
        assert!(count == 0 || count == 20_000 && !is_said, "{steps}");
        if has_ended || is_said {
            return assert!(is_said && steps > 0);
        }
    }
}

#[test]
fn what_is_deleted_stays_so_when_the_database_is_wiped() {
    for count in [100, 30_000] {
        let store = veteran(count, 2);
        delete_many(&mut Tab::open(&store, sized("2x2")), "all");
        store.database().rows.take();
        assert_eq!(result_count(&Tab::open(&store, sized("2x2"))), 0);
    }
}

#[test]
fn each_kind_of_change_can_be_undone_for_seven_days_and_then_leaves_no_trace() {
    let store = over_budget();
    let on_day = |store: &SharedStore, day: u64| {
        Tab::with(Some(store), (day, day * DAY_MS), Venue::Page, sized("2x2"))
    };
    let mut tab = on_day(&store, 40);
    let first = tab.app.player();
    delete_many(&mut tab, "all");
    for (name, change) in
        [("Bo", PlayerIntent::AskToMerge(first)), ("Cy", PlayerIntent::AskToRemove)]
    {
        tab.play_as(name);
        tab.solve(0);
        tab.send(change);
        tab.confirm();
    }

    let mut tab = on_day(&store.copy(), 46);
    for report in ["Cy was removed.", "Merged into"] {
        tab.click("show-players", "");
        assert!(tab.page.read("player-report").starts_with(report));
        tab.click("undo-player-change", "");
    }
    tab.click("restore", "");
    assert_eq!((roster(&mut tab).len(), backed_up(&mut tab)), (3, [602; 2]));

    let tab = on_day(&store, 48);
    assert_eq!(tab.page.read("restore@hidden"), "true");
    let counts = ["result", "replay", "undo", "player"].map(|kind| store.ids_anywhere(kind).len());
    assert_eq!(counts, [1, 1, 0, 2]);
}

#[test]
fn results_that_an_import_brings_back_outlast_their_deletions_week() {
    let store = veteran(10, 2);
    let mut tab = Tab::open(&store, sized("2x2"));
    let file = export(&mut tab, ExportForm::Backup);
    tab.solve(0);
    delete_many(&mut tab, "all");
    assert_eq!(import(&mut tab, file), "10 added.");
    Tab::with(Some(&store), (9, 40 * DAY_MS), Venue::Page, sized("2x2"));
    assert_eq!([store.ids_anywhere("result"), store.ids_anywhere("replay")], [ids(10), ids(10)]);
}

#[test]
fn an_undo_after_an_import_has_brought_results_back_doubles_none() {
    let mut tab = Tab::open(&store_of(BACKUP), sized(""));
    let before = export(&mut tab, ExportForm::Spreadsheet);
    tab.click("delete", "486066045626118704");
    assert_ne!(export(&mut tab, ExportForm::Spreadsheet), before);
    import(&mut tab, BACKUP);
    tab.click("restore", "");
    assert_eq!(export(&mut tab, ExportForm::Spreadsheet), before);
}

#[test]
fn deleting_warns_of_stars_only_where_there_are_some() {
    for (level, is_hidden) in [("1-1", ""), ("", "true")] {
        let mut tab = Tab::new(Attributes { level: level.into(), ..sized("2x2") });
        tab.solve(0);
        tab.click("place", "ranking");
        tab.click("toggle-deleting", "");
        assert_eq!(tab.page.read("delete-warning@hidden"), is_hidden);
    }
}

#[test]
fn deleting_a_modes_history_leaves_dailies_and_shared_boards() {
    let store = SharedStore::default();
    Tab::open(&store, given(NEARLY)).play("UL");
    let mut tab = Tab::open(&store, sized("3x3"));
    tab.solve(0);
    tab.click("daily", "3x3");
    tab.solve(0);
    tab.click("tab", "stats");
    assert_eq!(tab.page.column("attempts", 7), ["Daily", "", "unranked"]);
    delete_many(&mut tab, "all");
    assert_eq!(tab.page.read("delete-all"), "All (1)");
    assert_eq!(tab.page.column("attempts", 7), ["Daily", "unranked"]);
    tab.click("tab", "daily");
    assert_eq!(tab.page.read("streak"), "1 day in a row");
}

#[test]
fn a_player_can_delete_their_own_result_and_a_friends_but_not_another_players() {
    let mut tab = Tab::new(linked(&challenge("Ada", NEARLY, "UL")));
    for (name, moves) in [("Bo", "LRUL"), ("Cy", "LRLRUL")] {
        tab.play_as(name);
        tab.play(moves);
    }
    let rows = tab.page.list("ranks");
    assert_eq!(
        rows.iter().map(|row| row.label.is_empty()).collect::<Vec<_>>(),
        [false, true, false]
    );
    for row in rows {
        tab.click("delete", &row.value);
    }
    assert_eq!(tab.page.column("ranks", 1), ["Bo"]);
}

#[test]
fn deleting_a_first_attempt_gives_no_second_even_through_a_backup() {
    for is_solved in [true, false] {
        let store = SharedStore::default();
        let mut tab = Tab::open(&store, sized(""));
        tab.click("daily", "3x3");
        let (id, board) = (tab.app.game().id, tab.state().board);
        if is_solved {
            tab.solve(0);
        } else {
            tab.start();
        }
        tab.act(Action::New);
        tab.click("delete", &id.to_string());
        let mut new_phone = stranger(sized("")).0;
        import(&mut new_phone, export(&mut tab, ExportForm::Backup));
        for mut tab in [tab.beside(&store, Venue::Page, sized("")), new_phone] {
            tab.click("tab", "daily");
            let row =
                if is_solved { ["Deleted", "Practise"] } else { ["Unfinished", "Bring back"] };
            assert_eq!(
                [tab.page.column("dailies", 1).remove(0), tab.daily_actions().remove(0)],
                row
            );
            tab.paste(&board);
            assert_eq!(tab.page.read("mode"), "3×3 Practice");
            // The game that was given up is still the first attempt.
            tab.click("daily", "3x3");
            tab.play(&shortest(&tab.board()));
            assert_eq!(
                tab.page.read("streak"),
                if is_solved { "0 days in a row" } else { "1 day in a row" }
            );
        }
    }

    let mut tab = Tab::new(given(NEARLY));
    tab.play("LRUL");
    tab.click_row("delete", "ranks", 0);
    tab.paste(NEARLY);
    assert!(tab.app.game().source.is_repeat);
}

#[test]
fn a_deleted_win_stays_so_when_another_tab_finishes_its_own_copy_of_the_game() {
    let store = SharedStore::default();
    let mut first = Tab::open(&store, given(NEARLY));
    first.play("U");
    let mut second = first.beside(&store, Venue::Page, given(NEARLY));
    first.play("L");
    first.click_row("delete", "ranks", 0);
    second.wake();
    second.click("resume", "");
    second.play("RLL");
    first.hear_other_tabs();
    let moves: Vec<u32> = first.app.records.all().iter().map(|it| it.moves).collect();
    assert_eq!(moves, [4]);
}
