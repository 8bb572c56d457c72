use super::{Page, Row, sharing};
use crate::{
    app::{Action, App, Dialog},
    named::Named,
    records::backup::Tally,
    text::Phrase,
};

/// Fills a dialog's fields as it opens. After that they are the player's.
pub fn prefill(app: &App, dialog: Dialog, page: &dyn Page) {
    match dialog {
        Dialog::Mode => {
            let size = app.size();
            page.field("width", &size.width().to_string());
            page.field("height", &size.height().to_string());
        }
        Dialog::Nickname => page.field("typed-nickname", &app.nickname),
        Dialog::Paste => page.field("pasted", ""),
        Dialog::Copy => page.field("to-copy", app.outbox.as_ref().map_or("", |sent| &sent.text)),
        Dialog::Settings | Dialog::Share | Dialog::Embed | Dialog::Backup => {}
    }
}

pub fn show(app: &App, page: &dyn Page) {
    sharing::show_preview(app, page, app.panel.dialog == Some(Dialog::Embed));
    let Some(dialog) = app.panel.dialog else { return };
    for (name, value) in app.settings.choices() {
        page.check(name, if name == "theme" { app.theme().name() } else { value });
    }
    match dialog {
        Dialog::Share => return sharing::show_share(app, page),
        Dialog::Embed => return sharing::show_embed(app, page),
        Dialog::Copy => return,
        Dialog::Settings => page.rows("settings-keys", &key_rows(app)),
        Dialog::Backup => page.text("tally", &tally(app).unwrap_or_default()),
        Dialog::Mode | Dialog::Nickname | Dialog::Paste => {}
    }
    let error = app.panel.error.as_ref().map(|error| error.message(app.language()));
    page.text(&format!("{}-error", dialog.name()), &error.unwrap_or_default());
}

fn tally(app: &App) -> Option<String> {
    let Tally { added, skipped, left_out } = app.panel.tally?;
    let phrase = if left_out > 0 { Phrase::PartlyImported } else { Phrase::Imported };
    Some(app.language().fill(phrase, &[&added, &skipped, &left_out]))
}

/// The cells are an action and its key.
pub fn key_rows(app: &App) -> Vec<Row> {
    let language = app.language();
    let row = |&action: &Action| {
        let is_current = app.panel.rebinding == Some(action);
        let name = language.say(action.phrase());
        let (key, label) = if is_current {
            let prompt = language.say(Phrase::PressKey);
            (prompt.into(), prompt.into())
        } else {
            let key = app.keymap.key(action).label(language);
            let label = language.fill(Phrase::ChangeKey, &[&name, &key]);
            (key, label)
        };
        Row { cells: vec![name.into(), key], is_current, value: action.name().into(), label }
    };
    Action::ALL.iter().map(row).collect()
}
