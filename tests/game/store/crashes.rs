//! Either place restores the other, after a crash that takes its latest writes or a wipe that takes them all.

use huarong::{
    attributes::Attributes,
    board::Action,
    encoding::Venue,
    features::{
        help::{Guide, HelpIntent},
        players::PlayerIntent,
    },
    shell::StoreEvent,
    store::LocalStorage,
};

use crate::{
    features::{backups::restoring::other_device, players::roster},
    store::database::{ids, long_serving, result_count},
    support::{
        BEST_ID, DAY_MS, NEARLY, SharedStore, Tab, Visit, challenge, given, hosted, linked,
        shortest, sized, veteran,
    },
};

/// Plays, and then takes what was played from one of the two places.
type Fault = fn(&SharedStore, &mut dyn FnMut());

const FAULTS: [(&str, Fault); 4] = [
    ("localStorage goes back", |store, play| {
        let before = store.local();
        play();
        store.set_local(before);
    }),
    ("the database goes back", |store, play| {
        let before = store.database().rows.borrow().clone();
        play();
        store.database().rows.replace(before);
    }),
    ("localStorage is cleared", |store, play| {
        play();
        store.clear_local();
    }),
    ("the database is wiped", |store, play| {
        play();
        store.database().rows.take();
    }),
];

fn reload(tab: &Tab, store: &SharedStore) -> Tab {
    tab.beside(store, Venue::Page, sized(""))
}

#[test]
fn wins_settings_names_and_the_game_in_play_outlast_each_fault_and_then_the_opposite_one() {
    for (fault, suffer) in FAULTS {
        let store = SharedStore::default();
        let mut tab = Tab::open(&store, sized("3x2"));
        tab.click("theme", "light");
        tab.start();
        suffer(&store, &mut || {
            for _ in 0..3 {
                tab.play(&shortest(&tab.board()));
                tab.act(Action::New);
            }
            tab.click("theme", "dark");
            tab.send(PlayerIntent::Rename("Ada".into()));
            tab.start();
        });
        for _ in 0..2 {
            let next = reload(&tab, &store);
            assert_eq!((next.board(), next.state().moves), (tab.board(), 1), "{fault}");
            let shown = ["nickname", "game@data-theme", "message"].map(|id| next.page.read(id));
            assert_eq!(shown, ["Ada", "dark", ""], "{fault}");
            let records = &next.app.records;
            assert_eq!(records.all().iter().filter_map(|it| records.replay(it.id)).count(), 3);
            assert!(next.app.games.waiting(records).is_empty(), "{fault}");
            if fault.starts_with("localStorage") {
                store.database().rows.take();
            } else {
                store.clear_local();
            }
        }
    }
}

#[test]
fn a_deletion_a_removal_and_their_undoing_outlast_each_fault() {
    for (fault, suffer) in FAULTS {
        let store = veteran(5, 2);
        let mut tab = Tab::open(&store, sized("2x2"));
        let name = tab.page.read("nickname");
        tab.play_as("Bo");
        tab.solve(0);
        suffer(&store, &mut || {
            tab.send(PlayerIntent::AskToRemove);
            tab.confirm();
            tab.click("delete", "1");
        });
        let mut tab = reload(&tab, &store);
        assert_eq!(roster(&mut tab), [format!("{name}: 4 results")], "{fault}");
        suffer(&store, &mut || tab.click("undo-player-change", ""));
        let players = roster(&mut reload(&tab, &store));
        assert_eq!(players[0], format!("{name}: 4 results"), "{fault}");
        assert!(players[1].starts_with("Bo: "), "{fault}");
    }
}

#[test]
fn a_removal_outlasts_a_second_crash_long_after_the_first() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, sized("3x2"));
    tab.play_as("Bo");
    let on_disk = store.local();
    tab.send(PlayerIntent::AskToRemove);
    tab.confirm();
    tab.now.date_ms += DAY_MS;
    for _ in 0..2 {
        store.set_local(on_disk.clone());
        assert_eq!(roster(&mut reload(&tab, &store)).len(), 1);
    }
}

#[test]
fn a_game_loses_less_than_a_second_of_thinking() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, sized("4x4"));
    tab.start();
    for _ in 0..100 {
        tab.wait(47);
        let crashed = store.copy();
        crashed.clear_local();
        assert!(tab.state().elapsed_ms - reload(&tab, &crashed).state().elapsed_ms < 900);
    }
}

#[test]
fn a_win_in_the_opening_outlasts_a_crash() {
    let store = SharedStore::default();
    Visit::open(&store, given(NEARLY)).play("UL");
    store.clear_local();
    assert_eq!(result_count(&Tab::open(&store, sized(""))), 1);
}

#[test]
fn the_openings_untouched_board_gives_way_to_a_game_that_only_the_database_has() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, sized(""));
    tab.start();
    store.clear_local();
    let mut next = Visit::open(&store, sized("")).hand_over();
    next.resume_old_game();
    assert_eq!((next.board(), next.app.player()), (tab.board(), tab.app.player()));
}

#[test]
fn everything_comes_back_after_the_host_clears_local_storage_whether_a_page_is_open_or_not() {
    for is_open in [false, true] {
        let store = long_serving();
        let mut tab = Tab::open(&store, sized("2x2"));
        let (name, before) = (tab.page.read("nickname"), store.snapshot());
        store.clear_local();
        if is_open {
            tab.send(StoreEvent::HostWrote);
        } else {
            tab = Tab::open(&store, sized("2x2"));
        }
        let shown = [tab.page.read("nickname"), tab.page.read("message")];
        assert_eq!((result_count(&tab), shown), (20_000, [name, String::new()]));
        assert_eq!(store.snapshot(), before);
    }
}

#[test]
fn an_open_page_restores_every_result_of_a_wiped_database() {
    let store = long_serving();
    let mut tab = Tab::open(&store, sized("2x2"));
    store.database().rows.take();
    tab.wake();
    assert_eq!(store.ids_anywhere("result"), ids(20_000));
}

#[test]
fn a_host_that_filled_local_storage_first_leaves_one_player_with_their_games() {
    let store = SharedStore::default();
    store.leave_room(0);
    let mut player = None;
    for visit in 0..3 {
        let mut tab = Tab::open(&store, sized("3x2"));
        assert_eq!(*player.get_or_insert(tab.app.player()), tab.app.player());
        assert_eq!((result_count(&tab), tab.state().moves), (visit, visit.min(1) as u32));
        tab.click("resume", "");
        tab.play(&shortest(&tab.board()));
        tab.act(Action::New);
        tab.start();
        assert_eq!((tab.page.read("message"), store.usage()), (String::new(), 0));
        let records = &tab.app.records;
        assert!(records.all().iter().all(|record| records.replay(record.id).is_some()));
    }
}

#[test]
fn a_database_that_answers_late_gives_the_page_its_player_back() {
    let store = veteran(3, 2);
    let name = Tab::open(&store, sized("2x2")).page.read("nickname");
    store.clear_local();
    store.database().is_failing.set(true);
    let mut tab = Tab::open_slowly(&store, sized("2x2"));
    store.database().is_failing.set(false);
    tab.solve(0);
    tab.catch_up();
    assert_eq!(roster(&mut tab), [format!("{name}: 4 results")]);
}

#[test]
fn a_win_before_loading_is_no_first_attempt_if_the_database_has_one() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, given(NEARLY));
    tab.ask(HelpIntent::Start(Guide::Hint));
    tab.play("UL");
    store.clear_local();
    let mut tab = Tab::open_slowly(&store, given(NEARLY));
    tab.play("LRUL");
    tab.catch_up();
    let records = &tab.app.records;
    let second = records.all().iter().find(|record| record.moves == 4).unwrap();
    assert!(second.source.is_repeat && second.is_assisted);
    assert_eq!(tab.page.read("placing"), "Next time, try it without hints.");
    assert!(tab.app.attempt().is_assisted() && tab.app.game().source.is_repeat);
}

#[test]
fn a_damaged_copy_gives_way_to_the_whole_one_and_is_set_aside() {
    let key = format!("huarong:2:result:{BEST_ID}");
    for is_local in [true, false] {
        let store = veteran(5, 2);
        Tab::open(&store, sized("2x2"));
        let whole = store.get(&key).unwrap();
        if is_local {
            store.set(&key, "damaged").unwrap();
        } else {
            store.database().rows.borrow_mut().insert(key.clone(), "999999999999@damaged".into());
        }
        assert_eq!(result_count(&Tab::open(&store, sized("2x2"))), 5);
        for values in [store.snapshot(), store.database().values()] {
            assert_eq!(values[&key], whole);
            assert_eq!(values["huarong:2:aside:2:result:3"], "damaged");
        }
    }
}

#[test]
fn a_page_that_slept_through_a_removal_does_not_undo_it() {
    let store = SharedStore::default();
    let mut sleeper = Tab::open(&store, sized("3x2"));
    sleeper.play_as("Bo");
    let mut other = reload(&sleeper, &store);
    other.send(PlayerIntent::AskToRemove);
    other.confirm();
    // By then nothing is left to tell of the removal.
    other.now.date_ms += DAY_MS;
    sleeper.now.date_ms = reload(&other, &store).now.date_ms;
    sleeper.wake();
    assert_eq!([roster(&mut sleeper).len(), roster(&mut reload(&other, &store)).len()], [1, 1]);
}

#[test]
fn a_deleted_race_that_is_still_on_the_board_stays_deleted_while_the_database_loads() {
    let (store, link) = (long_serving(), challenge("Ada", NEARLY, "UL"));
    let mut tab = Tab::open(&store, linked(&link));
    tab.play("LRUL");
    tab.click("delete", &tab.app.game().id.to_string());
    let next = tab.beside(&store, Venue::Page, linked(&link));
    assert_eq!((next.state().status, result_count(&next)), ("solved", 20_001));
}

#[test]
fn an_embeds_win_that_only_the_database_has_is_not_overwritten_by_its_link() {
    for is_same_site in [true, false] {
        let store = SharedStore::default();
        store.leave_room(0);
        let embeds = if is_same_site { store.clone() } else { other_device() };
        let compact = Attributes { is_compact: true, ..hosted(sized("2x2")) };
        let mut embed = Tab::with(Some(&embeds), (77, DAY_MS), Venue::at("post"), compact);
        embed.solve(0);
        let full = embed.beside(&store, Venue::Page, linked(&embed.page.read("full-game@href")));
        let [win] = full.app.records.all() else { panic!("one win") };
        assert_eq!(win.source.is_dealt(), is_same_site);
    }
}

#[test]
fn the_openings_copy_of_a_game_stays_until_the_apps_has_found_room() {
    let store = SharedStore::default();
    store.database().is_failing.set(true);
    Visit::open(&store, given(NEARLY)).play("UL");
    store.leave_room(0);
    assert_eq!(result_count(&Tab::open(&store, sized(""))), 1);
    store.leave_room(10_000);
    assert_eq!(result_count(&Tab::open(&store, sized(""))), 1);
    assert_eq!((store.keys_of("result").len(), store.keys_of("opening").len()), (1, 0));
}
