//! Timing a finish fairly over a slow connection.

use std::collections::VecDeque;

/// The most that is ever taken off a time, and so the most that a lying device can gain.
const MAX_ALLOWANCE_MS: i64 = 3000;
/// For a message that is slower than any ping was.
const MARGIN_MS: i64 = 150;
const PINGS_KEPT: usize = 5;

/// One connection's latest round trips.
#[derive(Default)]
pub struct Delay {
    last_number: u32,
    /// The number and the date of each ping that has had no answer.
    unanswered: VecDeque<(u32, i64)>,
    round_trips_ms: VecDeque<i64>,
}

impl Delay {
    /// Returns the ping's number.
    pub fn ping(&mut self, date_ms: i64) -> u32 {
        self.last_number = self.last_number.wrapping_add(1);
        keep_latest(&mut self.unanswered, (self.last_number, date_ms));
        self.last_number
    }

    pub fn pong(&mut self, number: u32, date_ms: i64) {
        let index = self.unanswered.iter().position(|ping| ping.0 == number);
        if let Some((_, sent_ms)) = index.and_then(|index| self.unanswered.remove(index)) {
            keep_latest(&mut self.round_trips_ms, date_ms - sent_ms);
        }
    }

    /// The boards took half a round trip to arrive, and the last move the other half. So the
    /// device's own time stands if the delay explains why the server's is longer.
    pub fn fair_time_ms(&self, by_server_ms: i64, by_device_ms: u32) -> u32 {
        let slowest_ms = self.round_trips_ms.iter().copied().max().unwrap_or_default();
        let allowance_ms = (slowest_ms + MARGIN_MS).clamp(0, MAX_ALLOWANCE_MS);
        i64::from(by_device_ms).clamp(by_server_ms - allowance_ms, by_server_ms).max(1) as u32
    }
}

fn keep_latest<T>(list: &mut VecDeque<T>, item: T) {
    list.push_back(item);
    if list.len() > PINGS_KEPT {
        list.pop_front();
    }
}
