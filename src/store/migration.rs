//! What an earlier release has stored.

use super::{Failed, KeyValue, PAGE, Request, Store, row::range_of};

/// Release 0.2.0's list of the times of the deletions whose undoing was cut off.
const RESTORING_KEY: &str = "huarong:2:setting:restoring";

impl Store {
    /// The values in `localStorage` that another format's version has written, as the page opened.
    pub fn foreign_entries(&self) -> Vec<KeyValue> {
        let memory = self.memory();
        let read = |key: &String| Some((key.clone(), memory.local.get(key)?));
        memory.foreign_keys.iter().filter_map(read).collect()
    }

    pub fn remove_foreign(&self, key: &str) {
        self.memory().local.remove(key);
    }

    /// Keeps a value that cannot be read, under a key that nothing reads.
    pub fn set_aside(&self, key: &str, value: &str) -> String {
        self.memory().set_aside(key, value)
    }

    /// Saves a value if it has been waiting for room. Returns whether it would outlast the page.
    pub fn secure(&self, key: &str) -> bool {
        self.memory().secure(key)
    }

    /// Release 0.2.0 moved deleted values to keys that start with `bin:` and the time of the deletion.
    /// This brings back what was being restored, and empties the bin of the rest.
    pub(super) async fn finish_format_2_deletions(&self) -> Result<(), Failed> {
        let restoring = self.get(RESTORING_KEY).unwrap_or_default();
        let restored = |(binned, value): &KeyValue| {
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
