//! The days and weeks that tables cover, in the owner's time zone.

use huarong::features::leaderboard::protocol::{Period, TableName};
use jiff::{Timestamp, ToSpan, ZonedDateTime, civil::Date, tz::TimeZone};

#[derive(Clone)]
pub struct Calendar(pub TimeZone);

pub fn now_ms() -> i64 {
    Timestamp::now().as_millisecond()
}

impl Calendar {
    /// The number that the database has for a table's period at this moment.
    pub fn period(&self, table: TableName, period: Period, date_ms: i64) -> i64 {
        let day = || self.moment(date_ms).date();
        match period {
            Period::Today if table.has_periods() => number(day()),
            Period::Week if table.has_periods() => {
                -number(day().saturating_sub(day().weekday().to_monday_zero_offset().days()))
            }
            _ => 0,
        }
    }

    /// No period that is still shown began before the day with this number.
    pub fn oldest_shown(&self, date_ms: i64) -> i64 {
        number(self.moment(date_ms).date().saturating_sub(7.days()))
    }

    pub fn moment(&self, date_ms: i64) -> ZonedDateTime {
        Timestamp::from_millisecond(date_ms).unwrap_or_default().to_zoned_datetime(self.0.clone())
    }
}

fn number(day: Date) -> i64 {
    i64::from(day.year()) * 10_000 + i64::from(day.month()) * 100 + i64::from(day.day())
}
