//! Which key does what. Keys go by position, so layouts, Caps Lock and input methods do not matter.

use crate::{board::arrow, features::prelude::*};

impl Action {
    /// Its name for players.
    pub fn phrase(self) -> Phrase {
        match self {
            Self::Up => Phrase::Up,
            Self::Down => Phrase::Down,
            Self::Left => Phrase::Left,
            Self::Right => Phrase::Right,
            Self::New => Phrase::NewGame,
            Self::Undo => Phrase::Undo,
            Self::Retry => Phrase::Retry,
            Self::Pause => Phrase::Pause,
            Self::Smaller => Phrase::Smaller,
            Self::Larger => Phrase::Larger,
            Self::ReadRow => Phrase::ReadRow,
            Self::Hint => Phrase::Hint,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoundKey {
    /// `KeyboardEvent.code`: where the key is.
    pub code: String,
    /// `KeyboardEvent.key`: what it typed on this player's keyboard.
    pub typed: String,
}

impl BoundKey {
    pub fn label(&self, words: &Catalogue) -> String {
        if let Some(index) = arrow(&self.code) {
            return ["↑", "↓", "←", "→"][index].into();
        }
        match self.typed.as_bytes() {
            b" " => words.say(Phrase::SpaceKey).into(),
            [_] if !self.code.starts_with("Numpad") => self.typed.to_ascii_uppercase(),
            _ => self.code.strip_prefix("Key").unwrap_or(&self.code).into(),
        }
    }

    /// Keys that dialogs, the browser or a screen reader need.
    pub(super) fn is_reserved(&self) -> bool {
        const RESERVED: [&str; 9] =
            ["Enter", "NumpadEnter", "Shift", "Control", "Alt", "Meta", "CapsLock", "Insert", "F"];
        self.code.is_empty() || RESERVED.iter().any(|start| self.code.starts_with(start))
    }
}

/// One key for each action, in the order of [`Action`].
pub struct Keymap(Vec<BoundKey>);

impl Default for Keymap {
    fn default() -> Self {
        let keys = Action::ALL.iter().map(|action| {
            let (code, typed) = action.default_key();
            BoundKey { code: code.into(), typed: typed.into() }
        });
        Self(keys.collect())
    }
}

impl Keymap {
    pub fn key(&self, action: Action) -> &BoundKey {
        &self.0[action.index()]
    }

    /// An action that this release lacks is passed over.
    pub(super) fn read(text: &str) -> Option<Self> {
        let fields = Envelope::open(text).ok()?;
        let names: String = fields.required(Tag::Name).ok()?;
        let keys: Vec<(String, String)> = fields.required(Tag::Keys).ok()?;
        let mut keymap = Self::default();
        for (name, (code, typed)) in names.split(' ').zip(keys) {
            if let Some(action) = Action::from_name(name) {
                keymap.bind(action, BoundKey { code, typed });
            }
        }
        Some(keymap)
    }

    pub(super) fn write(&self) -> String {
        let mut fields = Envelope::default();
        fields.put(Tag::Name, Action::NAMES.join(" ").as_str());
        fields
            .put(Tag::Keys, &self.0.iter().map(|key| (&key.code, &key.typed)).collect::<Vec<_>>());
        fields.seal()
    }

    /// The arrows move unless they have been bound to something else.
    pub fn action(&self, code: &str) -> Option<Action> {
        self.position(code).or(arrow(code)).map(|index| Action::ALL[index])
    }

    /// An action that had this key takes the other's in exchange, so that none is left without.
    pub(super) fn bind(&mut self, action: Action, key: BoundKey) {
        if let Some(holder) = self.position(&key.code) {
            self.0.swap(holder, action.index());
        }
        self.0[action.index()] = key;
    }

    fn position(&self, code: &str) -> Option<usize> {
        self.0.iter().position(|key| key.code == code)
    }
}
