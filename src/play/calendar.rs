//! Days of the Gregorian calendar.

use super::Date;

pub const DAY_MS: u64 = 86_400_000;

/// Whether a moment is on the same day as now. Both are milliseconds since 1970.
pub fn is_today(date_ms: u64, now_date_ms: u64, local_date: fn(u64) -> Date) -> bool {
    // The platform's calendar is slow to ask, and no day anywhere is as long as two.
    now_date_ms.saturating_sub(date_ms) < 2 * DAY_MS
        && Day::from(local_date(date_ms)) == Day::from(local_date(now_date_ms))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day {
    pub year: u32,
    pub month: u32,
    pub day: u32,
}

impl From<Date> for Day {
    fn from(Date { year, month, day, .. }: Date) -> Self {
        Self { year, month, day }
    }
}

impl Day {
    /// From a number such as 20261225.
    pub fn from_number(number: u32) -> Option<Self> {
        let found = Self { year: number / 10_000, month: number / 100 % 100, day: number % 100 };
        let exists =
            (1..=12).contains(&found.month) && (1..=found.month_length()).contains(&found.day);
        exists.then_some(found)
    }

    pub fn number(self) -> u32 {
        self.year.wrapping_mul(10_000).wrapping_add(self.month * 100 + self.day)
    }

    pub fn month_length(self) -> u32 {
        let is_multiple = |of| self.year.is_multiple_of(of);
        match self.month {
            2 => 28 + u32::from(is_multiple(4) && (!is_multiple(100) || is_multiple(400))),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }

    /// From 0 for Monday, by Zeller's congruence. It counts January and February in the year before.
    pub fn weekday(self) -> u32 {
        let (year, month) = match self.month {
            ..=2 => (self.year + 399, self.month + 12),
            _ => (self.year + 400, self.month),
        };
        (self.day + 13 * (month + 1) / 5 + year + year / 4 - year / 100 + year / 400 + 5) % 7
    }

    #[must_use]
    pub fn before(self) -> Self {
        if self.day > 1 { Self { day: self.day - 1, ..self } } else { self.in_month_before() }
    }

    /// The last day of the month before.
    #[must_use]
    pub fn in_month_before(self) -> Self {
        let earlier = match self.month {
            1 => Self { year: self.year.saturating_sub(1), month: 12, ..self },
            _ => Self { month: self.month - 1, ..self },
        };
        Self { day: earlier.month_length(), ..earlier }
    }

    /// The last day of the month after.
    #[must_use]
    pub fn in_month_after(self) -> Self {
        let later = Self { year: self.year + self.month / 12, month: self.month % 12 + 1, ..self };
        Self { day: later.month_length(), ..later }
    }
}
