//! A store that is full, or that must keep to its budget alone.

use huarong::{
    app::{PlatformEvent, backups::Export, profile::Action},
    records::archive::BUDGET_WITHOUT_ARCHIVE,
};

use crate::{
    backups::export,
    support::{BEST_ID, SharedStore, Tab, sized, veteran},
};

const WARNING: &str = "the oldest replays will be dropped";

fn without_archive(store: SharedStore) -> SharedStore {
    store.archive().is_failing.set(true);
    store
}

#[test]
fn no_replay_goes_until_the_player_is_told_and_then_the_oldest_do() {
    let store = without_archive(veteran(1200, 1000));
    assert!(store.usage() > BUDGET_WITHOUT_ARCHIVE);
    Tab::open(&store, sized("2x2")).send(PlatformEvent::Leave);
    let mut tab = Tab::open(&store, sized("2x2"));
    assert!(tab.page.read("message").contains(WARNING));
    assert_eq!(store.keys_of("replay").len(), 1200);

    tab.click("dismiss", "");
    assert!(store.usage() <= BUDGET_WITHOUT_ARCHIVE);
    let kept = store.ids_anywhere("replay");
    let latest = 1200 + 2 - kept.len() as u64..=1200;
    assert_eq!(kept, latest.chain([BEST_ID]).collect());
    assert_eq!(store.keys_of("result").len(), 1200);
    assert_eq!(Tab::open(&store, sized("2x2")).page.read("message"), "");
}

#[test]
fn the_backup_that_the_warning_offers_has_every_replay() {
    let store = without_archive(veteran(1200, 1000));
    let mut tab = Tab::open(&store, sized("2x2"));
    tab.click("open", "backup-dialog");
    assert_eq!(export(&mut tab, Export::Backup).matches(":replay:").count(), 1200);
    assert!(store.usage() <= BUDGET_WITHOUT_ARCHIVE && tab.page.read("message").is_empty());
}

#[test]
fn a_warning_that_is_played_past_stays_in_view_while_replays_go() {
    let store = without_archive(veteran(1200, 1000));
    let mut tab = Tab::open(&store, sized("2x2"));
    tab.solve(0);
    tab.act(Action::New);
    assert!(store.usage() <= BUDGET_WITHOUT_ARCHIVE && tab.page.read("message").contains(WARNING));
}

#[test]
fn a_best_s_replay_is_the_last_to_make_way_for_a_result() {
    let store = without_archive(veteran(5, 1000));
    let mut tab = Tab::open(&store, sized("2x2"));
    for kept in [vec![2, 3, 4, 5], vec![3, 4, 5], vec![3, 5], vec![3]] {
        store.leave_room(0);
        tab.solve(10_000);
        tab.click("dismiss", "");
        tab.act(Action::New);
        let old = store.ids_anywhere("replay").into_iter().filter(|&id| id <= 5);
        assert_eq!(old.collect::<Vec<_>>(), kept);
    }
    assert_eq!(store.keys_of("result").len(), 9);
}

#[test]
fn wins_that_found_no_room_are_stored_once_the_host_frees_some() {
    for has_archive in [true, false] {
        let store = SharedStore::default();
        store.archive().is_failing.set(!has_archive);
        let mut tab = Tab::open(&store, sized("2x2"));
        store.leave_room(0);
        for _ in 0..3 {
            tab.solve(0);
            tab.act(Action::New);
        }
        assert!(has_archive || tab.page.read("message").contains("storage is full"));
        // With an archive they are safe even now.
        assert_eq!(store.ids_anywhere("result").len(), if has_archive { 3 } else { 0 });

        store.leave_room(100_000);
        tab.solve(0);
        assert!(!tab.page.read("message").contains("storage is full"));
        assert_eq!(Tab::open(&store, sized("2x2")).page.list("ranks").len(), 4);
    }
}

#[test]
fn a_page_that_closes_under_the_warning_keeps_its_result() {
    let store = without_archive(veteran(5, 1000));
    let mut tab = Tab::open_slowly(&store, sized("2x2"));
    store.leave_room(0);
    tab.solve(0);
    tab.catch_up();
    assert!(tab.page.read("message").contains(WARNING));
    assert_eq!(store.keys_of("result").len(), 5);
    tab.keeps_up = false;
    tab.send(PlatformEvent::Leave);
    assert_eq!(store.keys_of("result").len(), 6);
}
