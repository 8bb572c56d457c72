//! What the host page asks for.

use super::{App, Problem, Theme};
use crate::{
    named::Named,
    play::{Origin, Setup, Variant},
    puzzle::{Board, Size},
    records::link,
    text::Language,
};

/// The element's attributes as written. An absent one is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attributes {
    /// The part of the page's URL that holds a link.
    pub link: String,
    pub board: String,
    pub size: String,
    pub lang: String,
    pub theme: String,
    pub layout: String,
    /// The hosted game's URL in full, without a fragment.
    pub home: String,
}

/// Attributes that stand in for settings, until the player changes those.
pub(super) struct Overrides {
    pub language: Option<Language>,
    pub theme: Option<Theme>,
}

/// The game that the attributes ask for.
#[derive(Default)]
pub(super) struct Wish {
    board: Option<(Board, Variant)>,
    size: Option<Size>,
    pub was_refused: bool,
}

impl Attributes {
    pub(super) fn overrides(&self) -> Overrides {
        let language = Language::from_tag(&self.lang).unwrap_or_default();
        Overrides {
            language: (!self.lang.is_empty()).then_some(language),
            theme: Theme::from_name(&self.theme.to_ascii_lowercase()),
        }
    }

    fn game(&self) -> [&str; 3] {
        [&self.link, &self.board, &self.size]
    }
}

impl Wish {
    /// Whether a page that is opened with this wish could resume a game of this setup.
    pub(super) fn admits(&self, setup: &Setup) -> bool {
        match &self.board {
            Some((board, variant)) => {
                !setup.origin.is_dealt() && setup.start == *board && setup.variant == *variant
            }
            None => {
                setup.origin != Origin::Given
                    && self.size.is_none_or(|size| size == setup.start.size())
            }
        }
    }
}

impl App {
    pub fn is_compact(&self) -> bool {
        self.attributes.layout.eq_ignore_ascii_case("compact")
    }

    /// The URL that opens this fragment in the hosted game, if there is one.
    pub(super) fn at_home(&self, fragment: &str) -> Option<String> {
        let home = &self.attributes.home;
        (!home.is_empty()).then(|| format!("{home}#{fragment}"))
    }

    /// Opens the board as it stands, or as it began if it is solved.
    pub(crate) fn full_game_url(&self) -> Option<String> {
        let setup = self.game.setup();
        let board = if self.game.is_under_way() { self.game.board() } else { &setup.start };
        self.at_home(&link::write_board(board, setup.variant))
    }

    pub(super) fn configure(&mut self, attributes: Attributes) {
        let overrides = attributes.overrides();
        let before = std::mem::replace(&mut self.attributes, attributes);
        if self.attributes.lang != before.lang {
            self.overrides.language = overrides.language;
        }
        if self.attributes.theme != before.theme {
            self.overrides.theme = overrides.theme;
        }
        if self.attributes.layout != before.layout {
            self.put_help_away();
        }
        if self.attributes.game() != before.game() {
            self.leave();
            self.close_dialogs();
            self.notices.clear();
            self.open_asked_game(&self.vault.store().keys());
        }
    }

    /// The first of these decides: a link, `board`, `size`, the unfinished game, the last size played.
    pub(super) fn open_asked_game(&mut self, keys: &[String]) {
        self.wish = Wish::default();
        if let Err(problem) = self.read_wish() {
            self.wish.was_refused = true;
            self.report(problem);
        }
        // The game that was on the board stays saved: the host replaced it, not the player.
        self.abandoned = None;
        let saved =
            self.autosave.resume(self.vault.store(), keys, &|setup| self.wish.admits(setup));
        let game = saved.unwrap_or_else(|| match self.wish.board.clone() {
            Some((board, variant)) => self.game_on(board, variant, Origin::Given),
            None => self.fresh_game(self.wish.size.unwrap_or(self.settings.size)),
        });
        self.put_on_board(game);
    }

    fn read_wish(&mut self) -> Result<(), Problem> {
        let Attributes { link, board, size, .. } = &self.attributes;
        self.wish.size = size.parse().ok();
        if let Some(link) = link::read(link, self.count_characters).map_err(Problem::BadLink)? {
            self.wish.board = Some((link.start, link.variant));
            self.meet(link.challenge);
        } else if !board.is_empty() {
            let board = board.parse().map_err(Problem::BoardAttribute)?;
            self.wish.board = Some((board, Variant::Standard));
        } else if !size.is_empty() {
            size.parse::<Size>().map_err(Problem::SizeAttribute)?;
        }
        Ok(())
    }
}
