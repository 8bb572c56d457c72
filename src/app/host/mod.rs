//! What the host page asks for.

mod request;
mod urls;

pub use request::read_board;
use request::read_request;

use super::{
    LateCode,
    context::Context,
    games::{RequestedGame, RequestedMode},
    notices::Problem,
    profile::Theme,
};
use crate::{
    play::{Level, Mode, Now, Series},
    records::{Game, link::Link},
};

/// The element's attributes. An absent one is empty or `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attributes {
    /// The part of the page's URL that holds a link.
    pub link: String,
    pub board: String,
    pub level: String,
    pub is_daily: bool,
    pub size: String,
    pub deal: String,
    pub series: String,
    pub image: String,
    /// `image` as a whole URL, if it is one that this page may show.
    pub image_url: String,
    pub numbers: String,
    /// The tag of the game's language that serves the one asked for.
    pub language: Option<String>,
    pub theme: Option<Theme>,
    /// The one whose text can be read on the paper that the host has set.
    pub paper_theme: Option<Theme>,
    /// The one that matches the page round an embed.
    pub page_theme: Option<Theme>,
    pub is_compact: bool,
    /// The hosted game's URL in full, without a fragment.
    pub home: String,
    /// The URL parameters that show the same picture there, each with `&` after it.
    pub picture_parameters: String,
}

impl Attributes {
    /// A compact game has no mode button to leave a series by, so it has one only if the host asks.
    fn least_series(&self) -> Option<Series> {
        self.is_compact.then_some(Series::Single)
    }
}

/// A request that only the late code can open.
pub(super) enum Awaited {
    Level(Level),
    /// A `board` that is not in the plain notation, or is refused.
    Board,
    /// A link with a game that has begun.
    Carried(Box<Link>),
    /// A link to dailies or a contest.
    Group,
}

pub struct Host {
    attributes: Attributes,
    /// `None` once the player has left a fallback game.
    request: Option<RequestedGame>,
    /// Whether `request` is a fallback, as the host's was refused or named no single game.
    is_fallback: bool,
    /// It takes the place of the request, once the levels have loaded.
    level: Option<Level>,
    carries_game: bool,
    awaited: Option<Awaited>,
}

impl Host {
    /// The first of these decides the game: a link, `board`, `level`, `daily`, the mode. A bad one
    /// is also returned.
    pub(super) fn read(
        attributes: Attributes,
        late: Option<LateCode>,
        cx: &Context,
    ) -> (Self, Option<Problem>) {
        let ((request, awaited), problem) = match read_request(&attributes, late, cx) {
            Ok(request) => (request, None),
            Err(problem) => {
                let (size, series) = (attributes.size.parse().ok(), attributes.least_series());
                let mode = RequestedMode { size, series, ..Default::default() };
                ((RequestedGame::Latest(mode), None), Some(problem))
            }
        };
        let (level, carries_game) = match awaited {
            Some(Awaited::Level(level)) => (Some(level), false),
            _ => (None, matches!(awaited, Some(Awaited::Carried(_)))),
        };
        let is_fallback = problem.is_some() || matches!(awaited, Some(Awaited::Group));
        (
            Self { attributes, request: Some(request), is_fallback, level, carries_game, awaited },
            problem,
        )
    }

    pub fn attributes(&self) -> &Attributes {
        &self.attributes
    }

    /// Takes new attributes, and returns whether they ask for another game.
    pub(super) fn configure(&mut self, new: Attributes) -> bool {
        let old = std::mem::replace(&mut self.attributes, new);
        let new = &self.attributes;
        [&old.link, &old.board, &old.level, &old.size, &old.deal, &old.series, &old.numbers]
            != [&new.link, &new.board, &new.level, &new.size, &new.deal, &new.series, &new.numbers]
            || old.is_daily != new.is_daily
            || old.image.is_empty() != new.image.is_empty()
    }

    pub(super) fn request(&self) -> RequestedGame {
        self.request.clone().unwrap_or(RequestedGame::Latest(RequestedMode::default()))
    }

    pub(super) fn link(&self) -> Option<&Link> {
        if let Some(RequestedGame::Board(link)) = &self.request { Some(link) } else { None }
    }

    /// Whether `daily` is what decides the game, as a link and `board` outrank it.
    pub(super) fn asks_for_daily(&self) -> bool {
        self.attributes.is_daily
            && self.attributes.link.is_empty()
            && self.attributes.board.is_empty()
    }

    /// A mode, less the level, variant and series that this host imposed, which are not the player's taste.
    pub(super) fn players_part(&self, mode: Mode, usual: Mode) -> Mode {
        let Some(RequestedGame::Latest(asked)) = self.request else { return mode };
        Mode {
            deal: if asked.deal == Some(mode.deal) { usual.deal } else { mode.deal },
            variant: if asked.variant == Some(mode.variant) { usual.variant } else { mode.variant },
            series: if asked.series == Some(mode.series) { usual.series } else { mode.series },
            ..mode
        }
    }

    /// The player has chosen another game, or deleted what a group's link may have brought. A reload
    /// must then not open that link again.
    pub(super) fn note_players_choice(&mut self) {
        self.request.take_if(|_| self.is_fallback);
        self.awaited = None;
    }

    pub(super) fn awaits_code(&self) -> bool {
        self.awaited.is_some()
    }

    pub(super) fn take_awaited(&mut self) -> Option<Awaited> {
        self.awaited.take()
    }

    /// Whether the link has handed over its game, and a reload should do without it.
    pub fn is_link_spent(&self) -> bool {
        self.carries_game && !self.awaits_code()
    }

    /// Whether opening the page with these attributes would not bring this game back.
    pub fn is_outdated_by(&self, game: &Game) -> bool {
        if self.level.is_some() {
            return !self.awaits_code() && game.source.level() != self.level;
        }
        if matches!(self.awaited, Some(Awaited::Board)) {
            return false;
        }
        let (record, rival) = (game.record(Now::default()), game.rival_id());
        !self.request.as_ref().is_some_and(|it| it.matches(&record) && it.allows_rival(rival))
    }
}
