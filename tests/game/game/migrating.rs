//! What the released builds have really stored opens whole, and version 1 is migrated once.

use std::collections::BTreeMap;

use huarong::{encoding::Venue, features::backups::ExportForm, store::LocalStorage};
use serde_json::Value;

use crate::{
    encoding::golden_v1::{BACKUP, assert_whole, store_of},
    features::backups::restoring::{export, other_device},
    store::database::result_count,
    support::{SharedStore, Tab, sized},
};

/// Each with the spreadsheet that its build saved.
const SAMPLES: [(&str, &str); 3] = [
    (
        include_str!("../../data/stores/format-1.json"),
        include_str!("../../data/stores/format-1.csv"),
    ),
    (
        include_str!("../../data/stores/format-2.json"),
        include_str!("../../data/stores/format-2.csv"),
    ),
    (include_str!("../../data/stores/0.3.0.json"), include_str!("../../data/stores/0.3.0.csv")),
];
/// A little after the first two samples were made, and the third.
const DATES_MS: [u64; 3] = [1_798_900_000_000, 1_798_900_000_000, 1_799_090_000_000];

fn device(sample: &str) -> (SharedStore, Value) {
    let (store, sample) = (other_device(), sample.parse::<Value>().unwrap());
    let entries = |place: &str| -> BTreeMap<String, String> {
        serde_json::from_value(sample[place].clone()).unwrap()
    };
    store.set_local(entries("localStorage"));
    store.database().rows.replace(entries("indexedDB"));
    (store, sample["shown"].clone())
}

fn open(store: &SharedStore) -> Tab {
    open_at(store, DATES_MS[0])
}

fn open_at(store: &SharedStore, date_ms: u64) -> Tab {
    Tab::with(Some(store), (store.next_visit(), date_ms), Venue::Page, sized(""))
}

fn old_keys(store: &SharedStore) -> Vec<String> {
    store.keys().into_iter().filter(|key| key.starts_with("huarong:1:")).collect()
}

#[test]
fn each_released_builds_store_opens_whole_and_then_outlasts_a_wipe() {
    // The tests' clock has no minutes.
    let undated = |csv: &str| {
        csv.lines().map(|it| it.split_once(',').unwrap().1.to_owned()).collect::<Vec<_>>()
    };
    for ((sample, spreadsheet), date_ms) in SAMPLES.into_iter().zip(DATES_MS) {
        let (store, shown) = device(sample);
        for _ in 0..2 {
            let mut tab = open_at(&store, date_ms);
            assert_eq!(tab.state().board, shown["board"]);
            assert_eq!(tab.page.read("nickname"), shown["nickname"]);
            assert_eq!(tab.page.read("game@data-theme"), "dark");
            assert_eq!(undated(&export(&mut tab, ExportForm::Spreadsheet)), undated(spreadsheet));
            let replays = export(&mut tab, ExportForm::Backup).matches(":replay:").count();
            assert_eq!(replays, spreadsheet.matches(",solved,").count());
            assert_eq!(old_keys(&store), [""; 0]);
            assert!(!store.database().values().keys().any(|key| key.starts_with("bin:")));
            store.clear_local();
        }
    }
}

#[test]
fn an_undo_that_format_2_left_unfinished_is_finished() {
    let (store, _) = device(SAMPLES[1].0);
    store.set("huarong:2:setting:restoring", "1798894682212").unwrap();
    open(&store);
    assert!(store.ids_anywhere("replay").contains(&4_153_772_282_455_475_415));
    assert_eq!(store.get("huarong:2:setting:restoring"), None);
}

#[test]
fn a_migration_that_is_cut_off_at_any_step_is_finished_by_the_next_page() {
    for (steps, loses_local_writes) in (0..).flat_map(|steps| [(steps, false), (steps, true)]) {
        let store = store_of(BACKUP);
        let before = store.local();
        let mut killed = Tab::open_slowly(&store, sized(""));
        let has_ended = !(0..steps).all(|_| killed.do_chore());
        if old_keys(&store).len() < before.len() {
            // What has been removed must be whole in the database alone.
            let cleared = store.copy();
            cleared.clear_local();
            assert_whole(&cleared);
        }
        if loses_local_writes {
            store.set_local(before);
        }
        assert_whole(&store);
        assert_eq!(old_keys(&store), [""; 0]);
        if has_ended && loses_local_writes {
            return assert!(steps > 5);
        }
    }
}

#[test]
fn old_values_that_a_crash_brings_back_undo_nothing_that_was_done_since() {
    let store = store_of(BACKUP);
    let before = store.local();
    let mut tab = Tab::open(&store, sized(""));
    tab.click("delete", "486066045626118704");
    tab.click("theme", "light");
    store.set_local(before);
    let next = tab.beside(&store, Venue::Page, sized(""));
    assert_eq!((result_count(&next), &*next.page.read("game@data-theme")), (4, "light"));
}

#[test]
fn without_a_database_each_old_value_stays_until_its_copy_has_room() {
    for (room, is_done) in [(0, false), (400, false), (2000, true)] {
        let store = store_of(BACKUP);
        store.database().is_failing.set(true);
        store.leave_room(room);
        for _ in 0..2 {
            assert_whole(&store);
            assert_eq!(old_keys(&store).is_empty(), is_done, "{room}");
        }
    }
}

#[test]
fn a_value_that_cannot_be_read_is_set_aside_once_and_costs_no_other() {
    for key in store_of(BACKUP).keys().into_iter().filter(|key| !key.contains("setting")) {
        let store = store_of(BACKUP);
        store.set(&key, "坏 value").unwrap();
        let tab = Tab::open(&store, sized(""));
        let is_record = key.contains(":result:") || key.contains(":dnf:");
        assert_eq!(result_count(&tab), 5 - usize::from(is_record), "{key}");
        assert_eq!(old_keys(&store), [""; 0]);
        let aside = key.replace("huarong:", "huarong:2:aside:");
        assert_eq!(store.database().values()[&aside], "坏 value");
    }
}
