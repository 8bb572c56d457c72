//! What a key press means to a board that is in sight, with no dialog over it.

use crate::{
    named::{Named, named_enum, position},
    puzzle::Direction,
};

named_enum! {
    /// What a key or a main button does.
    Action {
        Up = "up",
        Down = "down",
        Left = "left",
        Right = "right",
        New = "new",
        Undo = "undo",
        Retry = "retry",
        Pause = "pause",
        Smaller = "smaller",
        Larger = "larger",
        ReadRow = "read-row",
        Hint = "hint",
    }
}

/// In the order of [`Action`].
const DEFAULT_CODES: [&str; 12] = [
    "KeyW", "KeyS", "KeyA", "KeyD", "Space", "KeyZ", "KeyR", "KeyP", "Minus", "Equal", "KeyL",
    "KeyH",
];
const DEFAULT_LABELS: [&str; 12] = ["W", "S", "A", "D", " ", "Z", "R", "P", "-", "=", "L", "H"];

impl Action {
    /// The code of its default key, and what that types.
    pub const fn default_key(self) -> (&'static str, &'static str) {
        (DEFAULT_CODES[self as usize], DEFAULT_LABELS[self as usize])
    }

    /// That of a key, for a player who has changed none.
    pub fn by_default(code: &str) -> Option<Self> {
        position(&DEFAULT_CODES, code).or(arrow(code)).map(|index| Self::ALL[index])
    }

    /// The way that it points, if it is one of the four that move.
    pub fn direction(self) -> Option<Direction> {
        Direction::ALL.get(self.index()).copied()
    }

    /// Whether holding its key does it again.
    fn repeats(self) -> bool {
        self.direction().is_some() || self == Self::Undo
    }
}

/// An arrow key's place in the order of [`Action`].
pub fn arrow(code: &str) -> Option<usize> {
    position(&["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"], code)
}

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyPress<'a> {
    /// `KeyboardEvent.code`: where the key is.
    pub code: &'a str,
    /// `KeyboardEvent.key`: what it typed on this player's keyboard.
    pub typed: &'a str,
    pub focus: Focus,
    pub is_repeat: bool,
    /// Ctrl, Alt or Meta is down, so it may be a browser shortcut.
    pub is_chord: bool,
}

#[derive(Clone, Copy)]
pub struct Situation {
    /// Whether the game is paused.
    pub is_covered: bool,
    /// Whether a dialog has been asked for, and has yet to open.
    pub awaits_dialog: bool,
    /// Whether a key that is held down was pressed for the board before.
    pub stops_repeats: bool,
}

pub enum KeyMeaning {
    /// The key is the game's, and so is kept from the browser, but it changes nothing.
    Nothing,
    Act(Action),
    /// With the action that the key has at other times.
    Resume(Option<Action>),
    Escape,
    Digit(u8),
}

impl KeyPress<'_> {
    /// `action_of` is given a key's code. With `None` the press is left to the browser.
    pub fn meaning(
        self,
        situation: Situation,
        action_of: impl Fn(&str) -> Option<Action>,
    ) -> Option<KeyMeaning> {
        // With Num Lock off, the keypad has arrows of its own.
        let is_keypad_arrow = arrow(self.typed).is_some() && action_of(self.code).is_none();
        let code = if is_keypad_arrow { self.typed } else { self.code };
        let is_space = code == "Space";
        let is_wanted_there = match self.focus {
            Focus::Board => false,
            Focus::Clicked => situation.awaits_dialog,
            Focus::Button => is_space || situation.awaits_dialog,
            Focus::Panel => is_space || arrow(code).is_some(),
        };
        if self.is_chord || is_wanted_there {
            return None;
        }
        let is_go_key = is_space || (code.ends_with("Enter") && self.focus == Focus::Board);
        Some(match action_of(code) {
            // Still claimed, or holding Space would scroll the page.
            Some(action) if self.is_repeat && (situation.stops_repeats || !action.repeats()) => {
                KeyMeaning::Nothing
            }
            action if is_go_key && situation.is_covered => KeyMeaning::Resume(action),
            Some(action) => KeyMeaning::Act(action),
            None if code == "Escape" => KeyMeaning::Escape,
            None => match code.strip_prefix("Digit").or(code.strip_prefix("Numpad"))?.as_bytes() {
                [digit @ b'0'..=b'9'] => KeyMeaning::Digit(digit - b'0'),
                _ => return None,
            },
        })
    }
}
