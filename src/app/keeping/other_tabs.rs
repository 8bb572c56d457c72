/// A store that no other tab has changed for this long is taken to have settled.
const QUIET_MS: f64 = 500.0;

/// Other tabs' changes to the records. An import sends thousands, and they are shown in batches.
#[derive(Default)]
pub struct OtherTabActivity {
    latest_ms: Option<f64>,
    is_unshown: bool,
}

impl OtherTabActivity {
    pub fn note(&mut self, now_ms: f64) {
        *self = Self { latest_ms: Some(now_ms), is_unshown: true };
    }

    pub fn is_over(&self) -> bool {
        self.latest_ms.is_none()
    }

    /// Returns whether there are changes to show.
    pub fn tick(&mut self, now_ms: f64) -> bool {
        self.latest_ms.take_if(|latest_ms| now_ms - *latest_ms >= QUIET_MS);
        std::mem::take(&mut self.is_unshown)
    }
}
