//! The settings on the first screen, and their dialog.

use super::{
    Profile,
    choices::Setting,
    profile::{SETTINGS_DIALOG, next_language},
    shown_theme, slide_ms,
};
use crate::features::prelude::*;

pub fn show(app: &App, page: Writer) {
    let (words, profile) = (page.words, app.get::<Profile>());
    page.attribute("game", "lang", Some(words.tag()));
    page.attribute("game", "data-title", Some(words.say(Phrase::PageTitle)));
    page.attribute("game", "data-theme", Some(shown_theme(app)));
    page.flag("game", "data-follows-lang", profile.asked_language.is_some());
    page.flag("game", "data-still", slide_ms(app) <= 0.0);
    page.flag("game", "data-no-guide", profile.settings.hide_guide().is_on());
    let has_sound = profile.settings.sound().is_on();
    page.pressed("sound", has_sound);
    page.attribute("sound", "value", Some(if has_sound { "off" } else { "on" }));
    if let Some(next) = next_language(app) {
        page.text("switch-language", &next.short_name);
        page.label("switch-language", &next.invitation);
        page.text("settings-language", &next.invitation);
        page.attribute("settings-language", "lang", Some(&next.tag));
    }
    page.fill(
        "board-hint",
        Phrase::BoardHint,
        &[&profile.keymap.key(Action::ReadRow).label(words)],
    );
    if app.screens.dialog() == Some(SETTINGS_DIALOG) {
        for (name, value) in profile.settings.all().map(Setting::name_and_value) {
            page.check(name, value);
        }
        page.check("theme", profile.asked_theme.unwrap_or(profile.settings.theme()).name());
        show_keys("settings-keys", app, page);
    }
}

/// The cells are an action and its key.
pub fn show_keys(id: &str, app: &App, page: Writer) {
    let (words, Profile { keymap, awaited_key, .. }) = (page.words, app.get());
    let row = |&action: &Action| {
        let is_current = *awaited_key == Some(action);
        let name = words.say(action.phrase());
        let (key, label) = if is_current {
            let prompt = words.say(Phrase::PressKey);
            (prompt.into(), prompt.into())
        } else {
            let key = keymap.key(action).label(words);
            let label = words.fill(Phrase::ChangeKey, &[&name, &key]);
            (key, label)
        };
        Row { cells: vec![name.into(), key], is_current, value: action.name().into(), label }
    };
    page.rows(id, &Action::ALL.iter().map(row).collect::<Vec<_>>());
}
