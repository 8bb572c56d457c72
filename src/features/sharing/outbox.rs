//! What was last sent, and the dialogs that sending may need.

use super::{Colours, Letter, Pen};
use crate::features::{
    pictures::{Enclosure, Pictures},
    players,
    prelude::*,
};

pub const SHARE_DIALOG: Dialog = "share-dialog";
pub const SHARE_PHOTO_DIALOG: Dialog = "share-photo-dialog";
/// A newcomer's name, before their first result is sent.
pub const NAMING_DIALOG: Dialog = "naming-dialog";
/// Text to select, where nothing else can copy it.
pub const COPY_DIALOG: Dialog = "copy-dialog";

named_enum! {
    /// What the share dialogs send, named by its button's id.
    ShareKind {
        Invitation = "send-invitation",
        /// This and the next are the only ones that hold a photo.
        PhotoInvitation = "send-photo-invitation",
        PhotoLink = "copy-photo-link",
        Letter = "send-letter",
        WholeLetter = "copy-whole-letter",
        Link = "copy-link",
        Board = "copy-board",
        Moves = "copy-moves",
        SlidySim = "copy-slidysim",
    }
}

named_enum! {
    /// How a message leaves, named as its button is.
    Route {
        /// By the system's share sheet, or by the clipboard where there is none.
        Send = "send",
        Copy = "copy",
    }
}

/// A dialog that shows a picture to be sent.
pub struct CardDialog {
    pub id: Dialog,
    pub draw: fn(&App, Colours, &mut dyn Pen),
    /// The link that it is there to send. That never has a photo, as the browser's history would keep it.
    pub url: fn(&App) -> Option<String>,
    /// Whether a reload should open that link.
    pub outlasts_reload: bool,
}

#[derive(Default)]
pub struct Outbox {
    /// The id of the button that sent the text.
    button: &'static str,
    route: Route,
    pub text: String,
    pub(super) is_copied: bool,
    /// The one that its dialog shows.
    pub(super) letter: Letter,
    /// Whether the share dialog's rarer buttons are in sight.
    pub(super) is_unfolded: bool,
    /// The card dialogs that have been opened so far, among which `open_card` looks.
    cards: Vec<&'static CardDialog>,
    /// What to do once the player has given their name.
    pub(super) after_naming: Option<fn(&mut App)>,
}

impl Outbox {
    pub fn has_copied(&self, button: &str) -> bool {
        self.is_copied && self.button == button
    }
}

/// `button` is the id of the button that will say if the text was copied.
pub fn deliver(app: &mut App, button: &'static str, route: Route, mut delivery: Delivery) {
    let outbox = app.get_mut::<Outbox>();
    (outbox.button, outbox.text, outbox.is_copied) = (button, delivery.whole(), false);
    outbox.route = route;
    delivery.is_message &= route == Route::Send;
    app.cx.emit(Effect::Deliver(delivery));
}

/// For when the button that says "Copied!" is no longer about the same text.
pub fn clear_copied(app: &mut App) {
    app.get_mut::<Outbox>().is_copied = false;
}

/// A button says for itself that its text was copied.
pub fn show_copied(app: &App, button: &str, label: Phrase, page: Writer) {
    page.say(button, if app.get::<Outbox>().has_copied(button) { Phrase::Copied } else { label });
}

/// For a Send button and the Copy beside it, whose id has `-copy` after the other's.
pub fn show_sending(app: &App, button: &str, label: Phrase, page: Writer) {
    let outbox = app.get::<Outbox>();
    let labels = [
        (button.into(), Route::Send, label),
        (format!("{button}-copy"), Route::Copy, Phrase::Copy),
    ];
    for (id, route, label) in labels {
        let is_copied = outbox.has_copied(button) && outbox.route == route;
        page.say(&id, if is_copied { Phrase::Copied } else { label });
    }
}

/// Asks a player with a made-up name for their own first, as it is about to be sent.
pub fn with_name(app: &mut App, send: fn(&mut App)) {
    if players::has_made_up_name(app, app.player()) {
        app.get_mut::<Outbox>().after_naming = Some(send);
        app.open_dialog(NAMING_DIALOG);
    } else {
        send(app);
    }
}

pub fn show_card(app: &mut App, card: &'static CardDialog) {
    let cards = &mut app.get_mut::<Outbox>().cards;
    cards.retain(|other| other.id != card.id);
    cards.push(card);
    app.open_dialog(card.id);
}

/// The open dialog, if it has a card.
pub fn open_card(app: &App) -> Option<&'static CardDialog> {
    app.get::<Outbox>().cards.iter().copied().find(|card| app.screens.dialog() == Some(card.id))
}

/// The built-in picture on the board. Any link to the game names it.
pub fn scene_on_board(app: &App) -> Option<Enclosure<'_>> {
    app.get::<Pictures>().enclosure().filter(|it| !it.is_photo())
}

/// The photo on the board, which the player may choose to send. A reviewed game had no part in it.
pub fn photo_on_board(app: &App) -> Option<Enclosure<'_>> {
    app.get::<Pictures>().enclosure().filter(|it| it.is_photo() && !app.screens.has_overlay)
}

/// A photo goes into a link or onto a card only while the dialog that is named for that is open.
pub fn photo_to_send(app: &App) -> Option<Enclosure<'_>> {
    photo_on_board(app).filter(|_| app.screens.dialog() == Some(SHARE_PHOTO_DIALOG))
}
