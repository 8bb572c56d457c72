use crate::{
    prelude::*,
    puzzle::{MIN_SIDE, Size},
};

pub const MAX_BOARDS: u8 = 100;

/// Which boards are solved in turn, on one clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Series {
    #[default]
    Single,
    /// This many boards of one size.
    Marathon(u8),
    /// Each board is a row and a column smaller than the one before, down to 2×2.
    Relay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeriesError {
    Unknown,
    TooLong,
}

impl Series {
    /// Reads a [name](Self::name).
    pub fn parse(name: &str) -> Result<Self, SeriesError> {
        match (name, name.strip_prefix("marathon-").and_then(|count| count.parse::<u64>().ok())) {
            ("relay", _) => Ok(Self::Relay),
            ("single", _) | (_, Some(1)) => Ok(Self::Single),
            (_, None | Some(0)) => Err(SeriesError::Unknown),
            (_, Some(count)) if count > MAX_BOARDS.into() => Err(SeriesError::TooLong),
            (_, Some(count)) => Ok(Self::Marathon(count as u8)),
        }
    }

    /// `single`, `relay`, or such as `marathon-10`.
    pub fn name(self) -> String {
        match self {
            Self::Single => "single".into(),
            Self::Marathon(count) => format!("marathon-{}", u32::from(count)),
            Self::Relay => "relay".into(),
        }
    }

    /// The size of each board, given that of the first.
    pub fn sizes(self, first: Size) -> impl ExactSizeIterator<Item = Size> {
        let (count, shrink) = match self {
            Self::Single => (1, 0),
            Self::Marathon(count) => (count.clamp(1, MAX_BOARDS).into(), 0),
            Self::Relay => (first.width().max(first.height()) + 1 - MIN_SIDE, 1),
        };
        (0..count).map(move |index| {
            let side = |side: usize| side.saturating_sub(index * shrink).max(MIN_SIDE);
            Size::new(side(first.width()), side(first.height())).unwrap_or(first)
        })
    }
}
