use super::{Origin, PlayerIds, Record, RecordStore};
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
        SIDES.map(|side| Self((day.number() % (u32::MAX / 100)) * 100 + side))
    }

    pub fn sizes() -> [Size; 3] {
        SIDES.map(|side| Self(side).size())
    }

    /// `None` for a size that has no daily.
    pub fn of(day: Day, size: Size) -> Option<Self> {
        Self::all_of(day).into_iter().find(|daily| daily.size() == size)
    }

    pub fn day(self) -> Option<Day> {
        Day::from_number(self.0 / 100)
    }

    pub fn from_number(number: u64) -> Option<Self> {
        u32::try_from(number).ok().filter(|number| SIDES.contains(&(number % 100))).map(Self)
    }

    pub fn number(self) -> u64 {
        self.0.into()
    }

    pub fn size(self) -> Size {
        let side = (self.0 % 100) as usize;
        Size::new(side, side).unwrap_or_default()
    }

    pub fn setup(self) -> Setup {
        Setup::single(Board::shuffled(self.size(), self.0), Variant::Standard)
    }
}

impl RecordStore {
    /// How a player's first attempt at a daily ended. After a merge there may be several, and the
    /// earliest counts.
    pub fn first_daily(&self, player: &PlayerIds, daily: Option<Daily>) -> Option<&Record> {
        let firsts = self.known().iter().filter(|record| {
            record.source.origin == Origin::Daily
                && record.source.daily == daily
                && player.own(record)
        });
        firsts.min_by_key(|record| record.date_ms)
    }
}

/// The length of the best solution known for a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestLength {
    pub moves: u32,
    /// Whether it is proved shortest.
    pub is_proved: bool,
}

/// The solver finds another length on each run, so a daily's first is kept, and its stars hold still.
impl RecordStore {
    pub fn best_length(&self, daily: Daily) -> Option<BestLength> {
        let (month, start) = (self.setting(&lengths_setting(daily))?, format!("{}:", daily.0));
        let entry = month.split(' ').find_map(|entry| entry.strip_prefix(&start))?;
        let moves: u64 = entry.strip_suffix('?').unwrap_or(entry).parse().ok()?;
        Some(BestLength { moves: moves.try_into().ok()?, is_proved: !entry.ends_with('?') })
    }

    pub fn note_best_length(&mut self, daily: Daily, BestLength { moves, is_proved }: BestLength) {
        if self.best_length(daily).is_none() {
            let name = lengths_setting(daily);
            let (month, doubt) =
                (self.setting(&name).unwrap_or_default(), if is_proved { "" } else { "?" });
            self.put_setting(&name, &format!("{}:{moves}{doubt} {month}", daily.0));
        }
    }
}

fn lengths_setting(daily: Daily) -> String {
    format!("lengths_{}", daily.0 / 10_000)
}
