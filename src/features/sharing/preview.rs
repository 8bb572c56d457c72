//! The dialog that shows a letter before it goes.

use super::{Letter, Outbox, Route, deliver, outbox::ShareKind, show_copied, show_sending};
use crate::features::prelude::*;

pub const LETTER_DIALOG: Dialog = "letter-dialog";

/// Nothing is left out unless the player has been told, so a shortened letter is shown first.
pub fn post(app: &mut App, button: &'static str, route: Route, letter: Letter) {
    if letter.too_long.is_some() {
        preview(app, letter);
    } else {
        deliver(app, button, route, letter.message);
    }
}

pub fn preview(app: &mut App, letter: Letter) {
    app.get_mut::<Outbox>().letter = letter;
    app.open_dialog(LETTER_DIALOG);
}

pub fn show(app: &App, page: Writer) {
    let Letter { message, too_long } = &app.get::<Outbox>().letter;
    page.text("letter-text", &message.text);
    page.text("letter-link", message.url.as_deref().unwrap_or_default());
    page.text("letter-note", too_long.as_ref().map_or("", |(_, lack)| page.words.say(*lack)));
    page.show(ShareKind::WholeLetter.name(), too_long.is_some());
    show_sending(app, ShareKind::Letter.name(), Phrase::SendThis, page);
    show_copied(app, ShareKind::WholeLetter.name(), Phrase::CopyWhole, page);
}
