use super::Now;

/// A page that runs nothing for this long was suspended, not merely busy.
const SUSPENDED_MS: f64 = 10_000.0;
/// A device does not go to sleep and wake this soon after a move.
const AT_THE_BOARD_MS: f64 = 2_000.0;

/// Notices that the device slept, which no browser event reports.
///
/// On Windows the monotonic clock runs on through sleep; elsewhere only the calendar does.
#[derive(Default)]
pub struct SleepWatch {
    awake: Now,
    last_move_ms: f64,
}

impl SleepWatch {
    pub fn mark_move(&mut self, now: Now) {
        self.last_move_ms = now.ms;
    }

    /// If the device slept since the last call, returns when it was last awake.
    pub fn check(&mut self, now: Now) -> Option<f64> {
        let before = core::mem::replace(&mut self.awake, now);
        let was_suspended = now.ms - before.ms > SUSPENDED_MS;
        let calendar_leapt = now.date_ms.saturating_sub(before.date_ms) as f64 > SUSPENDED_MS;
        // A leap in the middle of play is only the system clock being set.
        let was_away = now.ms - self.last_move_ms > AT_THE_BOARD_MS;
        (was_suspended || (calendar_leapt && was_away)).then_some(before.ms)
    }
}
