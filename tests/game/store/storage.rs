use huarong::{
    attributes::Attributes,
    board::{Action, Theme},
    encoding::{Kind, Venue},
    features::{
        players::PlayerIntent,
        settings::{KeysIntent, SettingsIntent},
    },
    shell::ScreenIntent,
    store::LocalStorage,
};

use crate::support::{NEARLY, SharedStore, Tab, given, sized, veteran};

/// A store with a result, a DNF, an unfinished game and changed settings.
fn lived_in() -> SharedStore {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, sized("3x2"));
    tab.send(PlayerIntent::Rename("月光小鱼★".into()));
    tab.click("open", "settings-dialog");
    tab.send(KeysIntent::Reset);
    tab.send(ScreenIntent::Close);
    tab.click("theme", "dark");
    tab.solve(0);
    for _ in 0..2 {
        tab.act(Action::New);
        tab.start();
    }
    store
}

#[test]
fn keys_are_versioned_and_values_are_ascii() {
    let values = lived_in().snapshot();
    assert!(values.len() > 8);
    for (key, value) in values {
        assert!(key.starts_with("huarong:2:") && value.is_ascii(), "{key}");
    }
}

#[test]
fn settings_survive_a_reload_and_attributes_override_them_until_the_player_chooses() {
    let store = lived_in();
    Tab::open(&store, Attributes::default()).send(SettingsIntent::SwitchLanguage);
    let tab = Tab::open(&store, Attributes::default());
    assert_eq!(
        [tab.page.read("game@data-theme"), tab.page.read("game@lang"), tab.page.read("nickname")],
        ["dark", "zh-Hans", "月光小鱼★"]
    );

    let mut tab = Tab::open(
        &store,
        Attributes {
            language: Some("en".into()),
            theme: Some(Theme::Light),
            ..Attributes::default()
        },
    );
    assert_eq!((tab.app.words().tag(), tab.page.read("game@data-theme")), ("en", "light".into()));
    tab.send(SettingsIntent::SwitchLanguage);
    tab.click("theme", "dark");
    assert_eq!(
        (tab.app.words().tag(), tab.page.read("game@data-theme")),
        ("zh-Hans", "dark".into())
    );
}

#[test]
fn a_replay_is_the_game_that_was_played() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, given(NEARLY));
    tab.play("D");
    tab.act(Action::Undo);
    tab.play("UL");
    let id = store.keys_of("replay")[0].rsplit(':').next().unwrap().parse().unwrap();
    let game = store.records_at(0).replay(id).unwrap();
    assert_eq!(
        (game.setup().start().to_string(), huarong::puzzle::write_moves(&game.solution())),
        (NEARLY.into(), "DU2L".into())
    );
    assert_eq!(game.steps().iter().map(|step| step.at_ms).collect::<Vec<_>>(), [0, 0, 100, 200]);
}

#[test]
fn a_damaged_or_newer_value_is_skipped_and_left_in_place() {
    let damages: [fn(&str) -> String; 4] = [
        |_| " ".into(),
        |_| "{\"é\":1}".into(),
        |value| value[..value.len() - 1].into(),
        |value| format!("{}{}", if value.starts_with('B') { 'C' } else { 'B' }, &value[1..]),
    ];
    let in_play = Kind::Game.key(&Tab::open(&lived_in(), sized("3x2")).app.game().id);
    for (key, value) in lived_in().snapshot() {
        for damage in damages {
            let store = lived_in();
            store.plant(&key, &damage(&value));
            store.set("huarong:3:result:1", "from a later release").unwrap();
            let before = store.snapshot();

            let mut tab = Tab::open(&store, sized("3x2"));
            tab.click("tab", "ranking");
            assert_eq!(
                tab.page.list("ranks").len(),
                usize::from(!key.contains(":result:")),
                "{key}"
            );
            if key.ends_with("setting:archive") {
                // It only says how much `localStorage` has, and is written anew.
                continue;
            }
            if key.contains("player") {
                // The page must have a player, and makes a new one if it can read none.
                assert_eq!(store.get(&key) == before.get(&key).cloned(), !key.contains("setting"));
                continue;
            }
            assert_eq!(
                tab.state().status,
                if key.starts_with(&in_play) { "ready" } else { "paused" }
            );
            assert_eq!(store.snapshot(), before);
        }
    }
}

#[test]
fn another_tab_s_results_appear_once_and_its_deletions_follow() {
    let store = SharedStore::default();
    let mut watching = Tab::open(&store, sized("2x2"));
    Tab::open(&store, sized("2x2")).solve(0);
    watching.hear_other_tabs();
    assert_eq!(watching.page.list("ranks").len(), 1);
    watching.wake();
    assert_eq!(watching.page.list("ranks").len(), 1);
    Tab::open(&store, sized("2x2")).click_row("delete", "ranks", 0);
    watching.receive();
    assert_eq!(watching.page.list("ranks").len(), 0);
}

#[test]
fn many_results_are_read_after_opening() {
    let mut tab = Tab::open_slowly(&veteran(2000, 2), sized("2x2"));
    assert_eq!(tab.page.read("no-results"), "Reading your results…");
    tab.catch_up();
    assert_eq!((tab.page.read("no-results"), tab.app.tick_after_ms()), (String::new(), None));
    tab.solve(60_000);
    assert_eq!(tab.page.column("own-rows", 0)[0], "2001");
}

#[test]
fn without_storage_the_game_plays_from_memory_and_says_so_once() {
    let mut tab =
        Tab::with(None, (1, 1), Venue::Page, Attributes { size: "2x2".into(), ..given("oops") });
    assert!(tab.page.read("message").contains("Storage cannot be used"));
    assert!(tab.page.read("message").contains("oops"));
    tab.solve(0);
    tab.act(Action::New);
    tab.solve(0);
    assert_eq!((tab.own_results(), tab.page.read("message")), (2, String::new()));
}
