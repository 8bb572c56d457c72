use crate::{
    play::Date,
    puzzle::{Board, Size},
};

const SIDES: [u32; 3] = [3, 4, 5];

/// One of a calendar date's boards. Its number is the date and the side, such as 2026122504.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily(u32);

impl Daily {
    pub fn all_of(date: Date) -> [Self; 3] {
        let day = date.year.wrapping_mul(10_000).wrapping_add(date.month * 100 + date.day);
        SIDES.map(|side| Self((day % (u32::MAX / 100)) * 100 + side))
    }

    /// The first attempt's id. Every tab knows it, so only one can be first.
    pub fn id(self) -> u64 {
        self.0.into()
    }

    pub fn size(self) -> Size {
        let side = (self.0 % 100) as usize;
        Size::new(side, side).unwrap_or_default()
    }

    pub fn board(self) -> Board {
        Board::shuffled(self.size(), self.0)
    }
}
