/// Each speed's name, and how many times faster than real time it is.
const SPEEDS: [(&str, f64); 7] =
    [("¼", 0.25), ("½", 0.5), ("1", 1.0), ("2", 2.0), ("4", 4.0), ("16", 16.0), ("64", 64.0)];
const REAL_TIME: usize = 2;
const FASTEST: usize = SPEEDS.len() - 1;
/// After a stall the playback carries on from where it was, rather than rushing to catch up.
const LONGEST_TICK_MS: f64 = 250.0;

/// A playhead that runs at a chosen speed.
#[derive(Clone, Copy, Debug)]
pub struct Playback {
    pub playhead_ms: f64,
    speed: usize,
    /// When the playhead was last advanced, if it is playing.
    advanced_ms: Option<f64>,
}

impl Default for Playback {
    fn default() -> Self {
        Self { playhead_ms: 0.0, speed: REAL_TIME, advanced_ms: None }
    }
}

impl Playback {
    /// At the first speed from real time up that is this many times that, or else the fastest.
    pub fn at_least(speed: f64) -> Self {
        let slower = SPEEDS[..FASTEST].iter().filter(|(_, factor)| *factor < speed);
        Self { speed: slower.count().max(REAL_TIME), ..Self::default() }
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

    /// The speed's label, or `None` at normal speed.
    pub fn speed_name(&self) -> Option<&'static str> {
        (self.speed != REAL_TIME).then(|| SPEEDS[self.speed].0)
    }

    pub fn is_slowest(&self) -> bool {
        self.speed == 0
    }

    pub fn is_fastest(&self) -> bool {
        self.speed == FASTEST
    }

    /// Goes so many speeds up or down, and no further than the ends.
    pub fn change_speed(&mut self, steps: isize) {
        self.speed = self.speed.saturating_add_signed(steps).min(FASTEST);
    }

    /// Returns the playhead, if it is playing.
    pub fn advance(&mut self, now_ms: f64) -> Option<f64> {
        let before_ms = core::mem::replace(self.advanced_ms.as_mut()?, now_ms);
        self.playhead_ms += (now_ms - before_ms).clamp(0.0, LONGEST_TICK_MS) * SPEEDS[self.speed].1;
        Some(self.playhead_ms)
    }
}
