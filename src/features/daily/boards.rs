//! Which boards a date has. The opening deals them too, so this file does without `std`.

use crate::{
    play::{Day, Setup, Variant},
    puzzle::{Board, Size},
};

const SIDES: [u32; 3] = [3, 4, 5];

/// One of a calendar date's boards. Its number is the date and the side, such as 2026122504.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily(u32);

impl Daily {
    pub fn all_of(day: Day) -> [Self; 3] {
        SIDES.map(|side| Self::with_side(day, side))
    }

    pub fn sizes() -> [Size; 3] {
        SIDES.map(|side| Self(side).size())
    }

    /// `None` for a size that has no daily.
    pub fn of(day: Day, size: Size) -> Option<Self> {
        let width = size.width() as u32;
        (size.height() == size.width() && (SIDES[0]..=SIDES[2]).contains(&width))
            .then(|| Self::with_side(day, width))
    }

    /// The one of this day's dailies that a setup is, however it has arrived.
    pub fn matching(day: Day, setup: &Setup) -> Option<Self> {
        Self::of(day, setup.mode().size).filter(|daily| daily.setup() == *setup)
    }

    /// Whether the daily with this number is one of this day's.
    pub fn is_of(number: u32, day: Day) -> bool {
        number / 100 == day.number()
    }

    pub fn day(self) -> Option<Day> {
        Day::from_number(self.0 / 100)
    }

    pub fn from_number(number: u64) -> Option<Self> {
        u32::try_from(number).ok().filter(|number| SIDES.contains(&(number % 100))).map(Self)
    }

    pub fn number(self) -> u32 {
        self.0
    }

    pub fn size(self) -> Size {
        let side = (self.0 % 100) as usize;
        Size::new(side, side).unwrap_or_default()
    }

    pub fn setup(self) -> Setup {
        Setup::single(Board::shuffled(self.size(), self.0), Variant::Standard)
    }

    fn with_side(day: Day, side: u32) -> Self {
        Self(day.number() % (u32::MAX / 100) * 100 + side)
    }
}
