//! The database has everything, `localStorage` has the most wanted part, and nothing is lost between them.

use std::collections::BTreeSet;

use huarong::{
    board::Action,
    encoding::Venue,
    features::{
        backups::ExportForm,
        help::{self, HelpIntent},
    },
    store::{BUDGET, LocalStorage, MAX_RECENT},
};

use crate::{
    features::backups::restoring::{export, import, lived_in, other_device},
    support::{BEST_ID, DAY_MS, SharedStore, Tab, sized, veteran},
};

/// Its replays alone take it over the budget.
pub fn over_budget() -> SharedStore {
    let store = veteran(600, 1000);
    assert!(store.usage() > BUDGET);
    store
}

/// Most of its results are only in the database.
pub fn long_serving() -> SharedStore {
    let store = veteran(20_000, 2);
    Tab::open(&store, sized("2x2"));
    assert!(store.keys_of("result").len() < MAX_RECENT);
    store
}

pub fn ids(count: u64) -> BTreeSet<u64> {
    (1..=count).collect()
}

pub fn result_count(tab: &Tab) -> usize {
    tab.app.records.all().len()
}

#[test]
fn both_places_have_all_of_an_ordinary_players_values() {
    let (store, _) = lived_in();
    let [local, stored] = [store.snapshot(), store.database().values()].map(|mut values| {
        values.remove("huarong:2:setting:archive").unwrap();
        values
    });
    assert!(local.len() > 10);
    assert_eq!(local, stored);
}

#[test]
fn local_storage_keeps_the_best_and_the_latest() {
    let store = long_serving();
    let has = |kind, id| store.get(&format!("huarong:2:{kind}:{id}")).is_some();
    assert_eq!([1, BEST_ID, 18_000, 20_000].map(|id| has("result", id)), [false, true, true, true]);
    assert_eq!([BEST_ID, 18_000, 20_000].map(|id| has("replay", id)), [true, false, true]);
    assert!(store.keys().len() < MAX_RECENT + 200);
}

#[test]
fn the_traces_of_finished_games_do_not_pile_up() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, sized("3x2"));
    for _ in 0..300 {
        tab.solve(0);
        tab.act(Action::New);
    }
    assert!(store.keys().len() - store.snapshot().len() < 500);
    Tab::with(Some(&store), (9, 3 * DAY_MS), Venue::Page, sized(""));
    assert_eq!(store.database().rows.borrow().len(), store.database().values().len());
}

#[test]
fn replays_leave_first_and_can_still_be_reviewed() {
    let store = over_budget();
    let mut tab = Tab::open(&store, sized("2x2"));
    assert!(store.usage() <= BUDGET);
    assert_eq!((store.keys_of("result").len(), store.ids_anywhere("replay")), (600, ids(600)));
    let is_stored = |id| store.get(&format!("huarong:2:replay:{id}")).is_some();
    assert_eq!([1, BEST_ID, 600].map(is_stored), [false, true, true]);

    tab.send(HelpIntent::Review(Some(1)));
    assert!(help::activity_of(&tab.app).review().is_some());
    assert_eq!([tab.page.read("message"), tab.page.read("game@data-waiting")], ["", ""]);
}

#[test]
fn play_never_takes_the_store_over_its_budget() {
    let store = veteran(400, 1000);
    let mut tab = Tab::open(&store, sized("2x2"));
    for _ in 0..150 {
        for _ in 0..500 {
            tab.start();
            tab.act(Action::Undo);
        }
        tab.solve(0);
        tab.act(Action::New);
        assert!(store.usage() <= BUDGET);
    }
    assert!(store.keys_of("replay").len() < 550 && store.ids_anywhere("replay").len() == 550);
}

#[test]
fn rankings_and_averages_cover_the_database() {
    let store = long_serving();
    assert!(store.usage() <= BUDGET);
    let mut tab = Tab::open(&store, sized("2x2"));
    assert_eq!(tab.page.column("ranks", 4), ["0:05.00"]);
    tab.solve(60_000);
    assert_eq!(tab.page.column("own-rows", 0)[0], "20001");
    tab.click("tab", "stats");
    // The first five are 6.001, 6.002, 5.000, 6.004 and 6.005.
    assert_eq!(tab.page.column("averages", 2)[..2], ["5.000", "6.002"]);
    assert_eq!(tab.page.column("attempts", 0)[0], "20001");
}

#[test]
fn a_win_before_the_database_is_read_is_placed_once_it_is() {
    let mut tab = Tab::open_slowly(&long_serving(), sized("2x2"));
    tab.solve(60_000);
    assert_eq!([tab.page.read("headline"), tab.page.read("placing")], ["Solved!", ""]);
    tab.catch_up();
    assert_eq!(tab.page.read("headline"), "★ Your fewest moves!");
    assert_eq!(tab.page.column("own-rows", 0)[0], "20001");
}

#[test]
fn a_tab_that_is_killed_at_any_step_of_tidying_loses_nothing() {
    for steps in 0.. {
        let store = over_budget();
        let mut killed = Tab::open_slowly(&store, sized("2x2"));
        let has_ended = !(0..steps).all(|_| killed.do_chore());
        assert_eq!(store.ids_anywhere("replay"), ids(600), "{steps}");
        let tab = Tab::open(&store, sized("2x2"));
        assert!(store.usage() <= BUDGET && result_count(&tab) == 600, "{steps}");
        assert_eq!(
            (store.ids_anywhere("replay"), tab.page.read("message")),
            (ids(600), String::new())
        );
        if has_ended {
            return assert!(steps > 10);
        }
    }
}

#[test]
fn two_tabs_that_tidy_at_once_each_list_every_result_once() {
    let store = veteran(20_000, 2);
    let mut tabs = [(); 2].map(|()| Tab::open_slowly(&store, sized("2x2")));
    for turn in 0.. {
        let is_busy = (0..=turn % 3).all(|_| tabs[turn % 2].do_chore());
        tabs[1 - turn % 2].hear_other_tabs();
        if !is_busy && !tabs[1 - turn % 2].do_chore() {
            break;
        }
    }
    assert!(store.usage() <= BUDGET);
    assert_eq!(
        [store.ids_anywhere("result"), store.ids_anywhere("replay")],
        [ids(20_000), ids(20_000)]
    );
    for tab in &mut tabs {
        tab.catch_up();
        assert_eq!((result_count(tab), tab.page.read("message")), (20_000, String::new()));
    }
}

#[test]
fn a_tab_that_loads_while_another_tidies_misses_nothing() {
    let store = veteran(5000, 2);
    let [mut slow, mut quick] = [(); 2].map(|()| Tab::open_slowly(&store, sized("2x2")));
    // It has asked for the last of the database, which is still empty.
    (0..5).for_each(|_| assert!(slow.do_chore()));
    quick.catch_up();
    slow.receive();
    slow.catch_up();
    assert_eq!(result_count(&slow), 5000);
}

#[test]
fn a_database_that_cannot_be_read_is_told_of_and_can_be_tried_again() {
    let store = long_serving();
    store.database().is_failing.set(true);
    let mut tab = Tab::open(&store, sized("2x2"));
    assert!(tab.page.read("message").starts_with("Your older results cannot be read"));
    assert_eq!(result_count(&tab), store.keys_of("result").len());
    tab.click("try-again", "");
    assert!(tab.page.read("message").starts_with("Your older results cannot be read"));

    tab.click("open", "backup-dialog");
    export(&mut tab, ExportForm::Backup);
    assert!(tab.page.read("tally").starts_with("Older results or replays could not be read"));
    tab.click("close", "");
    store.database().is_failing.set(false);
    tab.click("try-again", "");
    assert_eq!((result_count(&tab), tab.page.read("message")), (20_000, String::new()));
}

#[test]
fn a_wiped_database_is_told_of_until_that_is_seen_and_a_backup_mends_it() {
    let store = long_serving();
    let file = export(&mut Tab::open(&store, sized("2x2")), ExportForm::Backup);
    store.database().rows.take();
    for _ in 0..2 {
        let tab = Tab::open(&store, sized("2x2"));
        assert!(tab.page.read("message").starts_with("This browser has cleared"));
    }
    let mut tab = Tab::open(&store, sized("2x2"));
    import(&mut tab, file);
    assert_eq!(
        [store.ids_anywhere("result"), store.ids_anywhere("replay")],
        [ids(20_000), ids(20_000)]
    );
    assert_eq!(Tab::open(&store, sized("2x2")).page.read("message"), "");
}

#[test]
fn a_backup_holds_the_database_and_fills_another() {
    let file = export(&mut Tab::open(&long_serving(), sized("2x2")), ExportForm::Backup);
    let new = other_device();
    let mut tab = Tab::open(&new, sized("2x2"));
    assert_eq!(import(&mut tab, &file), "20000 added.");
    assert!(new.usage() <= BUDGET);
    assert_eq!(
        [new.ids_anywhere("result"), new.ids_anywhere("replay")],
        [ids(20_000), ids(20_000)]
    );
    assert_eq!(import(&mut Tab::open(&new, sized("2x2")), file), "0 added, 20000 already here.");
}
