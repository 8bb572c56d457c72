//! Which key presses are the game's, and rebinding them.

use super::{
    App, Control, Effect, Extra, Intent, Key, Problem,
    keymap::{self, Keymap},
};

/// Where in the game the keyboard focus is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Board,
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

impl App {
    /// What a key press means. With `None` it is left to the browser.
    pub fn interpret_key(&self, press: KeyPress) -> Option<Intent> {
        let code = press.key.code.as_str();
        if press.is_chord {
            return None;
        }
        if self.panel.rebinding.is_some() {
            return match code {
                "Escape" | "Tab" => Some(Extra::Rebind(None).into()),
                _ if press.is_repeat => Some(Intent::Nothing),
                _ => Some(Extra::Bind(press.key).into()),
            };
        }
        // A row's button passes to the next row when its own is deleted.
        if press.is_repeat && code.ends_with("Enter") && press.focus == Focus::Panel {
            return Some(Intent::Nothing);
        }
        let is_wanted_there = match press.focus {
            Focus::Board => false,
            Focus::Button => code == "Space",
            Focus::Panel => code == "Space" || code.starts_with("Arrow"),
        };
        // Every text field is in a dialog, so this also covers typing.
        let is_for_dialog = press.focus == Focus::Button && self.awaits_dialog();
        if self.panel.dialog.is_some() || is_for_dialog || is_wanted_there {
            return None;
        }
        match self.keymap.action(code) {
            None if code == "Escape" && (self.guide.is_some() || self.review.is_some()) => {
                Some(Extra::Control(Control::Close).into())
            }
            // Still claimed, or holding Space would scroll the page.
            Some(action) if press.is_repeat && !action.repeats() => Some(Intent::Nothing),
            Some(action) => {
                Some(self.transport_key(action).map_or(Intent::Act(action), Intent::Extra))
            }
            None => match code.strip_prefix("Digit").or(code.strip_prefix("Numpad"))?.as_bytes() {
                [digit @ b'0'..=b'9'] => Some(Intent::FindDigit((digit - b'0').into())),
                _ => None,
            },
        }
    }

    pub(super) fn bind(&mut self, key: Key) {
        let Some(action) = self.panel.rebinding else { return };
        if key.is_reserved() {
            self.panel.error = Some(Problem::KeyReserved);
            return;
        }
        let language = self.language();
        self.emit(Effect::Announce(format!(
            "{}: {}",
            language.say(action.phrase()),
            key.label(language)
        )));
        self.keymap.bind(action, key);
        self.keep_keys();
    }

    pub(super) fn reset_keys(&mut self) {
        self.keymap = Keymap::default();
        self.keep_keys();
    }

    fn keep_keys(&mut self) {
        self.panel.await_key(None);
        self.store_setting(keymap::SETTING, &self.keymap.encode());
    }
}
