use huarong::{
    attributes::Attributes,
    board::{Action, Focus, KeyPress},
    features::{
        playing::{self, BoardIntent, LookIntent},
        settings::KeysIntent,
    },
    shell::ScreenIntent,
};

use crate::support::{NEARLY, SharedStore, Tab, given};

fn press<'a>(code: &'a str, typed: &'a str) -> KeyPress<'a> {
    KeyPress { code, typed, focus: Focus::Board, is_repeat: false, is_chord: false }
}

fn rebind(tab: &mut Tab, action: Action, code: &str, typed: &str) {
    tab.click("open", "settings-dialog");
    tab.send(KeysIntent::Await(Some(action)));
    tab.send(playing::interpret_key(&tab.app, press(code, typed)).unwrap());
}

#[test]
fn keys_go_by_position_whatever_they_type() {
    let tab = Tab::new(given(NEARLY));
    for (code, typed) in
        [("KeyW", "w"), ("KeyW", "W"), ("KeyW", "z"), ("KeyW", "Process"), ("ArrowUp", "ArrowUp")]
    {
        assert_eq!(
            playing::interpret_key(&tab.app, press(code, typed)).unwrap().get(),
            Some(&BoardIntent::Act(Action::Up))
        );
    }
    assert!(playing::interpret_key(&tab.app, press("KeyQ", "w")).is_none());
}

#[test]
fn keys_that_belong_to_the_browser_a_control_or_a_dialog_are_left_alone() {
    let mut tab = Tab::new(given(NEARLY));
    for ignored in [
        KeyPress { is_chord: true, ..press("KeyR", "r") },
        KeyPress { focus: Focus::Button, ..press("Space", " ") },
        KeyPress { focus: Focus::Panel, ..press("ArrowDown", "ArrowDown") },
        press("F5", "F5"),
        press("Tab", "Tab"),
    ] {
        assert!(playing::interpret_key(&tab.app, ignored).is_none());
    }
    tab.click("open", "nickname-dialog");
    assert!(playing::interpret_key(&tab.app, press("KeyW", "w")).is_none());
}

#[test]
fn holding_a_key_repeats_moves_but_not_new_games() {
    let tab = Tab::new(given(NEARLY));
    let held =
        |code| playing::interpret_key(&tab.app, KeyPress { is_repeat: true, ..press(code, "") });
    assert_eq!(held("KeyA").unwrap().get(), Some(&BoardIntent::Act(Action::Left)));
    assert_eq!(held("Space").unwrap().get(), Some(&LookIntent::Nothing));
}

#[test]
fn keys_can_move_the_blank_instead() {
    let mut tab = Tab::new(given(NEARLY));
    tab.click("keys_move", "blank");
    tab.play("DR");
    assert_eq!(tab.state().status, "solved");
}

#[test]
fn a_rebound_key_swaps_with_its_holder_and_survives_a_reload() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, Attributes::default());
    rebind(&mut tab, Action::Up, "KeyZ", "w");
    rebind(&mut tab, Action::Left, "KeyJ", "j");
    assert_eq!(tab.page.column("settings-keys", 1)[..6], ["W", "S", "J", "D", "Space", "W"]);

    let mut tab = Tab::open(&store, Attributes::default());
    let meaning = |tab: &Tab, code| playing::interpret_key(&tab.app, press(code, ""));
    assert_eq!(meaning(&tab, "KeyZ").unwrap().get(), Some(&BoardIntent::Act(Action::Up)));
    assert_eq!(meaning(&tab, "KeyW").unwrap().get(), Some(&BoardIntent::Act(Action::Undo)));
    assert!(meaning(&tab, "KeyA").is_none());
    tab.click("open", "settings-dialog");
    tab.send(KeysIntent::Reset);
    tab.send(ScreenIntent::Close);
    assert_eq!(meaning(&tab, "KeyA").unwrap().get(), Some(&BoardIntent::Act(Action::Left)));
}

#[test]
fn a_reserved_key_is_refused_and_escape_gives_up() {
    let mut tab = Tab::new(Attributes::default());
    rebind(&mut tab, Action::Up, "F5", "F5");
    assert!(tab.page.read("settings-dialog-error").contains("needed elsewhere"));
    tab.send(playing::interpret_key(&tab.app, press("Escape", "Escape")).unwrap());
    assert_eq!(tab.page.column("settings-keys", 1)[0], "W");
    assert_eq!(tab.page.read("settings-dialog-error"), "");
}

#[test]
fn space_or_enter_resumes_a_paused_game_and_gives_nothing_up() {
    for code in ["Space", "Enter", "NumpadEnter"] {
        let store = SharedStore::default();
        let mut tab = Tab::open(&store, given(NEARLY));
        tab.play("D");
        tab.act(Action::Pause);
        tab.send(playing::interpret_key(&tab.app, press(code, "")).unwrap());
        assert_eq!((tab.state().status, tab.state().moves), ("playing", 1), "{code}");
        assert_eq!(store.keys_of("dnf"), [""; 0]);
    }
}
