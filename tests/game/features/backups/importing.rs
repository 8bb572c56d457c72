//! What an import keeps, mends and shows.

use huarong::{
    features::{
        backups::{BackupIntent, ExportForm, MAX_TEXT_BYTES},
        players::PlayerIntent,
    },
    shell::Dialog,
    store::LocalStorage,
};

use crate::{
    features::{
        backups::restoring::{choose, export, import, lived_in, other_device},
        players::roster,
    },
    store::database::{ids, over_budget, result_count},
    support::{BEST_ID, SharedStore, Tab, sized, veteran},
};

fn backup_of(store: &SharedStore) -> String {
    export(&mut Tab::open(store, sized("")), ExportForm::Backup)
}

fn paste(tab: &mut Tab, dialog: Dialog, text: &str) {
    tab.click("open", dialog);
    tab.fill_in(dialog, &|_| text.into());
}

#[test]
fn what_does_not_fit_is_the_oldest_and_nothing_here_makes_way_for_it() {
    let (file, here) = (backup_of(&veteran(100, 100)), other_device());
    here.database().is_failing.set(true);
    let mut tab = Tab::open(&here, sized("2x2"));
    tab.solve(0);
    let before = here.snapshot();
    here.leave_room(3000);
    let said = import(&mut tab, file);

    assert!(before.iter().all(|(key, value)| here.get(key).as_ref() == Some(value)));
    let came: Vec<u64> = here.ids_anywhere("result").into_iter().filter(|&id| id <= 100).collect();
    let latest = 100 + 2 - came.len() as u64..=100;
    assert!(came.len() > 10);
    assert_eq!(came, [BEST_ID].into_iter().chain(latest).collect::<Vec<_>>());
    assert!(said.contains(&format!("{} older results stay only", 100 - came.len())), "{said}");
    assert_eq!(tab.page.read("message"), "");
}

#[test]
fn a_missing_replay_is_restored_wherever_the_rest_are() {
    for store in [veteran(5, 2), over_budget()] {
        let (file, count) = (backup_of(&store), store.keys_of("result").len());
        store.plant("huarong:2:replay:1", "");
        let said = import(&mut Tab::open(&store, sized("")), file);
        assert_eq!(said, format!("0 added, {count} already here. 1 missing replay restored."));
        assert_eq!(store.ids_anywhere("replay"), ids(count as u64));
    }
}

#[test]
fn an_import_that_is_cut_off_at_any_step_is_completed_by_another() {
    let file = backup_of(&veteran(1100, 600));
    for steps in 0.. {
        let store = other_device();
        let mut killed = Tab::open_slowly(&store, sized(""));
        choose(&mut killed, &file);
        let has_ended = !(0..steps).all(|_| killed.do_chore());
        let mut tab = Tab::open(&store, sized(""));
        let is_told = tab.page.read("message").starts_with("An import has not finished");
        let is_partial = store.ids_anywhere("replay").len() < 1100 && result_count(&tab) > 0;
        assert!(
            if has_ended { !is_told } else { is_told || !is_partial },
            "{steps} {has_ended} {is_told}"
        );
        import(&mut tab, &file);
        assert_eq!(
            (result_count(&tab), store.ids_anywhere("replay")),
            (1100, ids(1100)),
            "{steps}"
        );
        assert_eq!(tab.app.records.wins(tab.app.player()).count(), 1100, "{steps}");
        if has_ended {
            return assert!(steps > 10);
        }
    }
}

#[test]
fn a_large_import_is_whole_even_if_the_browser_closes_before_it_has_written_the_store() {
    let (file, store) = (backup_of(&veteran(1100, 600)), other_device());
    let name = {
        let mut tab = Tab::open(&store, sized(""));
        import(&mut tab, file);
        tab.page.read("nickname")
    };
    store.keys().iter().for_each(|key| store.remove(key));
    let mut tab = Tab::open(&store, sized("2x2"));
    tab.start();
    assert_eq!((result_count(&tab), store.ids_anywhere("replay").len()), (1100, 1100));
    assert!(roster(&mut tab).contains(&format!("{name}: 1100 results")));
}

#[test]
fn progress_only_rises_and_a_second_tap_starts_nothing() {
    let mut tab = Tab::open_slowly(&other_device(), sized(""));
    choose(&mut tab, backup_of(&veteran(3000, 2)));
    let mut seen = Vec::new();
    while tab.do_chore() {
        if let Ok(percent) = tab.page.read("backup-progress@value").parse::<u32>() {
            seen.push(percent);
            tab.send(BackupIntent::Chosen);
        }
    }
    seen.dedup();
    assert!(seen.len() > 15 && seen.is_sorted() && seen.last() >= Some(&95), "{seen:?}");
    assert_eq!(tab.page.read("tally"), "3000 added.");
}

#[test]
fn an_import_goes_on_behind_a_closed_dialog_and_then_says_so() {
    let mut tab = Tab::open_slowly(&other_device(), sized(""));
    choose(&mut tab, lived_in().1);
    tab.click("close", "");
    tab.catch_up();
    assert!(tab.page.read("message").contains("Open Backup"));
    tab.click("open", "backup-dialog");
    assert_eq!([tab.page.read("tally"), tab.page.read("message")], ["4 added.", ""]);
}

#[test]
fn a_typed_name_stays_and_what_arrived_is_shown() {
    let mut tab = Tab::open(&other_device(), sized("4x4"));
    tab.send(PlayerIntent::Rename("Bo".into()));
    choose(&mut tab, lived_in().1);
    assert_eq!(tab.page.read("nickname"), "Bo");
    assert_eq!(tab.page.list("arrivals")[0].cells, ["3×2 Shuffle", "3 results", "Show"]);
    assert_eq!(tab.page.read("caption"), "3×2 Shuffle");
    assert_eq!(tab.page.column("ranks", 1), ["小明"]);

    assert_eq!(tab.page.read("saver-name"), "This is 小明's backup.");
    tab.click("claim-import", "");
    tab.confirm();
    assert_eq!(tab.page.column("own-rows", 1), ["Bo", "Bo"]);
    tab.click("close", "");
    tab.click("act", "new");
    assert_eq!(tab.page.read("caption"), "4×4 Shuffle");
}

#[test]
fn a_made_up_name_gives_way_to_the_backup_s() {
    let mut tab = Tab::open(&other_device(), sized("2x2"));
    tab.solve(0);
    choose(&mut tab, lived_in().1);
    tab.click("claim-import", "");
    tab.confirm();
    assert_eq!([tab.page.read("nickname"), tab.page.column("ranks", 1)[0].clone()], ["小明"; 2]);
}

#[test]
fn showing_an_arrival_leaves_the_game_in_play_alone() {
    let mut tab = Tab::open(&other_device(), sized("2x2"));
    tab.solve(0);
    tab.click("act", "new");
    tab.start();
    let board = tab.board();
    choose(&mut tab, lived_in().1);
    assert_eq!(tab.page.read("caption"), "2×2 Shuffle");
    tab.click_row("show-arrival", "arrivals", 0);
    assert_eq!(
        (tab.page.read("caption"), tab.page.column("ranks", 1)),
        ("3×2 Shuffle".into(), vec!["小明".into()])
    );
    assert_eq!((tab.board(), tab.state().status), (board, "playing"));
}

#[test]
fn a_backup_survives_being_copied_through_a_chat_or_email_as_text_or_as_a_file() {
    let text = export(&mut Tab::open(&lived_in().0, sized("")), ExportForm::Text);
    let wrapped: Vec<String> =
        text.as_bytes().chunks(37).map(|it| String::from_utf8_lossy(it).into()).collect();
    for pasted in [
        format!("小明 {{12:30}}:\n{text}\n发自微信 :-}}"),
        wrapped.join("\r\n"),
        wrapped.join("\n> "),
        text.parse::<serde_json::Value>().unwrap().to_string(),
        text.replace(" \"", "\u{a0}“").replace('"', "”"),
        text.replace("\"entries\": {", "\"entries\": {\"huarong:2:setting:a\": \"a—b\","),
        // Curled quotes in Windows-1252 and in GBK, read as UTF-8.
        text.replace('"', "\u{fffd}"),
        text.replace('"', "\u{fffd}\u{fffd}"),
    ] {
        let mut tab = Tab::open(&other_device(), sized(""));
        assert_eq!(import(&mut Tab::open(&other_device(), sized("")), &pasted), "4 added.");
        paste(&mut tab, "paste-backup-dialog", &pasted);
        assert_eq!(tab.app.screens.dialog(), Some("backup-dialog"));
        assert_eq!(tab.page.read("tally"), "4 added.");
    }
    for (pasted, cause) in [(&text[..text.len() / 2], "cut short"), ("hello", "not a Huarong")] {
        let mut tab = Tab::new(sized(""));
        paste(&mut tab, "paste-backup-dialog", pasted);
        assert_eq!(tab.app.screens.dialog(), Some("paste-backup-dialog"));
        assert!(tab.page.read("paste-backup-dialog-error").contains(cause));
        assert!(import(&mut Tab::new(sized("")), pasted).contains(cause));
    }
}

#[test]
fn text_that_cannot_hold_everything_keeps_the_results_and_says_so() {
    let mut tab = Tab::open(&veteran(1000, 1000), sized(""));
    tab.click("open", "backup-dialog");
    let text = export(&mut tab, ExportForm::Text);
    assert!(text.len() <= MAX_TEXT_BYTES && tab.page.read("tally").contains("not every replay"));
    let mut other = Tab::open(&other_device(), sized(""));
    paste(&mut other, "paste-backup-dialog", &text);
    assert_eq!(other.page.read("tally"), "1000 added.");
}
