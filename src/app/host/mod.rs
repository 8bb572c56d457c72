//! What the host page asks for.

mod urls;

use super::{
    context::Context,
    games::{RequestedGame, RequestedMode},
    notices::Problem,
    profile::Theme,
};
use crate::{
    board::{GameAttributes, Readers, Requested},
    play::{Level, Mode, Now, Series},
    puzzle::{self, Board, Size},
    records::{
        Game,
        link::{self, Link},
    },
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
    fn of_game(&self) -> GameAttributes<'_> {
        let Self { link, board, level, size, deal, series, numbers, .. } = self;
        let (is_daily, has_image) = (self.is_daily, !self.image.is_empty());
        GameAttributes { link, board, level, is_daily, size, deal, series, has_image, numbers }
    }

    /// A compact game has no mode button to leave a series by, so it has one only if the host asks.
    fn least_series(&self) -> Option<Series> {
        self.is_compact.then_some(Series::Single)
    }
}

impl Readers for Context {
    fn link(&self, text: &str) -> Result<Option<link::Contents>, link::Error> {
        link::read(text, self.count_characters)
    }

    fn board(text: &str) -> Result<Board, puzzle::Error> {
        text.parse()
    }

    fn size(text: &str) -> Result<Size, puzzle::Error> {
        text.parse()
    }
}

/// What a page may ask for that a feature of its own opens.
pub enum Destination {
    Level(Level),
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
    /// It takes the place of the request.
    level: Option<Level>,
    carries_game: bool,
}

impl Host {
    /// Also returns what else there is to open, or why the request was refused.
    pub(super) fn read(
        attributes: Attributes,
        cx: &Context,
    ) -> (Self, Result<Option<Destination>, Problem>) {
        let asked = attributes.of_game();
        let latest = |mode: RequestedMode| {
            RequestedGame::Latest(RequestedMode {
                series: mode.series.or(attributes.least_series()),
                ..mode
            })
        };
        let any = latest(RequestedMode { variant: asked.variant(), ..Default::default() });
        let (request, rest) = match asked.read(cx.today(), cx) {
            Ok(Requested::Latest(mode)) => (latest(mode), Ok(None)),
            Ok(Requested::Board(link)) if link.progress.is_none() => {
                (RequestedGame::Board(link), Ok(None))
            }
            Ok(Requested::Board(link)) => (any, Ok(Some(Destination::Carried(link)))),
            Ok(Requested::Level(level)) => (any, Ok(Some(Destination::Level(level)))),
            Ok(Requested::Group) => (any, Ok(Some(Destination::Group))),
            Err(error) => {
                let mode =
                    RequestedMode { size: attributes.size.parse().ok(), ..Default::default() };
                (latest(mode), Err(Problem::BadRequest(error)))
            }
        };
        let host = Self {
            attributes,
            request: Some(request),
            is_fallback: matches!(rest, Err(_) | Ok(Some(Destination::Group))),
            level: if let Ok(Some(Destination::Level(level))) = rest { Some(level) } else { None },
            carries_game: matches!(rest, Ok(Some(Destination::Carried(_)))),
        };
        (host, rest)
    }

    pub fn attributes(&self) -> &Attributes {
        &self.attributes
    }

    /// Takes new attributes, and returns whether they ask for another game.
    pub(super) fn configure(&mut self, new: Attributes) -> bool {
        std::mem::replace(&mut self.attributes, new).of_game() != self.attributes.of_game()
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
    }

    /// Whether the link has handed over its game, and a reload should do without it.
    pub fn is_link_spent(&self) -> bool {
        self.carries_game
    }

    /// Whether opening the page with these attributes would not bring this game back.
    pub fn is_outdated_by(&self, game: &Game) -> bool {
        if self.level.is_some() {
            return game.source.level() != self.level;
        }
        let (record, rival) = (game.record(Now::default()), game.rival_id());
        !self.request.as_ref().is_some_and(|it| it.matches(&record) && it.allows_rival(rival))
    }
}
