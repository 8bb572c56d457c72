//! With only `localStorage`, nothing is dropped that the player has not agreed to.

use huarong::{
    board::Action,
    encoding::Venue,
    features::backups::ExportForm,
    shell::{PlatformEvent, StoreEvent},
};

use crate::{
    features::backups::restoring::export,
    store::database::{ids, result_count},
    support::{BEST_ID, DAY_MS, SharedStore, Tab, sized, veteran},
};

const WARNING: &str = "storage is nearly full";

fn without_database(store: SharedStore) -> SharedStore {
    store.database().is_failing.set(true);
    store
}

#[test]
fn no_way_of_passing_over_the_warning_drops_a_replay() {
    let store = without_database(veteran(1200, 1000));
    let ways: [fn(&mut Tab); 5] = [
        |tab| tab.click("dismiss", ""),
        |tab| tab.solve(0),
        |tab| tab.send(PlatformEvent::Leave),
        |tab| assert!(export(tab, ExportForm::Backup).matches(":replay:").count() >= 1200),
        |tab| {
            tab.click("make-room", "");
            tab.click("close", "");
        },
    ];
    for pass_over in ways {
        let mut tab = Tab::open(&store, sized("2x2"));
        assert!(tab.page.read("message").contains(WARNING));
        pass_over(&mut tab);
        tab.wait(60_000);
        assert!(store.ids_anywhere("replay").is_superset(&ids(1200)));
    }
}

#[test]
fn making_room_drops_as_many_of_the_oldest_replays_as_it_says() {
    let store = without_database(veteran(1200, 1000));
    let mut tab = Tab::open(&store, sized("2x2"));
    tab.click("make-room", "");
    let question = tab.page.read("question");
    let count: u64 = question.split(' ').find_map(|word| word.parse().ok()).unwrap();
    tab.confirm();
    assert_eq!(store.ids_anywhere("replay"), (count + 2..=1200).chain([BEST_ID]).collect());
    assert_eq!((store.keys_of("result").len(), tab.page.read("message")), (1200, String::new()));
    assert_eq!(Tab::open(&store, sized("2x2")).page.read("message"), "");
}

#[test]
fn a_best_s_replay_is_the_last_to_make_way_for_a_result() {
    let store = without_database(veteran(5, 1000));
    let mut tab = Tab::open(&store, sized("2x2"));
    store.leave_room(0);
    tab.solve(10_000);
    assert!(tab.page.read("message").contains("storage is full"));
    assert_eq!(store.keys_of("result").len(), 5);
    tab.click("make-room", "");
    tab.confirm();
    assert_eq!(&store.ids_anywhere("replay") & &ids(5), [BEST_ID].into());
    assert_eq!((store.keys_of("result").len(), tab.page.read("message")), (6, String::new()));
}

#[test]
fn wins_that_found_no_room_are_stored_once_the_host_frees_some() {
    let store = without_database(SharedStore::default());
    let mut tab = Tab::open(&store, sized("2x2"));
    store.leave_room(0);
    for _ in 0..3 {
        tab.solve(0);
        tab.act(Action::New);
    }
    assert!(tab.page.read("message").contains("storage is full"));
    store.leave_room(100_000);
    tab.send(StoreEvent::HostWrote);
    assert_eq!(tab.page.read("message"), "");
    assert_eq!(Tab::open(&store, sized("2x2")).own_results(), 3);
}

#[test]
fn a_deletion_that_finds_no_room_is_not_called_done_until_there_is_some() {
    let store = without_database(veteran(5, 200));
    let mut tab = Tab::open(&store, sized("2x2"));
    store.leave_room(0);
    tab.start();
    tab.click("delete", "1");
    assert_ne!(tab.said(), "Deleted.");
    tab.click("make-room", "");
    assert!(tab.page.read("question").ends_with("can then no longer be undone."));
    tab.confirm();
    assert_eq!((tab.said(), store.keys_of("result").len()), ("Deleted.", 4));
}

#[test]
fn an_open_page_restores_what_the_host_clears() {
    let store = without_database(veteran(5, 2));
    let mut tab = Tab::open(&store, sized("2x2"));
    store.clear_local();
    tab.solve(0);
    let next = Tab::open(&store, sized("2x2"));
    assert_eq!((result_count(&next), next.app.player()), (6, tab.app.player()));
}

#[test]
fn what_is_done_during_a_long_outage_wins_when_the_database_is_back() {
    let store = veteran(5, 2);
    Tab::open(&store, sized("2x2")).click("theme", "light");
    store.database().is_failing.set(true);
    let mut tab = Tab::open(&store, sized("2x2"));
    tab.click("theme", "dark");
    tab.click("delete", "1");
    for _ in 0..200 {
        tab.solve(0);
        tab.act(Action::New);
    }
    tab.now.date_ms += 8 * DAY_MS;
    tab.wait(1000);
    assert!(!store.keys_of("result").contains(&"huarong:2:result:1".into()));

    store.database().is_failing.set(false);
    tab.beside(&store, Venue::Page, sized("2x2"));
    store.clear_local();
    let tab = tab.beside(&store, Venue::Page, sized("2x2"));
    assert_eq!((result_count(&tab), &*tab.page.read("game@data-theme")), (204, "dark"));
    assert_eq!(store.ids_anywhere("replay").len(), 204);
}

#[test]
fn a_database_that_fills_up_is_tried_again_and_then_gets_what_it_missed() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, sized("2x2"));
    store.database().is_full.set(true);
    tab.solve(0);
    assert_eq!(tab.page.read("message"), "");
    store.database().is_full.set(false);
    tab.wait(31_000);
    tab.act(Action::New);
    store.clear_local();
    assert_eq!([store.ids_anywhere("result").len(), store.ids_anywhere("replay").len()], [1, 1]);
}
