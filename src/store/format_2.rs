//! All that needs migrating in what release 0.2.0 stored: it moved deleted values to keys in the
//! database that start with `bin:` and the time of the deletion.

use super::{Entry, Failed, PAGE, Request, Store, row::range_of};

/// Lists the times of the deletions whose undoing was cut off.
const RESTORING_KEY: &str = "huarong:2:setting:restoring";

impl Store {
    /// Brings back what was being restored, and empties the bin of the rest.
    pub(super) async fn finish_format_2_deletions(&self) -> Result<(), Failed> {
        let restoring = self.get(RESTORING_KEY).unwrap_or_default();
        let restored = |(binned, value): &Entry| {
            let (time, key) = binned.strip_prefix("bin:")?.split_once(':')?;
            let is_restored = restoring.split(':').any(|it| it == time.trim_start_matches('0'));
            is_restored.then(|| (key.into(), value.clone()))
        };
        loop {
            let page = self.database.ask(Request::Scan(range_of("bin:"))).await?;
            let is_last = page.len() < PAGE;
            if !page.is_empty() {
                self.database
                    .ask(Request::Merge(page.iter().filter_map(restored).collect()))
                    .await?;
                self.database.ask(Request::Delete(page)).await?;
            }
            if is_last {
                self.remove(RESTORING_KEY);
                return Ok(());
            }
        }
    }
}
