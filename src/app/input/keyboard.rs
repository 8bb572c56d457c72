//! Which key presses are the game's.

use super::BoardIntent;
use crate::{
    app::{
        Intent,
        activity::{Activity, Control, HelpIntent},
        profile::{Key, Keymap, KeysIntent},
        screens::{Form, ScreenIntent},
        speech::SpeechIntent,
    },
    board::{Focus, KeyMeaning, KeyPress, Situation},
};

/// All that decides what a key means.
pub struct Keyboard<'a> {
    pub keymap: &'a Keymap,
    pub activity: &'a Activity,
    pub form: Option<&'a Form>,
    pub situation: Situation,
    /// Whether another place has taken the board's.
    pub is_board_hidden: bool,
}

impl Keyboard<'_> {
    /// With `None` the press is left to the browser.
    pub fn interpret(&self, press: KeyPress) -> Option<Intent> {
        let code = press.code;
        if press.is_chord {
            return None;
        }
        if let Some(Form::Settings(Some(_))) = self.form {
            return Some(match code {
                "Escape" | "Tab" => KeysIntent::Await(None).into(),
                _ if press.is_repeat => Intent::Nothing,
                _ => KeysIntent::Bind(Key { code: code.into(), typed: press.typed.into() }).into(),
            });
        }
        // A row's button passes to the next row when its own is deleted.
        if press.is_repeat
            && code.ends_with("Enter")
            && matches!(press.focus, Focus::Panel | Focus::Clicked)
        {
            return Some(Intent::Nothing);
        }
        // Every text field is in a dialog, so this also covers typing.
        if self.form.is_some() {
            return None;
        }
        if self.is_board_hidden {
            return (code == "Escape").then(|| ScreenIntent::Back.into());
        }
        let (action, intent) =
            match press.meaning(self.situation, |code| self.keymap.action(code))? {
                KeyMeaning::Nothing => (None, Intent::Nothing),
                KeyMeaning::Act(action) => (Some(action), BoardIntent::Act(action).into()),
                KeyMeaning::Resume(action) => (action, BoardIntent::Resume.into()),
                KeyMeaning::Escape if self.activity.is_playing() => return None,
                KeyMeaning::Escape => (None, HelpIntent::Control(Control::Close).into()),
                KeyMeaning::Digit(digit) => (None, SpeechIntent::FindDigit(digit.into()).into()),
            };
        let playback = action.and_then(|action| self.activity.transport_key(action));
        Some(playback.map_or(intent, Intent::from))
    }
}
