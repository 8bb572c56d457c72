//! What the player can send or copy, and how that went.

mod embedding;
mod shared;
mod snippets;

pub use embedding::{COLOUR_NAMES, Embedding, Kind, Subject};
pub use shared::{Enclosure, Shared, SharedLink};
pub use snippets::Snippet;

use super::{Effect, context::Context};
use crate::{named::named_enum, text::Phrase};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ShareIntent {
    /// The Embed dialog's fields have changed.
    Embed(Box<Embedding>),
    Send(Parcel),
    /// What was sent is on the clipboard.
    Copied,
    /// The [`Packer`](super::Packer)'s reply.
    Packed(Vec<u8>),
}

named_enum! {
    /// Named by its button's id in the markup.
    Parcel {
        Invitation = "send-invitation",
        /// This and the next are the only parcels that hold a photo.
        PhotoInvitation = "send-photo-invitation",
        PhotoLink = "copy-photo-link",
        Daily = "send-daily",
        /// The invitation to the contest on show.
        Contest = "send-contest",
        /// The entry on the board.
        Entry = "send-entry",
        /// The player's entry to the contest on show.
        ShownEntry = "send-shown-entry",
        Standings = "send-standings",
        Spreadsheet = "copy-standings",
        Link = "copy-link",
        Board = "copy-board",
        Moves = "copy-moves",
        SlidySim = "copy-slidysim",
        Snippet = "copy-snippet",
        Backup = "copy-backup",
    }
}

/// Text on its way out of the game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Delivery {
    pub text: String,
    pub url: Option<String>,
    /// Whether to try the system's share sheet before the clipboard.
    pub is_message: bool,
}

impl Delivery {
    pub(super) fn plain(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    pub(in crate::app) fn message(text: String, url: Option<String>) -> Self {
        Self { text, url, is_message: true }
    }

    /// As it goes on the clipboard.
    pub fn whole(&self) -> String {
        self.url.as_ref().map_or_else(|| self.text.clone(), |url| format!("{}\n{url}", self.text))
    }
}

/// The latest parcel that was sent, and the makings of the next snippet.
#[derive(Default)]
pub struct Outbox {
    /// `None` until the blogger changes something. It outlasts the dialog.
    embedding: Option<Box<Embedding>>,
    parcel: Parcel,
    text: String,
    is_copied: bool,
}

impl Outbox {
    /// For selecting by hand, where nothing else can copy it.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn has_copied(&self, parcel: Parcel) -> bool {
        self.is_copied && self.parcel == parcel
    }

    /// As [`Self::has_copied`], for a parcel whose text can change while its button is in sight.
    pub fn has_copied_text(&self, text: &str) -> bool {
        self.is_copied && self.text == text
    }

    pub(super) fn embedding(&self) -> Option<&Embedding> {
        self.embedding.as_deref()
    }

    pub(super) fn set_embedding(&mut self, embedding: Box<Embedding>) {
        self.embedding = Some(embedding);
    }

    pub(super) fn send(&mut self, parcel: Parcel, delivery: Delivery, cx: &mut Context) {
        (self.parcel, self.text, self.is_copied) = (parcel, delivery.whole(), false);
        cx.emit(Effect::Deliver(delivery));
    }

    pub(super) fn confirm_copy(&mut self, cx: &mut Context) {
        self.is_copied = true;
        cx.announce(Phrase::Copied, &[]);
    }

    /// For when the button that says "Copied!" has left the screen.
    pub(super) fn clear_copied(&mut self) {
        self.is_copied = false;
    }
}
