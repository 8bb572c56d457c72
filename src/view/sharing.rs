//! The dialogs that share and embed a game.

use super::Page;
use crate::{
    app::{App, Parcel},
    named::Named,
    play::Status,
    text::Phrase,
};

pub fn show_share(app: &App, page: &dyn Page) {
    let (game, nickname) = app.shared_game();
    let (is_solved, is_hosted) = (game.status() == Status::Solved, app.board_url().is_some());
    let is_own = app.review.as_ref().is_none_or(|review| review.friend.is_none());
    page.show("sender", is_solved && is_own);
    page.text("sender-name", nickname);
    page.show("copy-link", is_hosted);
    page.show("to-embed", is_hosted);
    page.show("copy-moves", game.moves() > 0);
    page.show("too-long", is_solved && is_hosted && app.challenge_url().is_none());

    let invitation = if is_solved { Phrase::ChallengeFriend } else { Phrase::ShareBoard };
    for (parcel, label) in [
        (Parcel::Invitation, invitation),
        (Parcel::Link, Phrase::CopyLink),
        (Parcel::Board, Phrase::CopyBoard),
        (Parcel::Moves, Phrase::CopyMoves),
    ] {
        show_receipt(app, page, parcel, label);
    }
}

pub fn show_embed(app: &App, page: &dyn Page) {
    let snippets = app.snippets();
    page.press("embed", app.panel.embedded.name());
    page.field("frame-snippet", &snippets.frame);
    page.field("element-snippet", &snippets.element);
    for parcel in [Parcel::Frame, Parcel::Element] {
        show_receipt(app, page, parcel, Phrase::Copy);
    }
}

/// The preview is a whole game, so it lives only while it is seen.
pub fn show_preview(app: &App, page: &dyn Page, is_open: bool) {
    page.frame("preview", is_open.then(|| app.snippets().frame_url).as_deref());
}

/// A button says for itself that its text was copied.
pub fn show_receipt(app: &App, page: &dyn Page, parcel: Parcel, label: Phrase) {
    let is_copied =
        app.outbox.as_ref().is_some_and(|outbox| outbox.parcel == parcel && outbox.is_copied);
    page.text(parcel.name(), app.language().say(if is_copied { Phrase::Copied } else { label }));
}
