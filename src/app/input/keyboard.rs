//! Which key presses are the game's.

use super::BoardIntent;
use crate::app::{
    Intent, LateCode,
    activity::{Activity, Control, HelpIntent},
    profile::{Key, Keymap, KeysIntent},
    screens::{Form, ScreenIntent},
    speech::SpeechIntent,
};

/// Where in the game the keyboard focus is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Board,
    /// A control that was clicked, by someone whose keys are for the game.
    Clicked,
    /// Space presses it.
    Button,
    /// The panel or the scrubber, which have their own use for Space and the arrows.
    Panel,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyPress {
    pub key: Key,
    pub focus: Focus,
    pub is_repeat: bool,
    /// Ctrl, Alt or Meta is down, so it may be a browser shortcut.
    pub is_chord: bool,
}

/// All that decides what a key means.
pub struct Keyboard<'a> {
    pub keymap: &'a Keymap,
    pub activity: &'a Activity,
    pub late: Option<LateCode>,
    pub form: Option<&'a Form>,
    /// Whether a dialog has been asked for, and its code is still on its way.
    pub awaits_dialog: bool,
    pub board: Sight,
    /// Whether a key that is held down was pressed for the board before.
    pub stops_repeats: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sight {
    Shown,
    /// The game is paused.
    Covered,
    /// Another place has taken the board's.
    Elsewhere,
}

impl Keyboard<'_> {
    /// With `None` the press is left to the browser.
    pub fn interpret(&self, press: KeyPress) -> Option<Intent> {
        let code = press.key.code.as_str();
        if press.is_chord {
            return None;
        }
        if let Some(Form::Settings(Some(_))) = self.form {
            return Some(match code {
                "Escape" | "Tab" => KeysIntent::Await(None).into(),
                _ if press.is_repeat => Intent::Nothing,
                _ => KeysIntent::Bind(press.key).into(),
            });
        }
        // A row's button passes to the next row when its own is deleted.
        if press.is_repeat
            && code.ends_with("Enter")
            && matches!(press.focus, Focus::Panel | Focus::Clicked)
        {
            return Some(Intent::Nothing);
        }
        if self.board == Sight::Elsewhere && self.form.is_none() {
            return (code == "Escape").then(|| ScreenIntent::Back.into());
        }
        // With Num Lock off, the keypad has arrows of its own.
        let is_keypad_arrow =
            press.key.typed.starts_with("Arrow") && self.keymap.action(code).is_none();
        let code = if is_keypad_arrow { press.key.typed.as_str() } else { code };
        let is_wanted_there = match press.focus {
            Focus::Board => false,
            Focus::Clicked => self.awaits_dialog,
            Focus::Button => code == "Space" || self.awaits_dialog,
            Focus::Panel => code == "Space" || code.starts_with("Arrow"),
        };
        // Every text field is in a dialog, so this also covers typing.
        if self.form.is_some() || is_wanted_there {
            return None;
        }
        let action = self.keymap.action(code);
        // Still claimed, or holding Space would scroll the page.
        if press.is_repeat && action.is_some_and(|action| self.stops_repeats || !action.repeats()) {
            return Some(Intent::Nothing);
        }
        if let Some((action, late)) = action.zip(self.late)
            && let Some(intent) = late.run(|| self.activity.transport_key(action))
        {
            return Some(intent.into());
        }
        let is_go_key = code == "Space" || (code.ends_with("Enter") && press.focus == Focus::Board);
        Some(match action {
            _ if is_go_key && self.board == Sight::Covered => BoardIntent::Resume.into(),
            Some(action) => BoardIntent::Act(action).into(),
            None if code == "Escape" && !self.activity.is_playing() => {
                HelpIntent::Control(Control::Close).into()
            }
            None => match code.strip_prefix("Digit").or(code.strip_prefix("Numpad"))?.as_bytes() {
                [digit @ b'0'..=b'9'] => SpeechIntent::FindDigit((digit - b'0').into()).into(),
                _ => return None,
            },
        })
    }
}
