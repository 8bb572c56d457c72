//! Keeping `localStorage` to its budget, with all but the history and the most wanted of that.

use std::collections::HashSet;

use super::{
    Failed, KeyValue, PAGE, Request, Row, Store,
    local::Listing,
    memory::{Connection, Memory},
    row::{BULKY, HISTORY, is_bulky, is_history, range_of, ranges_without},
};

/// In characters of keys and values. Browsers allow an origin about five million.
pub const BUDGET: usize = 1_500_000;
/// Past this, [`Store::add`] takes no more. Play goes on for as long as the browser has room.
pub const BUDGET_WITHOUT_DATABASE: usize = 2_800_000;
/// The most values of the history that `localStorage` has. Listing more would hold up the first move.
pub const MAX_RECENT: usize = 3000;
/// It leaves room for what is written before the next tidying, which may include one large value.
const TIDY_SIZE: usize = BUDGET - 400_000;
const GROWTH_BETWEEN_TIDYINGS: usize = 75_000;
/// A new key counts as at least this much growth, so that the count of keys is bounded too.
const GROWTH_OF_A_KEY: usize = 250;
/// A removal is remembered until `localStorage` has surely had it on disk. After large writes,
/// Chromium puts that off for minutes.
const REMOVAL_LIFE_MS: u64 = 60 * 60_000;

impl Memory {
    /// Call it before the row replaces the one that is here.
    pub fn count_growth(&mut self, key: &str, row: &Row) {
        let size = |value: &str| if value.is_empty() { 0 } else { key.len() + value.len() };
        let (old, new) = (size(self.value(key).unwrap_or_default()), size(&row.value));
        self.local_size = (self.local_size + new).saturating_sub(old);
        self.growth += if old == 0 { new.max(GROWTH_OF_A_KEY) } else { new.saturating_sub(old) };
        self.is_tidy_due |= self.growth > GROWTH_BETWEEN_TIDYINGS;
    }

    fn keys_without_history(&self) -> Vec<String> {
        ranges_without(&HISTORY).into_iter().flat_map(|range| self.keys(range)).collect()
    }

    /// In characters. A bulky value is measured without being brought into the page.
    fn size(&self, key: &str) -> usize {
        let length = self.value(key).map(str::len).or_else(|| Some(self.local.get(key)?.len()));
        length.map_or(0, |length| key.len() + length)
    }

    /// Copies in those of these values that `localStorage` lacks. Returns whether all found room.
    fn restore_local(&mut self, keys: &[String], present: &HashSet<&String>) -> bool {
        let mut has_all = true;
        for key in keys.iter().filter(|key| !present.contains(key)) {
            self.refresh(key);
            let Some(row) = self.row(key).filter(|row| !row.is_removed()) else { continue };
            has_all &= self.put_local(key, row);
            // The rest are less wanted, and each refusal is slow.
            if !has_all && is_history(key) {
                break;
            }
        }
        has_all
    }

    /// Takes the expired removals out of the page, and returns them as the database has them.
    fn take_expired_removals(&mut self) -> Vec<KeyValue> {
        let mut expired = Vec::new();
        for key in std::mem::take(&mut self.removed_keys) {
            let Some(row) = self.row(&key).filter(|row| row.is_removed()) else { continue };
            if row.stamp.saturating_add(REMOVAL_LIFE_MS) < self.date_ms
                && !self.unsaved.contains_key(&key)
                && self.local.get(&key).is_none()
            {
                expired.push((key.clone(), row.to_text()));
                self.local.evict(&key);
                self.slots.remove(&key);
            } else {
                self.removed_keys.push(key);
            }
        }
        expired
    }

    /// Lets go of the bulky values that are saved, unless they are `kept` and `localStorage` lacks them.
    fn unload_bulky(&mut self, kept: &HashSet<&String>) {
        for key in BULKY.map(|kind| self.keys(range_of(&kind.named("")))).concat() {
            let is_needed = kept.contains(&key) && self.local.get(&key).is_none();
            if !is_needed && !self.unsaved.contains_key(&key) {
                self.slots.remove(&key);
            }
        }
    }
}

impl Store {
    /// `wanted` are keys of the history, the most wanted first. It need not go on past [`MAX_RECENT`]
    /// and one more.
    pub(super) async fn tidy(self, wanted: Vec<String>) {
        let listing = self.memory().local.list();
        self.memory().growth = 0;
        if self.memory().connection != Connection::Working {
            self.tidy_alone(&listing);
        } else if self.tidy_with_database(&listing, &wanted).await.is_err() {
            self.reconnect();
        }
        let mut memory = self.memory();
        memory.has_seen_extent = memory.has_extent();
    }

    /// Nothing can leave `localStorage`.
    fn tidy_alone(&self, listing: &Listing) {
        let mut memory = self.memory();
        memory.local.drop_old_stamps(&listing.stamped);
        memory.local_size = listing.values.iter().map(|key| memory.size(key)).sum();
        if !memory.has_extent() {
            memory
                .local
                .set_extent(memory.connection == Connection::Unreachable && !memory.has_recovered);
            let keys = memory.keys_without_history();
            memory.restore_local(&keys, &listing.values.iter().collect());
        }
        memory.secure_all();
        memory.unload_bulky(&HashSet::new());
    }

    async fn tidy_with_database(&self, listing: &Listing, wanted: &[String]) -> Result<(), Failed> {
        let present: HashSet<&String> = listing.values.iter().collect();
        let (kept, fits_all) = self.choose(wanted, &present).await?;
        let is_kept: HashSet<&String> = kept.iter().collect();
        let mut spare = listing.values.clone();
        spare.retain(|key| is_history(key) && !is_kept.contains(key));
        if !fits_all {
            self.memory().local.set_extent(false);
        }
        for page in spare.chunks(PAGE) {
            self.copy_to_database(page).await?;
            let mut memory = self.memory();
            for key in page {
                memory.refresh(key);
                if memory.slots.get(key).is_some_and(|slot| slot.is_in_database) {
                    memory.local.evict(key);
                }
            }
        }
        let expired = {
            let mut memory = self.memory();
            let has_all = memory.restore_local(&kept, &present);
            memory.local.set_extent(fits_all && has_all);
            let has_restored = kept.iter().any(|key| !present.contains(key));
            let relisted = has_restored.then(|| memory.local.list());
            memory.local.drop_old_stamps(&relisted.as_ref().unwrap_or(listing).stamped);
            memory.unload_bulky(&is_kept);
            memory.take_expired_removals()
        };
        for page in expired.chunks(PAGE) {
            self.database.ask(Request::Delete(page.into())).await?;
        }
        Ok(())
    }

    /// The keys that `localStorage` should have, and whether those are all that there are.
    async fn choose(
        &self,
        wanted: &[String],
        present: &HashSet<&String>,
    ) -> Result<(Vec<String>, bool), Failed> {
        /// A bulky value's size is known only once it is fetched, so few are at a time.
        const STEP: usize = 100;
        let mut kept = self.memory().keys_without_history();
        let mut size: usize = kept.iter().map(|key| self.memory().size(key)).sum();
        let mut fits_all = wanted.len() <= MAX_RECENT;
        'filling: for step in wanted.chunks(STEP).take(MAX_RECENT / STEP) {
            self.fetch(step.iter().filter(|key| !present.contains(key)).cloned().collect()).await?;
            for key in step {
                let more = self.memory().size(key);
                if size + more > TIDY_SIZE {
                    fits_all = false;
                    break 'filling;
                }
                size += more;
                kept.push(key.clone());
            }
        }
        let mut memory = self.memory();
        memory.local_size = size;
        if fits_all {
            let loaded = memory.slots.iter().filter(|it| !it.1.row.is_removed() && !is_bulky(it.0));
            fits_all = loaded.count() <= kept.iter().filter(|key| !is_bulky(key)).count();
        }
        Ok((kept, fits_all))
    }
}
