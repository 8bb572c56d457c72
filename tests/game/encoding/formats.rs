//! Version 2 has room to grow, and tells what is newer from what is damaged.

use huarong::{encoding::codec, features::backups::ExportForm, store::LocalStorage};

use crate::{
    features::backups::restoring::{export, import},
    support::{NEARLY, SharedStore, Tab, challenge, given, linked, sized},
};

type Fields = (u8, Vec<(u8, Vec<u8>)>);
type Change = fn(&mut Fields);

const WITH_OPTIONAL_FIELD: Change = |fields| fields.1.push((200, vec![1, 2, 3]));
/// A new essential field, a new level, and a new version.
const NEWER: [Change; 3] = [
    |fields| fields.1.push((100, Vec::new())),
    |fields| fields.1.push((2, b"\x04hard".into())),
    |fields| fields.0 = 3,
];
const WITHOUT_SIZE: Change = |fields| fields.1.retain(|field| field.0 != 1);

fn changed(sealed: &str, change: Change) -> String {
    let mut fields = codec::decode(sealed).unwrap();
    change(&mut fields);
    codec::seal(codec::to_bytes(&fields))
}

/// A tab on a store whose one result has been changed.
fn with_result(change: Change) -> (SharedStore, Tab) {
    let store = SharedStore::default();
    Tab::open(&store, given(NEARLY)).play("UL");
    let key = store.keys_of("result").remove(0);
    store.set(&key, &changed(&store.get(&key).unwrap(), change)).unwrap();
    let tab = Tab::open(&store, given(NEARLY));
    (store, tab)
}

fn with_link(change: Change) -> Tab {
    let url = challenge("Ada", NEARLY, "UL");
    let sealed = url.split("huarong=2").nth(1).unwrap().strip_suffix('Z').unwrap();
    Tab::new(linked(&format!("huarong=2{}Z", changed(sealed, change))))
}

#[test]
fn an_optional_field_that_is_not_known_is_passed_over() {
    let (_, tab) = with_result(WITH_OPTIONAL_FIELD);
    assert_eq!((tab.page.list("ranks").len(), tab.page.read("message")), (1, String::new()));
    assert_eq!(with_link(WITH_OPTIONAL_FIELD).page.read("rival-name"), "Ada");
}

#[test]
fn what_a_later_release_wrote_is_called_newer_and_is_kept() {
    for change in NEWER {
        assert!(with_link(change).page.read("message").contains("needs a newer version"));
        let (store, mut tab) = with_result(change);
        assert!(tab.page.read("message").starts_with("A newer version of the game saved"));
        let file = export(&mut tab, ExportForm::Backup);
        assert!(file.contains(&store.keys_of("result")[0]));
        assert!(import(&mut Tab::new(sized("")), file).contains("1 entry needs a newer version"));
    }
}

#[test]
fn a_value_that_lacks_a_field_is_damaged_and_not_newer() {
    assert!(with_link(WITHOUT_SIZE).page.read("message").contains("cut short or altered"));
    let (_, tab) = with_result(WITHOUT_SIZE);
    assert_eq!((tab.app.records.all().len(), tab.page.read("message")), (0, String::new()));
}
