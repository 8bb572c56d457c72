//! Which tables there are, and how a URL names them.

use std::fmt;

use super::DatedBoard;
use crate::{
    features::{lengths::LARGEST_AREA, prelude::*},
    puzzle::Deal,
};

named_enum! {
    /// The stretch of time that a mode's table covers.
    Period { All = "all", Today = "today", Week = "week" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableName {
    /// Such as `4x4`, `3x3-easy` or `5x5-blind-marathon-10`.
    Mode(Mode),
    /// `first`. Its board is far shorter than a deal, and would fill the top of its mode's table.
    FirstBoard,
    Dated(DatedBoard),
    /// A board that a page has set, such as `board-1234` or `board-1234-picture`.
    Board {
        fingerprint: u64,
        is_picture: bool,
    },
}

impl TableName {
    /// `None` for fewest moves on a board whose shortest solution cannot be measured.
    pub fn of_mode(mode: Mode) -> Option<Self> {
        let is_measurable = mode.series == Series::Single && mode.size.area() <= LARGEST_AREA;
        (mode.is_timed() || is_measurable).then_some(Self::Mode(mode))
    }

    /// `None` for a board that no page can set.
    pub fn of_board(setup: &Setup) -> Option<Self> {
        let Mode { variant, series, .. } = setup.mode();
        let is_picture = variant == Variant::Picture;
        let is_plain = series == Series::Single && setup.is_one_whole_board();
        (is_plain && (is_picture || variant == Variant::Standard))
            .then(|| Self::Board { fingerprint: fingerprint(setup), is_picture })
    }

    /// Each table has one name, and no other spelling is read.
    pub fn parse(text: &str) -> Option<Self> {
        let table = if text == "first" {
            Self::FirstBoard
        } else if let Some(board) = DatedBoard::parse(text) {
            Self::Dated(board)
        } else if let Some(rest) = text.strip_prefix("board-") {
            let digits = rest.trim_end_matches("-picture");
            Self::Board { fingerprint: digits.parse().ok()?, is_picture: digits != rest }
        } else {
            Self::of_mode(parse_mode(text)?)?
        };
        (table.to_string() == text).then_some(table)
    }

    /// Whether everyone plays other boards, day after day. Other tables have only [`Period::All`].
    pub fn has_periods(self) -> bool {
        matches!(self, Self::Mode(_))
    }

    /// That of the one board which everyone plays for it, if there is one.
    pub fn fingerprint(self) -> Option<u64> {
        match self {
            Self::Mode(_) => None,
            Self::FirstBoard => Some(fingerprint(&Setup::first())),
            Self::Dated(board) => Some(fingerprint(&board.setup())),
            Self::Board { fingerprint, .. } => Some(fingerprint),
        }
    }

    /// Whether it ranks by time, or else by the moves over the shortest solution known.
    pub fn is_timed(self) -> bool {
        !matches!(self, Self::Mode(mode) if !mode.is_timed())
    }
}

fn parse_mode(text: &str) -> Option<Mode> {
    let mut words = text.split('-').peekable();
    let size = Size::from_notation(words.next()?).ok()?;
    let deal = words.next_if(|it| Deal::from_name(it).is_some()).and_then(Deal::from_name);
    let variant = words.next_if(|it| Variant::from_name(it).is_some()).and_then(Variant::from_name);
    let series = match words.collect::<Vec<_>>().join("-").as_str() {
        "" => Series::Single,
        name => Series::parse(name).ok()?,
    };
    Some(Mode {
        size,
        deal: deal.unwrap_or_default(),
        variant: variant.unwrap_or_default(),
        series,
    })
}

impl fmt::Display for TableName {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Mode(mode) => {
                let (text, usual) = (mode.to_text(), Mode::default().to_text());
                let words = text.split(' ').zip(usual.split(' ')).skip(1);
                write!(to, "{}", mode.size)?;
                words
                    .filter(|(word, usual)| word != usual)
                    .try_for_each(|it| write!(to, "-{}", it.0))
            }
            Self::FirstBoard => write!(to, "first"),
            Self::Dated(board) => board.fmt(to),
            Self::Board { fingerprint, is_picture } => {
                write!(to, "board-{fingerprint}{}", if is_picture { "-picture" } else { "" })
            }
        }
    }
}
