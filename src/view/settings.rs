//! The settings dialog and its list of keys.

use super::{Row, Writer};
use crate::{
    app::profile::{Action, Keymap, Profile, Setting},
    named::Named,
    text::Phrase,
};

/// `awaited` is the action that the next key press is bound to.
pub fn show(profile: &Profile, awaited: Option<Action>, page: Writer) {
    for (name, value) in profile.settings().all().map(Setting::name_and_value) {
        page.check(name, value);
    }
    // An attribute may stand in for the stored theme.
    page.check("theme", profile.theme().name());
    if let Some(next) = profile.language_after(page.words.tag()) {
        page.text("settings-language", &next.invitation);
        page.attribute("settings-language", "lang", Some(&next.tag));
    }
    show_keys("settings-keys", profile.keymap(), awaited, page);
}

/// The cells are an action and its key.
pub fn show_keys(id: &str, keymap: &Keymap, awaited: Option<Action>, page: Writer) {
    let words = page.words;
    let row = |&action: &Action| {
        let is_current = awaited == Some(action);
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
