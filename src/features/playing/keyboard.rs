//! Which key presses are the game's.

use super::{BoardIntent, Input, LookIntent};
use crate::{
    board::{Focus, KeyMeaning, KeyPress, Situation},
    features::{
        help::{self, HelpIntent, Transport},
        players::PlayerIntent,
        prelude::*,
        scores::ListIntent,
        settings::{self, BoundKey, KeysIntent, Profile},
        wooden,
    },
};

/// With `None` the press is left to the browser.
pub fn interpret_key(app: &App, press: KeyPress) -> Option<AnyIntent> {
    let code = press.code;
    if press.is_chord {
        return None;
    }
    if settings::awaits_key(app) {
        return Some(match code {
            "Escape" | "Tab" => KeysIntent::Await(None).into(),
            _ if press.is_repeat => LookIntent::Nothing.into(),
            _ => KeysIntent::Bind(BoundKey { code: code.into(), typed: press.typed.into() }).into(),
        });
    }
    // A row's button passes to the next row when its own is deleted.
    if press.is_repeat
        && code.ends_with("Enter")
        && matches!(press.focus, Focus::Panel | Focus::Clicked)
    {
        return Some(LookIntent::Nothing.into());
    }
    // Every text field is in a dialog, so this also covers typing.
    if app.screens.dialog().is_some() {
        return wooden::step_key(app, code);
    }
    if app.screens.hides_board() {
        return (code == "Escape").then(|| ScreenIntent::Back.into());
    }
    let keymap = &app.get::<Profile>().keymap;
    let (action, intent): (_, AnyIntent) =
        match press.meaning(situation(app), |code| keymap.action(code))? {
            KeyMeaning::Nothing => (None, LookIntent::Nothing.into()),
            KeyMeaning::Act(action) => (Some(action), BoardIntent::Act(action).into()),
            KeyMeaning::Resume(action) => (action, BoardIntent::Resume.into()),
            KeyMeaning::Escape if help::activity_of(app).is_playing() => return None,
            KeyMeaning::Escape => (None, HelpIntent::Transport(Transport::Close).into()),
            KeyMeaning::Digit(digit) => (None, LookIntent::FindDigit(digit.into()).into()),
        };
    Some(action.and_then(|action| help::transport_key(app, action)).map_or(intent, Into::into))
}

fn situation(app: &App) -> Situation {
    let opens_dialog = |it: &dyn Intent| {
        it.get::<PlayerIntent>().is_some() || it.get() == Some(&ListIntent::ChooseBatch)
    };
    Situation {
        is_covered: help::board(app).is_covered,
        stops_repeats: app.get::<Input>().overrun.may_hold_key && !app.screens.has_overlay,
        awaits_dialog: app.waiting_intent().is_some_and(opens_dialog),
    }
}
