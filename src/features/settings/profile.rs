//! The player's choices as they are stored, and the attributes that overrule them.

use super::{
    choices::{self, Animation, Setting, Settings},
    keymap::Keymap,
};
use crate::{
    board::{SLIDE_MS, Theme, ThemeWishes},
    features::prelude::*,
    game::MODE_SETTINGS,
    shell::Language,
};

pub const LANGUAGE_SETTING: &str = "language";
pub const KEYS_SETTING: &str = "keys";
pub const SETTINGS_DIALOG: Dialog = "settings-dialog";

#[derive(Default)]
pub struct Profile {
    pub(super) settings: Settings,
    pub keymap: Keymap,
    pub(super) language: Option<String>,
    /// The attributes stand in for these two settings, until the player changes them.
    pub(super) asked_theme: Option<Theme>,
    pub(super) asked_language: Option<String>,
    /// The tag of the language that is being downloaded.
    pub awaited_language: Option<String>,
    /// The action that the next key press in the dialog is bound to.
    pub(super) awaited_key: Option<Action>,
}

impl Profile {
    /// A value that cannot be read is passed over, and stays in the store.
    pub(super) fn reload(&mut self, records: &RecordStore, languages: &[Language]) {
        (self.settings, self.keymap, self.language) = Default::default();
        for name in setting_names() {
            records.setting(name).and_then(|value| self.read(name, &value, languages));
        }
    }

    fn read(&mut self, name: &str, value: &str, languages: &[Language]) -> Option<()> {
        match name {
            KEYS_SETTING => self.keymap = Keymap::read(value)?,
            LANGUAGE_SETTING => {
                self.language = Some(languages.iter().find(|it| it.tag == value)?.tag.clone());
            }
            _ => self.settings.set(Setting::parse(name, value)?),
        }
        Some(())
    }
}

pub fn of(app: &App) -> &Settings {
    &app.get::<Profile>().settings
}

pub fn awaits_key(app: &App) -> bool {
    app.screens.dialog() == Some(SETTINGS_DIALOG) && app.get::<Profile>().awaited_key.is_some()
}

/// `dark` or `light`.
pub fn shown_theme(app: &App) -> &'static str {
    let (profile, host) = (app.get::<Profile>(), &app.host.attributes);
    let wishes = ThemeWishes {
        paper: host.paper_theme,
        asked: profile.asked_theme,
        page: host.page_theme,
        chosen: profile.settings.theme(),
        prefers_dark: app.system.prefers_dark,
    };
    wishes.settle(host.is_compact)
}

/// How long a slide takes to draw. At 0 nothing is animated.
pub fn slide_ms(app: &App) -> f64 {
    match of(app).animation() {
        Animation::System if !app.system.prefers_reduced_motion => SLIDE_MS,
        Animation::Slow => 220.0,
        Animation::Fast => 55.0,
        Animation::System | Animation::Off => 0.0,
    }
}

/// The tag of the `lang` attribute's language, else the player's choice, else the browser's.
pub fn wanted_language(app: &App) -> Option<String> {
    let profile = app.get::<Profile>();
    let chosen = profile.asked_language.as_ref().or(profile.language.as_ref());
    chosen.or(app.languages.first().map(|language| &language.tag)).cloned()
}

/// The one after the language on show.
pub fn next_language(app: &App) -> Option<&Language> {
    let mut rest = app.languages.iter().skip_while(|language| language.tag != app.words().tag());
    rest.nth(1).or(app.languages.first())
}

/// Downloads the language that is wanted, unless it is on show or on its way.
pub fn fetch_language(app: &mut App) {
    let Some(tag) = wanted_language(app) else { return };
    let awaited = &mut app.states.get_mut::<Profile>().awaited_language;
    if tag == app.cx.words.tag() {
        *awaited = None;
    } else if awaited.replace(tag.clone()).as_ref() != Some(&tag) {
        app.cx.emit(Effect::LoadLanguage(tag));
        app.announce_wait(true);
    }
}

/// Takes a backup's settings, but for those that were chosen here.
pub fn import(app: &mut App, theirs: &RecordStore) -> Vec<Message> {
    let (profile, mut has_others) = (app.states.get_mut::<Profile>(), false);
    for name in setting_names().chain(MODE_SETTINGS) {
        // The mode that was last played is no choice that anyone would miss.
        let is_mode = MODE_SETTINGS.contains(&name);
        match (app.records.setting(name), theirs.setting(name)) {
            (None, Some(value))
                if is_mode || profile.read(name, &value, &app.languages).is_some() =>
            {
                app.records.put_setting(name, &value);
            }
            (Some(own), Some(value)) => has_others |= own != value && !is_mode,
            _ => {}
        }
    }
    app.records.import_newcomer_mark(theirs);
    app.later(fetch_language);
    Vec::from_iter(has_others.then(|| Phrase::OwnSettingsKept.into()))
}

fn setting_names() -> impl Iterator<Item = &'static str> {
    choices::NAMES.iter().copied().chain([LANGUAGE_SETTING, KEYS_SETTING])
}
