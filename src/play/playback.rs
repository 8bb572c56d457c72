/// Each speed's name, and how many times faster than real time it is.
const SPEEDS: [(&str, f64); 6] =
    [("1", 1.0), ("2", 2.0), ("4", 4.0), ("16", 16.0), ("64", 64.0), ("½", 0.5)];
const FASTEST: usize = 4;
/// After a stall the playback carries on from where it was, rather than rushing to catch up.
const LONGEST_TICK_MS: f64 = 250.0;

/// A playhead that runs at a chosen speed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Playback {
    pub playhead_ms: f64,
    speed: usize,
    /// When the playhead was last advanced, if it is playing.
    advanced_ms: Option<f64>,
}

impl Playback {
    /// At the first speed that is this many times real time, or else the fastest.
    pub fn at_least(speed: f64) -> Self {
        let slower = SPEEDS[..FASTEST].iter().filter(|(_, factor)| *factor < speed);
        Self { speed: slower.count(), ..Self::default() }
    }

    pub fn is_playing(&self) -> bool {
        self.advanced_ms.is_some()
    }

    pub fn play(&mut self, now_ms: f64) {
        self.advanced_ms = Some(now_ms);
    }

    pub fn stop(&mut self) {
        self.advanced_ms = None;
    }

    pub fn speed_name(&self) -> &'static str {
        SPEEDS[self.speed].0
    }

    pub fn next_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
    }

    /// Returns the playhead, if it is playing.
    pub fn advance(&mut self, now_ms: f64) -> Option<f64> {
        let before_ms = std::mem::replace(self.advanced_ms.as_mut()?, now_ms);
        self.playhead_ms += (now_ms - before_ms).clamp(0.0, LONGEST_TICK_MS) * SPEEDS[self.speed].1;
        Some(self.playhead_ms)
    }
}
