use huarong::{
    app::{Attributes, backups::Export, profile::Action},
    records::Place,
};

use crate::{
    archive::{ids, long_serving, over_budget, result_count},
    backups::{export, import},
    golden::{BACKUP, store_of},
    support::{
        BEST_ID, DAY_MS, NEARLY, SharedStore, Tab, challenge, given, linked, shortest, sized,
        stranger, veteran,
    },
};

fn delete_many(tab: &mut Tab, batch: &str) {
    tab.click("open", "delete-dialog");
    tab.click("delete-many", batch);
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
    assert_eq!(best[1..], ["Rank 1 of 4.", "true"]);
    tab.click_row("delete", "ranks", 0);
    assert_eq!(card(&tab), ["Solved!", "", ""]);
    tab.click("restore", "");
    assert_eq!(card(&tab), best);

    Tab::open(&store, sized("2x2")).click_row("delete", "ranks", 0);
    tab.hear_of(&store);
    assert_eq!(card(&tab), ["Solved!", "", ""]);
}

#[test]
fn a_batch_is_one_player_s_in_one_list() {
    let store = veteran(10, 2);
    let mut tab = Tab::with(Some(&store), (9, 40 * DAY_MS), Place::Page, sized("3x2"));
    tab.solve(0);
    tab.choose_size("2x2");
    tab.solve(9000);
    let name = tab.page.read("nickname");
    tab.play_as("Mum");
    tab.solve(9000);
    tab.play_as(&name);
    assert_eq!(tab.page.list("ranks").len(), 11);

    tab.click("open", "delete-dialog");
    assert_eq!(tab.page.read("delete-scope"), format!("{name}'s results in 2×2 Shuffle"));
    let labels = ["today", "old", "all"].map(|it| tab.page.read(&format!("delete-{it}")));
    assert_eq!(labels, ["Today's (1)", "Over 30 days old (9)", "All (11)"]);
    for (batch, left) in [("today", 12), ("old", 4), ("all", 2)] {
        delete_many(&mut tab, batch);
        // A second tap finds the dialog gone.
        tab.click("delete-many", batch);
        assert_eq!(store.keys_of("result").len(), left);
        assert_eq!(store.ids_anywhere("replay").contains(&BEST_ID), batch != "all");
        tab.click("restore", "");
        assert_eq!([store.keys_of("result").len(), store.keys_of("replay").len()], [13, 13]);
    }
}

#[test]
fn deleting_and_undoing_reach_the_archive_and_other_tabs() {
    let store = long_serving();
    let [mut tab, mut other] = [(); 2].map(|()| Tab::open(&store, sized("2x2")));
    delete_many(&mut tab, "all");
    other.hear_of(&store);
    assert_eq!([result_count(&tab), result_count(&other)], [0, 0]);
    assert_eq!([store.ids_anywhere("result"), store.ids_anywhere("replay")], [ids(0), ids(0)]);

    tab.click("restore", "");
    other.hear_of(&store);
    assert_eq!([result_count(&tab), result_count(&other)], [20_000, 20_000]);
    assert_eq!(
        [store.ids_anywhere("result"), store.ids_anywhere("replay")],
        [ids(20_000), ids(20_000)]
    );
}

#[test]
fn an_undo_that_comes_before_the_archive_has_finished_loses_nothing() {
    let store = long_serving();
    let mut tab = Tab::open(&store, sized("2x2"));
    tab.keeps_up = false;
    delete_many(&mut tab, "all");
    (0..10).for_each(|_| assert!(tab.do_chore()));
    tab.click("restore", "");
    tab.catch_up();
    assert_eq!((result_count(&tab), store.ids_anywhere("replay")), (20_000, ids(20_000)));
}

#[test]
fn an_undo_that_is_cut_off_at_any_step_is_finished_by_the_next_page() {
    for steps in 0.. {
        let store = over_budget();
        let mut tab = Tab::open(&store, sized("2x2"));
        let count = result_count(&tab);
        delete_many(&mut tab, "all");
        tab.keeps_up = false;
        tab.click("restore", "");
        let has_ended = !(0..steps).all(|_| tab.do_chore());
        assert_eq!(result_count(&Tab::open(&store, sized("2x2"))), count);
        assert_eq!(store.ids_anywhere("replay").len(), count, "{steps}");
        if has_ended {
            return assert!(steps > 5);
        }
    }
}

#[test]
fn what_is_deleted_leaves_the_archive_after_a_week() {
    let store = over_budget();
    delete_many(&mut Tab::with(Some(&store), (9, 40 * DAY_MS), Place::Page, sized("2x2")), "all");
    for (day, is_kept) in [(46, true), (48, false)] {
        Tab::with(Some(&store), (9, day * DAY_MS), Place::Page, sized("2x2"));
        let entries = store.archive().entries.borrow();
        assert_eq!(entries.keys().any(|key| key.contains("replay")), is_kept);
    }
}

#[test]
fn an_undo_after_an_import_has_brought_results_back_doubles_none() {
    let mut tab = Tab::open(&store_of(BACKUP), sized(""));
    let before = export(&mut tab, Export::Spreadsheet);
    tab.click("delete", "486066045626118704");
    assert_ne!(export(&mut tab, Export::Spreadsheet), before);
    import(&mut tab, BACKUP);
    tab.click("restore", "");
    assert_eq!(export(&mut tab, Export::Spreadsheet), before);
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
    assert_eq!(tab.page.read("streak"), "Streak: 1");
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
        let (id, board) = (tab.app.games().game().id, tab.state().board);
        if is_solved {
            tab.solve(0);
        } else {
            tab.start();
        }
        tab.act(Action::New);
        tab.click("delete", &id.to_string());
        let mut new_phone = stranger(sized("")).0;
        import(&mut new_phone, export(&mut tab, Export::Backup));
        for mut tab in [tab.beside(&store, Place::Page, sized("")), new_phone] {
            tab.click("tab", "daily");
            let row = if is_solved {
                ["Result deleted", "Practise"]
            } else {
                ["Not finished", "Bring back"]
            };
            assert_eq!([1, 4].map(|cell| tab.page.column("dailies", cell).remove(0)), row);
            tab.paste(&board);
            assert_eq!(tab.page.read("mode"), "3×3 Practice");
            // The game that was given up is still the first attempt.
            tab.click("daily", "3x3");
            tab.play(&shortest(&tab.board()));
            assert_eq!(tab.page.read("streak"), format!("Streak: {}", u8::from(!is_solved)));
        }
    }

    let mut tab = Tab::new(given(NEARLY));
    tab.play("LRUL");
    tab.click_row("delete", "ranks", 0);
    tab.paste(NEARLY);
    assert!(tab.app.games().game().source.is_repeat);
}
