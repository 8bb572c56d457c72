/// Nobody has read a board this soon, so a move by then was meant for the one before.
const UNSEEN_MS: f64 = 200.0;

/// Keeps the input that solved one board of a series from running on into the next.
#[derive(Default)]
pub struct Overrun {
    until_ms: f64,
    /// Whether the key that made the last move may still be down.
    pub may_hold_key: bool,
}

impl Overrun {
    pub fn start_next_board(&mut self, now_ms: f64) {
        (self.until_ms, self.may_hold_key) = (now_ms + UNSEEN_MS, true);
    }

    pub fn is_too_soon(&self, now_ms: f64) -> bool {
        now_ms < self.until_ms
    }
}
