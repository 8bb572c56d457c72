use super::{
    BoundKey, Profile,
    choices::Setting,
    profile::{
        KEYS_SETTING, LANGUAGE_SETTING, SETTINGS_DIALOG, fetch_language, next_language,
        wanted_language,
    },
};
use crate::{attributes::Attributes, features::prelude::*};

#[derive(Debug)]
pub enum SettingsIntent {
    Set(Setting),
    /// To the next language that the game has.
    SwitchLanguage,
    /// The download of the language with this tag has ended, with its text unless it failed.
    LanguageArrived(String, Option<String>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KeysIntent {
    /// Wait for a key for this action, or stop waiting.
    Await(Option<Action>),
    Bind(BoundKey),
    Reset,
}

pub fn parse(control: Control) -> Option<AnyIntent> {
    Some(match (control.name, control.value) {
        ("open", SETTINGS_DIALOG) => ScreenIntent::Open(SETTINGS_DIALOG).into(),
        ("switch-language", _) => SettingsIntent::SwitchLanguage.into(),
        ("rebind", _) => KeysIntent::Await(control.choice()).into(),
        ("reset-keys", _) => KeysIntent::Reset.into(),
        (name, value) => SettingsIntent::Set(Setting::parse(name, value)?).into(),
    })
}

impl Intent for SettingsIntent {
    fn handle(self: Box<Self>, app: &mut App) {
        match *self {
            Self::Set(setting) => {
                let (profile, (name, value)) = (app.get_mut::<Profile>(), setting.name_and_value());
                profile.asked_theme.take_if(|_| setting.is_theme());
                profile.settings.set(setting);
                app.records.put_setting(name, value);
            }
            Self::SwitchLanguage => {
                let Some(next) = next_language(app).map(|it| it.tag.clone()) else { return };
                app.records.put_setting(LANGUAGE_SETTING, &next);
                let profile = app.get_mut::<Profile>();
                (profile.language, profile.asked_language) = (Some(next), None);
                fetch_language(app);
            }
            Self::LanguageArrived(tag, text) => {
                if app.get_mut::<Profile>().awaited_language.take_if(|it| *it == tag).is_some() {
                    app.announce_wait(false);
                    let Some(text) = text else { return app.report_load_failure(None) };
                    app.cx.words.switch(&tag, &text);
                    app.remove_notice(Phrase::LoadFailed);
                }
            }
        }
    }

    fn weight(&self) -> Weight {
        Weight::Minor
    }
}

impl Intent for KeysIntent {
    fn handle(self: Box<Self>, app: &mut App) {
        if app.screens.dialog() != Some(SETTINGS_DIALOG) {
            return;
        }
        app.screens.clear_error();
        let profile = app.states.get_mut::<Profile>();
        match *self {
            Self::Await(action) => return profile.awaited_key = action,
            Self::Bind(key) if key.is_reserved() => return app.screens.refuse(Phrase::KeyReserved),
            Self::Bind(key) => {
                let (Some(action), words) = (profile.awaited_key.take(), &app.cx.words) else {
                    return;
                };
                let said = format!("{}: {}", words.say(action.phrase()), key.label(words));
                app.cx.emit(Effect::Announce(said));
                profile.keymap.bind(action, key);
            }
            Self::Reset => (profile.keymap, profile.awaited_key) = Default::default(),
        }
        app.records.put_setting(KEYS_SETTING, &profile.keymap.write());
    }
}

pub fn on_event(app: &mut App, event: Event) {
    match event {
        Event::Opened(_) => {
            reload(app);
            apply_attributes(app, &Attributes::default());
            app.later(fetch_language);
        }
        Event::Configured(old) => apply_attributes(app, old),
        Event::SettingsChanged(_) => {
            let before = wanted_language(app);
            reload(app);
            if wanted_language(app) != before {
                fetch_language(app);
            }
        }
        Event::TryAgain => fetch_language(app),
        Event::DialogsChanged => app.get_mut::<Profile>().awaited_key = None,
        _ => {}
    }
}

fn reload(app: &mut App) {
    app.states.get_mut::<Profile>().reload(&app.records, &app.languages);
}

fn apply_attributes(app: &mut App, old: &Attributes) {
    let (profile, new) = (app.states.get_mut::<Profile>(), &app.host.attributes);
    if new.theme != old.theme {
        profile.asked_theme = new.theme;
    }
    if new.language != old.language {
        profile.asked_language.clone_from(&new.language);
        app.later(fetch_language);
    }
}
