//! What the player can send or copy, and how that went.

use super::{App, Dialog, Effect};
use crate::{
    named::named_enum,
    play::{Game, Origin, Status},
    puzzle::write_moves,
    records::link,
    text::{Phrase, number},
};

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
    /// As it goes on the clipboard.
    pub fn whole(&self) -> String {
        self.url.as_ref().map_or_else(|| self.text.clone(), |url| format!("{}\n{url}", self.text))
    }
}

/// The latest parcel that was sent.
pub struct Outbox {
    pub parcel: Parcel,
    pub text: String,
    pub is_copied: bool,
}

impl App {
    /// The game under review or else the one on the board, and whose it is.
    pub(crate) fn shared_game(&self) -> (&Game, &str) {
        match &self.review {
            Some(review) => (&review.game, review.friend.as_ref().unwrap_or(&self.nickname)),
            None => (&self.game, &self.nickname),
        }
    }

    /// A solved game's challenge. One that is too long for a link has none.
    pub(crate) fn challenge_url(&self) -> Option<String> {
        let (game, nickname) = self.shared_game();
        (game.status() == Status::Solved).then_some(())?;
        self.at_home(&link::write_challenge(game, nickname)?)
    }

    pub(crate) fn board_url(&self) -> Option<String> {
        let setup = self.shared_game().0.setup();
        self.at_home(&link::write_board(&setup.start, setup.variant))
    }

    pub(crate) fn shared_url(&self) -> Option<String> {
        self.challenge_url().or_else(|| self.board_url())
    }

    /// Such as `0:31.42, 96 moves`.
    pub(crate) fn figures(&self, time_ms: u32, moves: u32, is_assisted: bool) -> String {
        let phrase = if is_assisted { Phrase::AssistedFigures } else { Phrase::Figures };
        self.language().fill(phrase, &[&number::clock(time_ms.into()), &moves])
    }

    pub(super) fn send(&mut self, parcel: Parcel) {
        let game = self.shared_game().0;
        let plain = |text| Delivery { text, ..Delivery::default() };
        let delivery = match parcel {
            Parcel::Invitation => self.invitation(),
            Parcel::Daily => {
                let url = Some(self.attributes.home.clone()).filter(|home| !home.is_empty());
                Delivery { text: self.daily_text(), url, is_message: true }
            }
            Parcel::Link => plain(self.shared_url().unwrap_or_default()),
            Parcel::Board => plain(game.setup().start.to_string()),
            Parcel::Moves => plain(write_moves(&game.solution())),
            Parcel::Frame => plain(self.snippets().frame),
            Parcel::Element => plain(self.snippets().element),
        };
        self.outbox = Some(Outbox { parcel, text: delivery.whole(), is_copied: false });
        self.emit(Effect::Deliver(delivery));
    }

    pub(super) fn confirm_copy(&mut self) {
        if self.panel.dialog == Some(Dialog::Copy) {
            self.close_dialog();
        }
        if let Some(outbox) = &mut self.outbox {
            outbox.is_copied = true;
        }
        self.announce(Phrase::Copied, &[]);
    }

    /// Where there is no hosted game to link to, the board's text stands in.
    fn invitation(&self) -> Delivery {
        let (language, (game, nickname)) = (self.language(), self.shared_game());
        let (setup, url) = (game.setup(), self.shared_url());
        let size = number::size(setup.start.size());
        let mut text = if game.status() == Status::Solved {
            let figures = self.figures(game.last_step_ms(), game.moves(), game.is_assisted());
            let is_daily = setup.origin == Origin::Daily;
            let phrase = if is_daily { Phrase::DailyInvitation } else { Phrase::ResultInvitation };
            language.fill(phrase, &[&nickname, &size, &figures])
        } else {
            language.fill(Phrase::BoardInvitation, &[&size])
        };
        if url.is_none() {
            text = format!("{text}\n{}", setup.start);
        }
        Delivery { text, url, is_message: true }
    }
}
