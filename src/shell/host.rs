//! What the host page asks for.

use super::{Context, Notice};
use crate::{
    attributes::{Attributes, Readers, Requested, RequestedMode},
    encoding::{
        Envelope,
        link::{self, Link},
    },
    game::{Game, Occasion, RequestedGame, links},
    play::{Mode, Now, Setup},
    puzzle::{self, Board, Size},
    text::Phrase,
};

impl Readers for Context {
    fn link(&self, text: &str) -> Result<Option<link::Contents>, link::Error> {
        links::read(text, self.count_characters)
    }

    fn board(text: &str) -> Result<Board, puzzle::Error> {
        text.parse()
    }

    fn size(text: &str) -> Result<Size, puzzle::Error> {
        text.parse()
    }
}

/// What a page may ask for besides a plain game.
pub enum Destination {
    /// A game that its feature knows how to open.
    Occasion(Occasion),
    /// A link with a game that has begun.
    Carried(Box<Link>),
    /// The fields of a link that some feature can read.
    Group(Envelope),
}

/// A feature's answer to an attribute of its own.
pub enum Answer {
    Board(Setup),
    Occasion(Occasion),
    Refused(Phrase),
}

pub struct Host {
    pub attributes: Attributes,
    /// `None` once the player has left a fallback game.
    request: Option<RequestedGame>,
    /// Whether `request` is a fallback, as the host's was refused or named no single game.
    is_fallback: bool,
    /// The feature's own game that the page asked for. `request` then matches any game.
    occasion: Option<Occasion>,
    /// Whether the link has handed over its game, and a reload should do without it.
    pub is_link_spent: bool,
}

impl Host {
    /// Also returns what else there is to open, or why the request was refused. `ask` gives the
    /// answer of the feature that an attribute belongs to.
    pub(super) fn read(
        attributes: Attributes,
        ask: &dyn Fn(&Requested) -> Option<Answer>,
        cx: &Context,
    ) -> (Self, Result<Option<Destination>, Notice>) {
        let asked = attributes.of_game();
        let latest = |mode: RequestedMode| {
            RequestedGame::Latest(RequestedMode {
                series: mode.series.or(attributes.least_series()),
                ..mode
            })
        };
        let any = latest(RequestedMode { variant: asked.variant(), ..Default::default() });
        let refusal = |notice| {
            let mode = RequestedMode { size: attributes.size.parse().ok(), ..Default::default() };
            (latest(mode), Err(notice))
        };
        let (request, rest) = match asked.read(cx) {
            Ok(Requested::Latest(mode)) => (latest(mode), Ok(None)),
            Ok(Requested::Board(link)) if link.progress.is_none() => {
                (RequestedGame::Board(link), Ok(None))
            }
            Ok(Requested::Board(link)) => (any, Ok(Some(Destination::Carried(link)))),
            Ok(Requested::Group(fields)) => (any, Ok(Some(Destination::Group(fields)))),
            Ok(other) => match ask(&other) {
                Some(Answer::Board(setup)) => (RequestedGame::board(setup, None), Ok(None)),
                Some(Answer::Occasion(it)) => (any, Ok(Some(Destination::Occasion(it)))),
                Some(Answer::Refused(phrase)) => refusal(Notice::error("bad-argument", phrase)),
                None => (any, Ok(None)),
            },
            Err(error) => refusal(error.into()),
        };
        let host = Self {
            attributes,
            request: Some(request),
            is_fallback: matches!(rest, Err(_) | Ok(Some(Destination::Group(_)))),
            occasion: if let Ok(Some(Destination::Occasion(it))) = rest { Some(it) } else { None },
            is_link_spent: matches!(rest, Ok(Some(Destination::Carried(_)))),
        };
        (host, rest)
    }

    pub(super) fn request(&self) -> RequestedGame {
        self.request.clone().unwrap_or(RequestedGame::Latest(RequestedMode::default()))
    }

    /// Whether the page leaves it to the game what to put on the board.
    pub fn asks_for_nothing(&self) -> bool {
        let is_open = |mode| mode == RequestedMode::default();
        matches!(self.request, Some(RequestedGame::Latest(mode)) if is_open(mode))
            && !(self.is_fallback || self.is_link_spent || self.occasion.is_some())
    }

    pub fn link(&self) -> Option<&Link> {
        if let Some(RequestedGame::Board(link)) = &self.request { Some(link) } else { None }
    }

    /// A mode, less the difficulty, variant and series that this host imposed, which are not the player's taste.
    pub(super) fn players_part(&self, mode: Mode, usual: Mode) -> Mode {
        let Some(RequestedGame::Latest(asked)) = self.request else { return mode };
        Mode {
            deal: if asked.deal == Some(mode.deal) { usual.deal } else { mode.deal },
            variant: if asked.variant == Some(mode.variant) { usual.variant } else { mode.variant },
            series: if asked.series == Some(mode.series) { usual.series } else { mode.series },
            ..mode
        }
    }

    /// The player has chosen another game, or deleted what a link may have brought. A reload must
    /// then not open that link again.
    pub fn forget_fallback(&mut self) {
        self.request.take_if(|_| self.is_fallback);
    }

    /// Whether opening the page with these attributes would not bring this game back.
    pub fn is_outdated_by(&self, game: &Game) -> bool {
        if self.occasion.is_some() {
            return game.source.occasion != self.occasion;
        }
        let (record, rival) = (game.record(Now::default()), game.rival_id());
        !self.request.as_ref().is_some_and(|it| it.matches(&record) && it.allows_rival(rival))
    }

    /// The URL that opens this fragment in the hosted game, if there is one.
    pub fn url(&self, fragment: &str) -> Option<String> {
        let home = &self.attributes.home;
        (!home.is_empty()).then(|| format!("{home}#{fragment}"))
    }

    /// As [`Self::url`], or else the bare link, which Paste takes too.
    pub fn url_or_link(&self, link: String) -> String {
        self.url(&link).unwrap_or(link)
    }
}
