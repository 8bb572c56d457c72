//! What the host page asks for.

use super::{App, Problem, Theme};
use crate::{
    named::Named,
    play::{Origin, Setup},
    puzzle::{Board, Size},
    text::Language,
};

/// The element's attributes as written. An absent one is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attributes {
    pub size: String,
    pub board: String,
    pub lang: String,
    pub theme: String,
}

/// Attributes that stand in for settings, until the player changes those.
pub(super) struct Overrides {
    pub language: Option<Language>,
    pub theme: Option<Theme>,
}

impl Attributes {
    pub(super) fn overrides(&self) -> Overrides {
        let language = Language::from_tag(&self.lang).unwrap_or_default();
        Overrides {
            language: (!self.lang.is_empty()).then_some(language),
            theme: Theme::from_name(&self.theme.to_ascii_lowercase()),
        }
    }

    /// A good `board` wins, so then `size` does not matter.
    pub(super) fn problem(&self) -> Option<Problem> {
        if !self.board.is_empty() {
            self.board.parse::<Board>().err().map(Problem::BoardAttribute)
        } else if !self.size.is_empty() {
            self.size.parse::<Size>().err().map(Problem::SizeAttribute)
        } else {
            None
        }
    }

    /// Whether a page that is opened with these could resume a game of this setup.
    pub(super) fn admit(&self, setup: &Setup) -> bool {
        if let Ok(board) = self.board.parse::<Board>() {
            setup.origin == Origin::Given && setup.start == board
        } else {
            let is_other_size =
                self.size.parse().is_ok_and(|size: Size| size != setup.start.size());
            setup.origin != Origin::Given && !is_other_size
        }
    }
}

impl App {
    pub(super) fn configure(&mut self, attributes: Attributes) {
        let overrides = attributes.overrides();
        let before = std::mem::replace(&mut self.attributes, attributes);
        if self.attributes.lang != before.lang {
            self.overrides.language = overrides.language;
        }
        if self.attributes.theme != before.theme {
            self.overrides.theme = overrides.theme;
        }
        if self.attributes.size != before.size || self.attributes.board != before.board {
            self.leave();
            self.notices.clear();
            self.open_asked_game();
        }
    }

    /// The first of these decides: `board`, `size`, the unfinished game, the last size played.
    pub(super) fn open_asked_game(&mut self) {
        if let Some(problem) = self.attributes.problem() {
            self.report(problem);
        }
        // The game that was on the board stays saved: the host replaced it, not the player.
        self.abandoned = None;
        let saved = self.autosave.resume(self.vault.store(), &|setup| self.attributes.admit(setup));
        let game = saved.unwrap_or_else(|| match self.attributes.board.parse() {
            Ok(board) => self.game_on(board, Origin::Given),
            Err(_) => self.fresh_game(self.attributes.size.parse().unwrap_or(self.settings.size)),
        });
        self.put_on_board(game);
    }
}
