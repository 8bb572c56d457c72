//! Whether a result can be believed, as far as that needs no database.

mod copies;
mod lengths;
mod merit;
mod pace;
mod tickets;

use huarong::{
    features::leaderboard::protocol::{Claim, DatedBoard, Refusal, Submission},
    play::DAY_MS,
};
use jiff::{civil::Date, tz::Offset};

pub use copies::{Resemblance, likeness, resemblance};
pub use lengths::Measurer;
pub use merit::Merit;
pub use tickets::Dealer;

/// How long a daily's table takes results that were made offline.
const DAILY_OPEN_MS: i64 = 15 * DAY_MS as i64;
/// A date begins in this time zone first.
const EARLIEST_ZONE: Offset = Offset::constant(14);

/// A result that has passed.
pub struct Judged {
    pub submission: Submission,
    /// The submission as it came.
    pub text: String,
    pub merit: Merit,
    pub ended_date_ms: i64,
    pub is_at_record_pace: bool,
}

impl Judged {
    /// `age_ms` is how long ago the game ended. Unlike a date, that is right even if the device's clock
    /// is not. A game of fewest moves must then be [measured](Self::measure).
    pub fn new(text: String, age_ms: u64, dealer: &Dealer, now_ms: i64) -> Result<Self, Refusal> {
        let submission = Submission::read(&text)?;
        let (attempt, time_ms) = (&submission.attempt, submission.attempt.last_step_ms());
        let dealt_date_ms = match submission.claim {
            Claim::Dealt { ticket, .. } if !dealer.has_issued(ticket) => Err(Refusal::NotDealt),
            Claim::Dealt { ticket, .. } => Ok(ticket.issued_date_ms as i64),
            Claim::Dated(daily) => first_dawn_ms(daily)
                .filter(|&dawn_ms| (0..DAILY_OPEN_MS).contains(&(now_ms - dawn_ms)))
                .ok_or(Refusal::Closed),
            Claim::FirstBoard | Claim::Board => Ok(0),
        }?;
        let earliest_end_ms = dealt_date_ms + i64::from(time_ms);
        if earliest_end_ms > now_ms {
            return Err(Refusal::ImpossibleTime);
        }
        Ok(Self {
            merit: Merit::new(time_ms, attempt.moves()),
            ended_date_ms: now_ms.saturating_sub_unsigned(age_ms).max(earliest_end_ms),
            is_at_record_pace: attempt.is_timed() && pace::is_record_pace(attempt),
            submission,
            text,
        })
    }

    /// Ranks a game of fewest moves by its moves over a solution of this length.
    pub fn measure(&mut self, shortest: u32) {
        let attempt = &self.submission.attempt;
        let extra = attempt.moves().saturating_sub(shortest);
        self.merit = Merit::new(extra, attempt.moves());
        self.is_at_record_pace = extra == 0 && pace::is_beyond_people(shortest);
    }
}

fn first_dawn_ms(daily: DatedBoard) -> Option<i64> {
    let day = daily.day()?;
    let date = Date::new(day.year.try_into().ok()?, day.month as i8, day.day as i8).ok()?;
    Some(EARLIEST_ZONE.to_timestamp(date.into()).ok()?.as_millisecond())
}
