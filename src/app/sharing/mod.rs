//! What the player can send or copy, and how that went.

mod shared;
mod snippets;

pub use shared::{Enclosure, Shared};
pub use snippets::{Embedded, Snippets};

use super::{Effect, context::Context};
use crate::{named::named_enum, text::Phrase};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ShareIntent {
    /// Choose what the snippets pin.
    Embed(Embedded),
    /// Choose whether links and the card hold the photo that is on the board.
    IncludePhoto(bool),
    Send(Parcel),
    /// What was sent is on the clipboard.
    Copied,
}

named_enum! {
    /// Named by its button's id in the markup.
    Parcel {
        Invitation = "send-invitation",
        Daily = "send-daily",
        Link = "copy-link",
        Board = "copy-board",
        Moves = "copy-moves",
        Frame = "copy-frame",
        Element = "copy-element",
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

    /// As it goes on the clipboard.
    pub fn whole(&self) -> String {
        self.url.as_ref().map_or_else(|| self.text.clone(), |url| format!("{}\n{url}", self.text))
    }
}

/// The latest parcel that was sent.
#[derive(Default)]
pub struct Outbox {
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

    pub(super) fn send(&mut self, parcel: Parcel, delivery: Delivery, cx: &mut Context) {
        *self = Self { parcel, text: delivery.whole(), is_copied: false };
        cx.emit(Effect::Deliver(delivery));
    }

    pub(super) fn confirm_copy(&mut self, cx: &mut Context) {
        self.is_copied = true;
        cx.announce(Phrase::Copied, &[]);
    }

    /// For when the button that says "Copied!" has left the screen.
    pub(super) fn clear_receipt(&mut self) {
        self.is_copied = false;
    }
}
