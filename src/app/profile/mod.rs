//! How the game looks and is worked on this device: settings, keys and language.

mod keymap;
mod settings;

pub use keymap::{Key, Keymap};
use settings::MODE_NAMES;
pub use settings::{Animation, KeysMove, Setting, Settings, Toggle};

use super::{Attributes, Effect, context::Context, screens::FormError};
pub use crate::board::{Action, Scheme, Theme};
use crate::{
    board::{SLIDE_MS, ThemeWishes},
    play::Mode,
    records::{RecordStore, backup::Backup},
};

const LANGUAGE: &str = "language";
const KEYS: &str = "keys";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProfileIntent {
    Set(Setting),
    /// To the next language that the game has.
    SwitchLanguage,
    /// Give the player a made-up name.
    RollName,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KeysIntent {
    /// Wait for a key for this action, or stop waiting.
    Await(Option<Action>),
    Bind(Key),
    Reset,
}

/// The device's own preferences, and how the browser shows the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct System {
    pub prefers_dark: bool,
    pub prefers_reduced_motion: bool,
    /// By a pinch.
    pub is_page_zoomed: bool,
}

/// As much of a language as is needed to offer it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Language {
    pub tag: String,
    /// For a button, such as `EN`.
    pub short_name: String,
    /// Such as `Switch to English`.
    pub invitation: String,
}

/// A file of `www/languages`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LanguageFile {
    pub tag: String,
    pub text: String,
}

/// What the store holds.
#[derive(Default)]
struct Choices {
    settings: Settings,
    keymap: Keymap,
    usual_mode: Mode,
    language: Option<String>,
}

pub struct Profile {
    choices: Choices,
    system: System,
    /// The one that suits the browser comes first.
    languages: Vec<Language>,
    /// The attributes stand in for these two settings, until the player changes them.
    asked_theme: Option<Theme>,
    asked_language: Option<String>,
}

impl Profile {
    pub(super) fn open(system: System, languages: Vec<Language>, records: &RecordStore) -> Self {
        let choices = Choices::default();
        let mut profile =
            Self { choices, system, languages, asked_theme: None, asked_language: None };
        profile.reload(records);
        profile
    }

    pub fn settings(&self) -> &Settings {
        &self.choices.settings
    }

    pub fn keymap(&self) -> &Keymap {
        &self.choices.keymap
    }

    /// The mode that was last played, which the next visit deals.
    pub fn usual_mode(&self) -> Mode {
        self.choices.usual_mode
    }

    /// The `theme` attribute, else the player's choice.
    pub fn theme(&self) -> Theme {
        self.asked_theme.unwrap_or(self.settings().theme())
    }

    /// `dark` or `light`.
    pub fn shown_theme(&self, host: &Attributes) -> &'static str {
        let wishes = ThemeWishes {
            paper: host.paper_theme,
            asked: self.asked_theme,
            page: host.page_theme,
            chosen: self.settings().theme(),
            prefers_dark: self.system.prefers_dark,
        };
        wishes.settle(host.is_compact)
    }

    pub(super) fn is_page_zoomed(&self) -> bool {
        self.system.is_page_zoomed
    }

    /// How long a slide takes to draw. At 0 nothing is animated.
    pub fn slide_ms(&self) -> f64 {
        match self.settings().animation() {
            Animation::System if !self.system.prefers_reduced_motion => SLIDE_MS,
            Animation::Slow => 220.0,
            Animation::Fast => 55.0,
            Animation::System | Animation::Off => 0.0,
        }
    }

    /// The most tiles that may slide at once.
    pub(super) fn reach(&self) -> u8 {
        if self.settings().classic().is_on() { 1 } else { u8::MAX }
    }

    /// The tag of the `lang` attribute's language, else the player's choice, else the browser's.
    pub(super) fn wanted_language(&self) -> Option<&str> {
        let chosen = self.asked_language.as_ref().or(self.choices.language.as_ref());
        chosen.or(self.languages.first().map(|language| &language.tag)).map(String::as_str)
    }

    /// Whether the `lang` attribute is what decides the language.
    pub fn follows_lang_attribute(&self) -> bool {
        self.asked_language.is_some()
    }

    pub fn language_after(&self, tag: &str) -> Option<&Language> {
        let mut rest = self.languages.iter().skip_while(|language| language.tag != tag);
        rest.nth(1).or(self.languages.first())
    }

    pub(super) fn configure(&mut self, old: &Attributes, new: &Attributes) {
        if new.language != old.language {
            self.asked_language.clone_from(&new.language);
        }
        if new.theme != old.theme {
            self.asked_theme = new.theme;
        }
    }

    pub(super) fn set_system(&mut self, system: System) {
        self.system = system;
    }

    pub(super) fn set(&mut self, setting: Setting, records: &mut RecordStore) {
        self.asked_theme.take_if(|_| setting.is_theme());
        self.choices.settings.set(setting);
        let (name, value) = setting.name_and_value();
        records.put_setting(name, value);
    }

    pub(super) fn switch_language(&mut self, shown: &str, records: &mut RecordStore) {
        if let Some(next) = self.language_after(shown).map(|language| language.tag.clone()) {
            records.put_setting(LANGUAGE, &next);
            (self.choices.language, self.asked_language) = (Some(next), None);
        }
    }

    pub(super) fn remember_mode(&mut self, mode: Mode, records: &mut RecordStore) {
        if std::mem::replace(&mut self.choices.usual_mode, mode) != mode {
            for (name, value) in MODE_NAMES.iter().zip(settings::write_mode(mode)) {
                records.put_setting(name, &value);
            }
        }
    }

    /// `awaited` is the action that the next key is for.
    pub(super) fn handle_keys(
        &mut self,
        intent: KeysIntent,
        awaited: &mut Option<Action>,
        records: &mut RecordStore,
        cx: &mut Context,
    ) -> Result<(), FormError> {
        match (intent, *awaited) {
            (KeysIntent::Await(action), _) => *awaited = action,
            (KeysIntent::Bind(key), _) if key.is_reserved() => {
                return Err(FormError::KeyReserved);
            }
            (KeysIntent::Bind(key), Some(action)) => {
                *awaited = None;
                let words = &cx.words;
                let said = format!("{}: {}", words.say(action.phrase()), key.label(words));
                cx.emit(Effect::Announce(said));
                self.bind(Some((action, key)), records);
            }
            (KeysIntent::Bind(_), None) => {}
            (KeysIntent::Reset, _) => {
                *awaited = None;
                self.bind(None, records);
            }
        }
        Ok(())
    }

    /// Binds one key, or with `None` goes back to the default keys.
    fn bind(&mut self, binding: Option<(Action, Key)>, records: &mut RecordStore) {
        match binding {
            Some((action, key)) => self.choices.keymap.bind(action, key),
            None => self.choices.keymap = Keymap::default(),
        }
        records.put_setting(KEYS, &self.keymap().write());
    }

    /// A value that cannot be read is passed over, and stays in the store.
    pub(super) fn reload(&mut self, records: &RecordStore) {
        self.choices = Choices::default();
        for name in setting_names() {
            if let Some(value) = records.setting(name) {
                self.choices.read(name, &value, &self.languages);
            }
        }
    }

    /// Takes a backup's settings, but for those that were chosen here. Returns whether any of those differs.
    pub(super) fn import(&mut self, backup: &Backup, records: &mut RecordStore) -> bool {
        let mut has_others = false;
        for name in setting_names() {
            match (records.setting(name), backup.setting(name)) {
                (None, Some(value))
                    if self.choices.read(name, &value, &self.languages).is_some() =>
                {
                    records.put_setting(name, &value);
                }
                // The mode that was last played is no choice that anyone would miss.
                (Some(own), Some(value)) => {
                    has_others |= own != value && !MODE_NAMES.contains(&name);
                }
                _ => {}
            }
        }
        has_others
    }
}

impl Choices {
    fn read(&mut self, name: &str, value: &str, languages: &[Language]) -> Option<()> {
        match name {
            KEYS => self.keymap = Keymap::read(value)?,
            LANGUAGE => {
                self.language = Some(languages.iter().find(|it| it.tag == value)?.tag.clone());
            }
            _ => match Setting::parse(name, value) {
                Some(setting) => self.settings.set(setting),
                None => settings::read_mode_part(&mut self.usual_mode, name, value)?,
            },
        }
        Some(())
    }
}

fn setting_names() -> Vec<&'static str> {
    [settings::NAMES, &MODE_NAMES, &[LANGUAGE, KEYS]].concat()
}
