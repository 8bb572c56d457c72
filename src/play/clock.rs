/// A moment, by both of the platform's clocks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Now {
    /// Monotonic milliseconds. For input, when it happened rather than when it was handled.
    pub ms: f64,
    /// Milliseconds since 1970. It can jump, so it dates things and never times them.
    pub date_ms: u64,
}

/// A busy page hears of input late, but not this late.
const LATEST_INPUT_MS: f64 = 3000.0;

impl Now {
    /// When input with this stamp happened, if it is being handled now. Some web views stamp events
    /// with 0, with the date, or by a clock that stood still in sleep, and such a stamp is ignored.
    #[must_use]
    pub fn of_input(self, stamp_ms: f64) -> Self {
        let is_credible = stamp_ms > (self.ms - LATEST_INPUT_MS).max(0.0) && stamp_ms <= self.ms;
        Self { ms: if is_credible { stamp_ms } else { self.ms }, ..self }
    }
}

/// A moment by the player's calendar and time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    pub year: u32,
    pub month: u32,
    pub day: u32,
    pub hour: u32,
    pub minute: u32,
}

/// A stopwatch that reads whole milliseconds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    banked_ms: u32,
    running_since: Option<f64>,
}

impl Clock {
    pub fn stopped_at(elapsed_ms: u32) -> Self {
        Self { banked_ms: elapsed_ms, running_since: None }
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn has_banked_time(self) -> bool {
        self.banked_ms > 0
    }

    pub fn start(&mut self, now_ms: f64) {
        self.running_since.get_or_insert(now_ms);
    }

    pub fn advance(&mut self, ms: u32) {
        self.banked_ms = self.banked_ms.saturating_add(ms);
    }

    pub fn read(self, now_ms: f64) -> u32 {
        // The cast saturates, so input stamped just before the start adds nothing.
        let running_ms = self.running_since.map_or(0, |since| (now_ms - since) as u32);
        self.banked_ms.saturating_add(running_ms)
    }
}
