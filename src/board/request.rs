//! Which game the element's attributes ask for.

use crate::{
    encoding::{
        Daily,
        link::{self, Contents, Link},
    },
    named::Named,
    play::{Day, Level, Mode, Series, SeriesError, Setup, Variant},
    prelude::*,
    puzzle::{self, Board, Deal, Size},
};

/// Those that ask for a game. An absent one is empty.
#[derive(Clone, Copy, PartialEq, Eq)]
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
#[allow(clippy::missing_errors_doc, reason = "each refuses text that is not what it reads")]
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
    Level(Level),
    /// A link to dailies or a contest.
    Group,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadRequest {
    Link(link::Error),
    Board(puzzle::Error),
    Level,
    Size(puzzle::Error),
    /// There is no daily of the size that was asked for.
    DailySize,
    Deal,
    Series(SeriesError),
    Numbers,
}

/// The parts of a mode that a page's attributes fix.
#[derive(Clone, Copy, Debug, Default)]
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
    ///
    /// # Errors
    /// If that one is bad.
    pub fn read<R: Readers>(self, today: Day, readers: &R) -> Result<Requested, BadRequest> {
        let board = |setup| Requested::Board(Box::new(Link::to(setup)));
        match readers.link(self.link).map_err(BadRequest::Link)? {
            Some(Contents::Game(link)) => return Ok(Requested::Board(link)),
            Some(Contents::Group(_)) => return Ok(Requested::Group),
            None => {}
        }
        if !matches!(self.numbers, "" | "on" | "off") {
            return Err(BadRequest::Numbers);
        }
        if !self.board.is_empty() {
            let start = R::board(self.board).map_err(BadRequest::Board)?;
            return Ok(board(Setup::single(start, self.variant().unwrap_or_default())));
        }
        if !self.level.is_empty() {
            return Level::parse(self.level).map(Requested::Level).ok_or(BadRequest::Level);
        }
        let mut mode = RequestedMode { variant: self.variant(), ..RequestedMode::default() };
        if !self.size.is_empty() {
            mode.size = Some(R::size(self.size).map_err(BadRequest::Size)?);
        }
        if self.is_daily {
            let daily = Daily::of(today, mode.size.unwrap_or_default());
            return Ok(board(daily.ok_or(BadRequest::DailySize)?.setup()));
        }
        if !self.deal.is_empty() {
            mode.deal = Some(Deal::from_name(self.deal).ok_or(BadRequest::Deal)?);
        }
        if !self.series.is_empty() {
            mode.series = Some(Series::parse(self.series).map_err(BadRequest::Series)?);
        }
        Ok(Requested::Latest(mode))
    }

    /// Only an image fixes it.
    pub fn variant(self) -> Option<Variant> {
        self.has_image.then_some(if self.numbers == "off" {
            Variant::Picture
        } else {
            Variant::Standard
        })
    }
}
