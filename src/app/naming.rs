//! The player's nickname.

use super::{App, Effect, Problem};
use crate::{
    records::{codec, key, nickname},
    text::Language,
};

pub(super) const SETTING: &str = "nickname";

impl App {
    pub(super) fn load_nickname(&mut self) {
        if let Some(stored) = self.vault.store().get(&key::setting(SETTING)) {
            // A value that cannot be read stays in place until the player chooses a name.
            self.nickname = codec::decode(&stored).unwrap_or_else(|| self.invent_nickname());
        } else {
            let name = self.invent_nickname();
            self.keep_nickname(name);
        }
    }

    /// Takes up a name that another tab stored under `changed`, and returns whether there was one.
    pub(super) fn notice_nickname(&mut self, changed: &str) -> bool {
        if changed == key::setting(SETTING)
            && let Some(stored) = self.vault.store().get(changed)
            && let Some(name) = codec::decode(&stored)
        {
            self.nickname = name;
            return true;
        }
        false
    }

    pub(super) fn another_nickname(&mut self) {
        let name = self.invent_nickname();
        self.emit(Effect::Announce(name.clone()));
        self.keep_nickname(name);
    }

    pub(super) fn rename(&mut self, typed: &str) {
        match nickname::tidy(typed, self.count_characters) {
            Ok(name) => {
                self.keep_nickname(name);
                self.close_dialog();
            }
            Err(error) => self.refuse(Problem::Nickname(error)),
        }
    }

    fn invent_nickname(&mut self) -> String {
        let vocabulary = match self.language() {
            Language::English => &nickname::ENGLISH,
            Language::Chinese => &nickname::CHINESE,
        };
        loop {
            let name = vocabulary.generate(&mut self.dice);
            if name != self.nickname {
                return name;
            }
        }
    }

    pub(super) fn keep_nickname(&mut self, name: String) {
        self.store_setting(SETTING, &codec::encode(&name));
        self.nickname = name;
    }
}
