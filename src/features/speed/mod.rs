//! One switch for a speed-solver's usual settings, and for a session beside the board.

use crate::features::{
    prelude::*,
    settings::{self, Setting, SettingsIntent},
};

const USUAL_CHOICES: [(&str, &str); 3] =
    [("scheme", "fringe"), ("animation", "off"), ("hide_guide", "on")];
/// While the switch is on, it lists the choices that those have replaced.
const SETTING: &str = "before_speed";

pub const FEATURE: Feature = Feature {
    parse: |control| (control.name == "speed").then(|| Switch(control.value == "on").into()),
    show: |app, page| {
        if app.screens.dialog().is_some() {
            page.check("speed", if is_on(app) { "on" } else { "off" });
        }
    },
    import: |app, theirs| {
        if !is_on(app) {
            app.records.import_setting_list(SETTING, theirs, USUAL_CHOICES.len());
        }
        Vec::new()
    },
    ..Feature::EMPTY
};

struct Switch(bool);

impl Intent for Switch {
    fn handle(self: Box<Self>, app: &mut App) {
        match (is_on(app), self.0) {
            (false, true) => switch_on(app),
            (true, false) => switch_off(app),
            _ => {}
        }
    }

    fn wait(&self, app: &mut App) -> Option<Wait> {
        app.wait_for_records()
    }
}

fn is_on(app: &App) -> bool {
    app.records.setting(SETTING).is_some()
}

fn switch_on(app: &mut App) {
    let before = USUAL_CHOICES.map(|(name, _)| choice(app, name).into());
    app.records.put_setting_list(SETTING, &before);
    for (name, value) in USUAL_CHOICES {
        choose(app, name, value);
    }
    if app.records.session(app.player()).is_none() {
        app.records.start_session(app.player(), app.cx.now.date_ms);
    }
}

/// A choice that the player has changed since is theirs, and stays.
fn switch_off(app: &mut App) {
    for ((name, usual), before) in USUAL_CHOICES.into_iter().zip(app.records.setting_list(SETTING))
    {
        if choice(app, name) == usual {
            choose(app, name, &before);
        }
    }
    app.records.remove_setting(SETTING);
    app.records.end_session(app.player());
}

fn choice(app: &App, name: &str) -> &'static str {
    let mut all = settings::of(app).all().map(Setting::name_and_value);
    all.find(|it| it.0 == name).map_or("", |it| it.1)
}

fn choose(app: &mut App, name: &str, value: &str) {
    if let Some(setting) = Setting::parse(name, value) {
        app.send(SettingsIntent::Set(setting).into());
    }
}
