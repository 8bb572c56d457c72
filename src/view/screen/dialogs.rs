//! Hands the open dialog's view what it shows.

use crate::{
    app::{
        App,
        contests::Entrant,
        screens::{Batch, Form, Tab},
    },
    named::Named,
    text::Phrase,
    view::{
        Page, Writer, backups, chooser, contests, deletion, embedding, names, pictures, players,
        question, settings, sharing,
    },
};

/// Fills the open dialog's fields as it opens. After that they are the player's.
pub fn prefill(app: &App, page: &dyn Page) {
    match app.screens().form() {
        Some(Form::Mode(mode)) => {
            page.field("width", &mode.size.width().to_string());
            page.field("height", &mode.size.height().to_string());
        }
        Some(&Form::Nickname(id)) => {
            page.field("typed-nickname", app.scores().records.roster().name(id));
        }
        Some(Form::AddPlayer(suggestion)) => page.field("new-name", suggestion),
        Some(Form::Embed(_)) => embedding::prefill(&app.embedding(), page),
        Some(Form::Naming(_)) => {
            page.field("given-name", app.scores().records.roster().name(app.player()));
        }
        Some(Form::NewContest(_)) => page.field("typed-title", ""),
        Some(&Form::Entry(entrant)) => {
            page.field("entry-name", own_name(app, entrant).unwrap_or_default());
        }
        Some(Form::Paste(text)) => page.field("pasted", text),
        Some(Form::Chat) => page.field("chat", ""),
        Some(Form::PasteBackup(text)) => page.field("pasted-backup", text),
        Some(Form::Copy) => page.field("to-copy", app.outbox().text()),
        _ => {}
    }
}

pub fn show(app: &App, page: Writer) {
    embedding::show_snippet(app.snippet(), app.outbox(), page);
    page.attribute("game", "data-offered-url", app.offered_url().as_deref());
    page.flag("game", "data-offer-lasts", app.does_offer_outlast_reload());
    let Some(form) = app.screens().form() else { return };
    let records = app.scores().records;
    match *form {
        Form::Share => {
            let owner = app.photo().map(|_| app.pictures().photo_owner());
            return sharing::show_share(&app.shared(), owner, app.outbox(), page);
        }
        Form::SharePhoto => {
            let (shared, owner) = (app.shared(), app.pictures().photo_owner());
            let link = app.photo_to_send().and_then(|photo| shared.photo_link(photo));
            return sharing::show_photo(&shared, link.as_ref(), owner, app.outbox(), page);
        }
        Form::Embed(_) => {
            let size = app.shared().attempt.setup().mode().size;
            return embedding::show_choices(&app.embedding(), size, app.trail().levels(), page);
        }
        Form::Copy | Form::Peek => return,
        Form::Backup => {
            return backups::show(app.backups(), records, (app.player(), app.outbox()), page);
        }
        Form::Delete => return show_deletion(app, page),
        Form::Players => {
            return players::show_list(records, app.player(), app.undo_history(), page);
        }
        Form::Confirm(asked) => return question::show(asked, records, page),
        Form::Nickname(player) => {
            players::show_editor(records.roster(), player, app.player(), page);
        }
        Form::Settings(awaited) => settings::show(app.profile(), awaited, page),
        Form::Mode(mode) => {
            chooser::show(mode, app.games(), (records, app.trail().levels()), app.today(), page);
        }
        Form::Photo => pictures::show_photo(app.pictures(), records, page),
        Form::NewContest(draft) => contests::show_draft(draft, page),
        Form::Entry(entrant) => {
            let owner = own_name(app, entrant);
            app.shown_contest().inspect(|it| contests::show_rules(it, entrant, owner, page));
        }
        Form::Poster(poster) => {
            page.show("poster-gap", records.store().is_unreadable());
            app.shown_contest().inspect(|it| contests::show_poster(it, poster, app.outbox(), page));
            return;
        }
        Form::AddPlayer(_) | Form::Naming(_) | Form::Paste(_) | Form::Chat => {}
        Form::PasteBackup(_) => {
            let is_reading = app.backups().is_reading();
            page.say(
                "paste-backup-hint",
                if is_reading { Phrase::Importing } else { Phrase::PasteBackupHint },
            );
        }
    }
    let error = app.screens().error().map(|error| error.message(page.words));
    page.text(&format!("{}-error", form.dialog().name()), &error.unwrap_or_default());
}

/// The name that the entrant has typed for themselves, if they are the present player.
fn own_name(app: &App, entrant: Entrant) -> Option<&str> {
    let player = app.scores().records.roster().player(app.player())?;
    player.typed_name.as_deref().filter(|_| entrant == Entrant::Player)
}

fn show_deletion(app: &App, page: Writer) {
    let records = app.scores().records;
    let owner = (app.screens().tab() != Tab::Friends).then(|| records.roster().name(app.player()));
    deletion::show_scope(owner, &names::list(app.screens(), app.games().game(), page.words), page);
    page.show("delete-spares", app.screens().tab() == Tab::Stats);
    for &batch in Batch::ALL {
        deletion::show_batch(&app.selection(batch), records, page);
    }
}
