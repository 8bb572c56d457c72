use huarong::{
    board::Action,
    features::{
        backups::{BackupIntent, ExportForm},
        daily::{self, Daily},
        help::{self, Guide, HelpIntent},
        players::PlayerIntent,
    },
    shell::{Effect, ScreenIntent},
    store::LocalStorage,
};

use crate::support::{NEARLY, SharedStore, Tab, challenge, given, linked, sized};

pub fn export(tab: &mut Tab, kind: ExportForm) -> String {
    let start = tab.effects.len();
    tab.send(BackupIntent::Export(kind));
    let mut text = String::new();
    for effect in &tab.effects[start..] {
        match effect {
            Effect::FilePart(part) => text += part,
            Effect::SaveFile(file) => return text + &file.text,
            Effect::Deliver(delivery) => return delivery.whole(),
            _ => {}
        }
    }
    panic!("no file")
}

/// Leaves the dialog open.
pub fn choose(tab: &mut Tab, file: impl Into<String>) {
    tab.click("open", "backup-dialog");
    tab.chosen_file = file.into();
    tab.send(BackupIntent::Chosen);
}

/// Returns what the dialog says.
pub fn import(tab: &mut Tab, file: impl Into<String>) -> String {
    choose(tab, file);
    let said = tab.page.read("tally") + &tab.page.read("backup-dialog-error");
    tab.send(ScreenIntent::Close);
    said
}

/// Two results, a DNF, a friend's result, a setting and an unfinished game.
pub fn lived_in() -> (SharedStore, String) {
    let store = SharedStore::default();
    Tab::open(&store, linked(&challenge("Ada", NEARLY, "UL")));
    let mut tab = Tab::open(&store, sized("3x2"));
    tab.send(PlayerIntent::Rename("小明".into()));
    tab.click("theme", "dark");
    for _ in 0..2 {
        tab.solve(0);
        tab.act(Action::New);
    }
    tab.start();
    tab.act(Action::New);
    tab.start();
    let file = export(&mut tab, ExportForm::Backup);
    (store, file)
}

/// A store whose ids are not those of another that a test makes.
pub fn other_device() -> SharedStore {
    let store = SharedStore::default();
    (0..9).for_each(|_| _ = store.next_visit());
    store
}

/// The new device also has the player that it began with, who is merged into the backup's.
fn assert_restored(new: &SharedStore, old: &SharedStore) {
    let (mut new, mut old) = (new.snapshot(), old.snapshot());
    let newcomer = new.remove("huarong:2:setting:player").unwrap();
    assert!(new.remove(&format!("huarong:2:player:{newcomer}")).is_some());
    old.remove("huarong:2:setting:player");
    assert_eq!(new, old);
}

#[test]
fn a_backup_restores_everything_and_a_second_import_changes_nothing() {
    let ((old, file), new) = (lived_in(), other_device());
    let mut tab = Tab::open(&new, sized(""));
    assert_eq!(import(&mut tab, &file), "4 added.");
    assert_restored(&new, &old);
    let restored = new.snapshot();
    assert_eq!([tab.page.read("nickname"), tab.page.read("game@data-theme")], ["小明", "dark"]);
    assert_eq!(import(&mut tab, &file), "0 added, 4 already here.");
    assert_eq!(new.snapshot(), restored);
}

#[test]
fn a_merge_keeps_this_devices_results_name_and_choices() {
    let ((_, file), here) = (lived_in(), other_device());
    let mut tab = Tab::open(&here, sized("3x2"));
    tab.click("theme", "light");
    tab.solve(0);
    let before = here.snapshot();
    import(&mut tab, file);
    assert!(before.iter().all(|(key, value)| here.get(key).as_ref() == Some(value)));
    assert_eq!((tab.page.list("ranks").len(), tab.own_results()), (2, 1));
    tab.play_as("小明");
    assert_eq!(tab.own_results(), 2);
}

#[test]
fn a_backup_that_was_saved_again_imports_the_same() {
    let (old, file) = lived_in();
    let reordered = file.parse::<serde_json::Value>().unwrap().to_string();
    assert!(reordered.starts_with("{\"entries\""));
    for saved in [file.replace('\n', "\r\n").replace("  ", "\t"), reordered] {
        let new = other_device();
        import(&mut Tab::open(&new, sized("")), saved);
        assert_restored(&new, &old);
    }
}

#[test]
fn a_bad_file_changes_nothing_and_says_why() {
    let ((old, file), new) = (lived_in(), SharedStore::default());
    let mut tab = Tab::open(&new, sized(""));
    let before = new.snapshot();
    let mut cases = vec![
        (String::new(), "cut short".to_owned()),
        ("date,nickname\r\n".into(), "A spreadsheet cannot".into()),
        (file[file.len() / 2..].into(), "cut short".into()),
        (file[..file.len() / 2].into(), "cut short".into()),
        ("[1]".into(), "not a Huarong backup".into()),
        (file.replace("huarong-backup", "other"), "not a Huarong backup".into()),
        (file.replace("\"version\": 2", "\"version\": 3"), "newer version".into()),
    ];
    for (key, value) in old.snapshot().iter().filter(|(key, _)| !key.contains("setting")) {
        let cut =
            file.replace(&format!("{key}\": \"{value}"), &format!("{key}\": \"{}", &value[1..]));
        cases.push((cut, format!("damaged at {key}.")));
    }
    for (bad, words) in cases {
        let said = import(&mut tab, bad);
        assert!(said.contains(&words) && said.ends_with("Nothing was changed."), "{said}");
        assert_eq!(new.snapshot(), before);
    }
}

#[test]
fn a_file_cannot_write_other_keys() {
    let file = r#"{"format": "huarong-backup", "version": 1, "entries":
        {"theirs": "x", "huarong:3:result:1": "x", "huarong:1:setting:theme": "purple"}}"#;
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, sized("3x2"));
    tab.start();
    let before = store.snapshot();
    assert!(import(&mut tab, file).starts_with("0 added. 1 entry needs a newer version."));
    assert_eq!(store.snapshot(), before);
}

#[test]
fn one_daily_played_on_two_devices_keeps_both_results_once() {
    let [mut phone, mut laptop] = [1000, 5000].map(|extra_ms| {
        let mut tab = Tab::new(sized(""));
        tab.click("daily", "3x3");
        tab.solve(extra_ms);
        tab
    });
    laptop.click("tab", "daily");
    let first = laptop.page.column("dailies", 1);
    for _ in 0..2 {
        import(&mut laptop, export(&mut phone, ExportForm::Backup));
        import(&mut phone, export(&mut laptop, ExportForm::Backup));
    }
    assert_eq!(laptop.page.column("dailies", 1), first);
    laptop.click("tab", "ranking");
    assert_eq!([phone.own_results(), laptop.own_results()], [2, 2]);
}

#[test]
fn a_result_that_found_no_room_is_in_the_backup_and_is_stored_once_there_is_room() {
    let store = SharedStore::default();
    store.database().is_failing.set(true);
    let mut tab = Tab::open(&store, given(NEARLY));
    tab.play("UL");
    store.remove(&store.keys_of("replay")[0]);
    store.leave_room(0);
    tab.act(Action::Retry);
    tab.play("LRUL");
    assert_eq!(tab.page.read("offer-backup@hidden"), "");
    let file = export(&mut tab, ExportForm::Backup);
    assert_eq!(import(&mut Tab::new(sized("")), file), "2 added.");

    store.leave_room(1000);
    tab.act(Action::New);
    assert_eq!(tab.page.read("message"), "");
    assert_eq!(Tab::open(&store, given(NEARLY)).page.column("own-rows", 6), ["4", "2"]);
}

#[test]
fn an_import_that_runs_out_of_room_says_how_many_are_left() {
    let store = other_device();
    let mut tab = Tab::open(&store, sized(""));
    store.database().is_failing.set(true);
    store.leave_room(760);
    assert_eq!(
        import(&mut tab, lived_in().1),
        "1 added. Storage is full, so 3 older results stay only in the backup. \
         There was no room for 1 replay. There was no room for 1 unfinished game."
    );
}

#[test]
fn a_nickname_stays_text_in_a_spreadsheet() {
    for (name, cell) in [
        ("小明", "\"小明\""),
        ("a,\"b\"", "\"a,\"\"b\"\"\""),
        ("=1+1", "\"'=1+1\""),
        ("@SUM(A1)", "\"'@SUM(A1)\""),
        ("-x", "\"'-x\""),
        ("＝1", "\"'＝1\""),
        ("007", "\"'007\""),
    ] {
        let mut tab = Tab::new(given(NEARLY));
        tab.send(PlayerIntent::Rename(name.into()));
        tab.play("UL");
        let file = export(&mut tab, ExportForm::Spreadsheet);
        let row =
            format!("1970-01-02 00:00,{cell},3x3,shuffle,standard,given,solved,no,0.100,2,20.000");
        assert!(file.starts_with("\u{feff}date,nickname,"));
        assert_eq!(file.split("\r\n").skip(1).collect::<Vec<_>>(), [&row, ""]);
    }
}

#[test]
fn the_lengths_of_dailies_are_merged_in_either_spelling() {
    const KEY: &str = "huarong:2:setting:lengths_197001";
    let (old, new) = (SharedStore::default(), other_device());
    old.set(KEY, "1970010205:120? 1970010204:50? 1970010203:22 ").unwrap();
    new.set(KEY, "1970010204:54? ").unwrap();
    let mut tab = Tab::open(&new, sized(""));
    import(&mut tab, export(&mut Tab::open(&old, sized("")), ExportForm::Backup));
    let lengths = [1_970_010_203, 1_970_010_204, 1_970_010_205].map(|number| {
        let best = daily::best_length(&tab.app.records, Daily::from_number(number).unwrap());
        best.map(|best| (best.moves, best.is_proved))
    });
    assert_eq!(lengths, [Some((22, true)), Some((54, false)), Some((120, false))]);
    assert!(export(&mut tab, ExportForm::Backup).contains(&new.get(KEY).unwrap()));
}

#[test]
fn a_coach_and_a_session_carry_on_after_an_import() {
    const KEY: &str = "huarong:2:setting:coached";
    let (old, new) = (SharedStore::default(), other_device());
    let mut tab = Tab::open(&old, sized("4x4"));
    tab.click("new-session", "");
    tab.send(HelpIntent::Start(Guide::Coach));
    old.set(KEY, &format!("7 {} ", old.get(KEY).unwrap())).unwrap();
    new.set(KEY, "8 7 ").unwrap();
    import(&mut Tab::open(&new, sized("")), export(&mut tab, ExportForm::Backup));
    assert!(new.get(KEY).unwrap().starts_with("8_7_"));

    let restored = Tab::open(&new, sized(""));
    let records = &restored.app.records;
    assert!(help::is_coached(records, tab.app.game()));
    assert_eq!(records.session(restored.app.player()).map(|it| it.date_ms), Some(tab.now.date_ms));
}
