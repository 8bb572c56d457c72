//! The element's attributes, and which game they ask for.

use serde::Serialize;

use crate::{
    board::Theme,
    encoding::{
        Envelope,
        link::{self, Contents, Link},
    },
    named::Named,
    play::{Mode, Series, SeriesError, Setup, Variant},
    prelude::*,
    puzzle::{self, Board, Deal, Size},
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
    /// The URL of the site's server in full, with a last slash.
    pub server: String,
    /// What the server answered while the game was loading, if it did.
    pub ticket: String,
    /// The code of a live race on that server.
    pub room: String,
}

impl Attributes {
    /// `read` gives an attribute's value, if it is there. The rest are for the platform to work out.
    pub fn new(read: impl Fn(&str) -> Option<String>) -> Self {
        let text = |name| read(name).unwrap_or_default().trim().to_owned();
        let word = |name| text(name).to_ascii_lowercase();
        Self {
            link: text("data-link"),
            board: text("board"),
            level: text("level"),
            is_daily: read("daily").is_some(),
            size: text("size"),
            deal: word("deal"),
            series: word("series"),
            image: text("image"),
            numbers: word("numbers"),
            ticket: text("data-ticket"),
            room: text("room"),
            theme: Theme::from_name(&word("theme")),
            is_compact: word("layout") == "compact",
            ..Self::default()
        }
    }

    pub fn of_game(&self) -> GameAttributes<'_> {
        let Self { link, board, level, size, deal, series, numbers, .. } = self;
        let (is_daily, has_image) = (self.is_daily, !self.image.is_empty());
        GameAttributes { link, board, level, is_daily, size, deal, series, has_image, numbers }
    }

    /// A compact game has no mode button to leave a series by, so it has one only if the host asks.
    pub fn least_series(&self) -> Option<Series> {
        self.is_compact.then_some(Series::Single)
    }
}

/// The attributes that ask for a game. An absent one is empty.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub struct GameAttributes<'a> {
    /// The part of the page's URL that holds a link.
    pub link: &'a str,
    pub board: &'a str,
    pub level: &'a str,
    pub is_daily: bool,
    pub size: &'a str,
    pub deal: &'a str,
    pub series: &'a str,
    pub has_image: bool,
    pub numbers: &'a str,
}

/// Reads their values. The app takes every way of writing one, and the opening only the plain one.
pub trait Readers {
    /// `None` if there is no link.
    fn link(&self, text: &str) -> Result<Option<Contents>, link::Error>;
    fn board(text: &str) -> Result<Board, puzzle::Error>;
    fn size(text: &str) -> Result<Size, puzzle::Error>;
}

pub enum Requested {
    /// Whatever the player had on the board last, of such a mode.
    Latest(RequestedMode),
    /// A particular board, which may come with a rival or with the moves so far.
    Board(Box<Link>),
    /// With the attribute's text.
    Level(String),
    Daily(Size),
    /// With the fields of a link that is not to one game.
    Group(Envelope),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadRequest {
    Link(link::Error),
    Board(puzzle::Error),
    Size(puzzle::Error),
    Deal,
    Series(SeriesError),
    Numbers,
}

/// The parts of a mode that a page's attributes fix.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RequestedMode {
    pub size: Option<Size>,
    pub deal: Option<Deal>,
    pub variant: Option<Variant>,
    pub series: Option<Series>,
}

impl RequestedMode {
    /// Takes the parts that it leaves open from another mode.
    pub fn over(self, other: Mode) -> Mode {
        Mode {
            size: self.size.unwrap_or(other.size),
            deal: self.deal.unwrap_or(other.deal),
            variant: self.variant.unwrap_or(other.variant),
            series: self.series.unwrap_or(other.series),
        }
    }
}

impl GameAttributes<'_> {
    /// The first of these decides the game: a link, `board`, `level`, `daily`, the mode.
    /// Fails if the deciding attribute has a bad value.
    pub fn read<R: Readers>(self, readers: &R) -> Result<Requested, BadRequest> {
        match readers.link(self.link).map_err(BadRequest::Link)? {
            Some(Contents::Game(link)) => return Ok(Requested::Board(link)),
            Some(Contents::Group(fields)) => return Ok(Requested::Group(fields)),
            None => {}
        }
        if !matches!(self.numbers, "" | "on" | "off") {
            return Err(BadRequest::Numbers);
        }
        if !self.board.is_empty() {
            let start = R::board(self.board).map_err(BadRequest::Board)?;
            let setup = Setup::single(start, self.variant().unwrap_or_default());
            return Ok(Requested::Board(Box::new(Link::to(setup))));
        }
        if !self.level.is_empty() {
            return Ok(Requested::Level(self.level.into()));
        }
        let mut mode = RequestedMode { variant: self.variant(), ..RequestedMode::default() };
        if !self.size.is_empty() {
            mode.size = Some(R::size(self.size).map_err(BadRequest::Size)?);
        }
        if self.is_daily {
            return Ok(Requested::Daily(mode.size.unwrap_or_default()));
        }
        if !self.deal.is_empty() {
            mode.deal = Some(Deal::from_name(self.deal).ok_or(BadRequest::Deal)?);
        }
        if !self.series.is_empty() {
            mode.series = Some(Series::parse(self.series).map_err(BadRequest::Series)?);
        }
        Ok(Requested::Latest(mode))
    }

    /// The variant that `image` and `numbers` ask for.
    pub fn variant(self) -> Option<Variant> {
        self.has_image.then_some(if self.numbers == "off" {
            Variant::Picture
        } else {
            Variant::Standard
        })
    }
}
