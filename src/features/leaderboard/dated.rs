//! All that the leaderboard knows of the feature `daily`: a board that is set for a date, and where it is shown.

use std::fmt;

pub use crate::features::daily::{DAILY_TAB as DATED_TAB, shown_day};
use crate::features::{daily::Daily, prelude::*};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DatedBoard(Daily);

impl DatedBoard {
    /// The smallest first.
    pub fn all_of(day: Day) -> [Self; 3] {
        Daily::all_of(day).map(Self)
    }

    pub fn of(day: Day, size: Size) -> Option<Self> {
        Daily::of(day, size).map(Self)
    }

    pub fn played_in(source: Source) -> Option<Self> {
        Daily::played_in(source).map(Self)
    }

    /// Reads what `Display` writes, such as `daily-20270104-4x4`.
    pub fn parse(text: &str) -> Option<Self> {
        let (day, size) = text.strip_prefix("daily-")?.split_once('-')?;
        Self::of(Day::from_number(day.parse().ok()?)?, Size::from_notation(size).ok()?)
    }

    pub fn read(fields: &Envelope) -> Result<Option<Self>, ReadError> {
        let known = |number| Daily::from_number(number).map(Self).ok_or(ReadError::Newer);
        fields.optional(Tag::Daily)?.map(known).transpose()
    }

    pub fn put(self, fields: &mut Envelope) {
        fields.put(Tag::Daily, &self.0.number());
    }

    pub fn day(self) -> Option<Day> {
        self.0.day()
    }

    pub fn size(self) -> Size {
        self.0.size()
    }

    pub fn setup(self) -> Setup {
        self.0.setup()
    }

    pub fn title(self, words: &Catalogue) -> String {
        let day = self.day().map(number::month_and_day).unwrap_or_default();
        format!("{} {day}", words.sized(self.size(), Phrase::Daily))
    }
}

impl fmt::Display for DatedBoard {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        write!(to, "daily-{}-{}", self.0.number() / 100, self.size())
    }
}
