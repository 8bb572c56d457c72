//! A write's way to `localStorage`, the database and the other tabs.

use std::{future::poll_fn, task::Poll};

use super::{
    BUDGET_WITHOUT_DATABASE, Failed, Full, KeyValue, PAGE, Request, Row, Store,
    local::Extent,
    memory::{Connection, Memory, Source, Unsaved},
    row::{is_bulky, is_history},
};

/// In characters. A larger value is left to the database, if there is one.
const MAX_LOCAL_VALUE: usize = 300_000;

impl Memory {
    pub fn write(&mut self, key: &str, value: &str) {
        if let Some(row) = self.next_row(key, value) {
            self.commit(key, row);
        }
    }

    pub fn try_write(&mut self, key: &str, value: &str) -> Result<(), Full> {
        let Some(row) = self.next_row(key, value) else { return Ok(()) };
        if !self.has_database() {
            self.local.put(key, &row)?;
        }
        self.commit(key, row);
        Ok(())
    }

    pub fn write_default(&mut self, key: &str, value: &str) {
        self.refresh(key);
        if self.row(key).is_none() {
            let row = Row { stamp: 0, value: value.into() };
            // A migration brings more history than `localStorage` should have.
            let is_local = !is_history(key) && self.put_local(key, &row);
            self.replace(key, row, Source::ThisPage);
            self.mark_unsaved(key, is_local);
        }
    }

    pub fn remove_copied(&mut self) {
        if !self.copied_keys.is_empty() && self.unsaved.values().all(|it| *it == Unsaved::InLocal) {
            for key in std::mem::take(&mut self.copied_keys) {
                self.write(&key, "");
            }
        }
    }

    pub fn commit(&mut self, key: &str, row: Row) {
        let is_local = self.put_local(key, &row);
        self.count_growth(key, &row);
        self.replace(key, row, Source::ThisPage);
        self.mark_unsaved(key, is_local);
        self.outbox.push(key.into());
    }

    /// Brings an outdated value in `localStorage` up to date, or else leaves it to the database.
    pub fn replace_local(&mut self, key: &str) {
        let Some(row) = self.row(key).cloned() else { return };
        if row.is_removed() {
            // Another crash may bring the value back again, so the removal must not expire yet.
            self.commit(key, Row { stamp: row.stamp.max(self.date_ms), ..row });
        } else if !self.put_local(key, &row) && self.has_database() {
            self.local.evict(key);
        }
    }

    pub fn secure(&mut self, key: &str) -> bool {
        if self.unsaved.contains_key(key)
            && !self.has_database()
            && self.row(key).is_none_or(|row| self.put_local(key, row))
        {
            self.unsaved.remove(key);
        }
        !self.unsaved.contains_key(key)
    }

    /// Saves what has been waiting for room, the bulkiest last, up to the first that finds none.
    pub fn secure_all(&mut self) {
        if self.has_database() {
            return;
        }
        let mut keys: Vec<String> = self.unsaved.keys().cloned().collect();
        let rank = |key: &str| match key {
            _ if is_bulky(key) => 3,
            _ if is_history(key) => 2,
            // A part has one more colon than its value, and goes first.
            _ => u64::from(key.matches(':').count() < 4),
        };
        keys.sort_by_cached_key(|key| rank(key));
        _ = keys.iter().all(|key| self.secure(key));
    }

    /// Returns whether it found room.
    pub fn put_local(&self, key: &str, row: &Row) -> bool {
        // A value counts on its parts, whose keys start with its own and a colon.
        let is_part = |other: &str| other.strip_prefix(key).is_some_and(|it| it.starts_with(':'));
        let lacks_parts = !is_history(key)
            && self.unsaved.iter().any(|it| *it.1 == Unsaved::OnlyInMemory && is_part(it.0));
        let is_too_large = row.value.len() > MAX_LOCAL_VALUE && self.has_database();
        (row.is_removed() || !lacks_parts && !is_too_large) && self.local.put(key, row).is_ok()
    }

    /// `None` if the write would change nothing.
    fn next_row(&mut self, key: &str, value: &str) -> Option<Row> {
        self.refresh(key);
        let old = self.row(key);
        let is_unread =
            if is_bulky(key) { self.has_database() } else { is_history(key) && !self.is_loaded };
        if self.value(key).unwrap_or_default() == value && !(value.is_empty() && is_unread) {
            return None;
        }
        let earlier = old.map_or(0, |old| old.stamp).max(self.local.dropped_stamp());
        Some(Row { stamp: self.date_ms.max(earlier.saturating_add(1)), value: value.into() })
    }

    fn mark_unsaved(&mut self, key: &str, is_local: bool) {
        if !is_local {
            self.unsaved.insert(key.into(), Unsaved::OnlyInMemory);
            self.is_tidy_due |= self.has_database() && self.local.extent() == Extent::Whole;
        } else if self.has_database() {
            self.unsaved.insert(key.into(), Unsaved::InLocal);
        } else {
            self.unsaved.remove(key);
        }
    }

    /// Notes that the database has these versions, or later ones.
    fn confirm(&mut self, rows: &[(String, Row)]) {
        for (key, row) in rows {
            let slot = self.slots.get_mut(key).filter(|slot| slot.row.value == row.value);
            let Some(slot) = slot else { continue };
            slot.is_in_database = true;
            if self.unsaved.remove(key) == Some(Unsaved::OnlyInMemory)
                && self.local.get(key).is_some()
                && !self.local.has_changed_since(key, row.stamp)
            {
                self.replace_local(key);
            }
        }
    }

    fn rows(&self, keys: &[String]) -> Vec<(String, Row)> {
        keys.iter().filter_map(|key| Some((key.clone(), self.row(key)?.clone()))).collect()
    }
}

impl Store {
    /// Writes many new values, which skip `localStorage` if there is a database. Returns how many of
    /// them, from the first on, found room.
    pub async fn add(&self, entries: Vec<KeyValue>) -> usize {
        let is_tried = || self.memory().connection != Connection::Untried;
        poll_fn(|_| if is_tried() { Poll::Ready(()) } else { Poll::Pending }).await;
        if self.has_database() && self.add_to_database(&entries).await.is_ok() {
            return entries.len();
        }
        let fits = |(key, value): &&KeyValue| {
            self.local_size() + value.len() <= BUDGET_WITHOUT_DATABASE
                && self.try_set(key, value).is_ok()
        };
        entries.iter().take_while(fits).count()
    }

    /// Sends off the latest writes, in one transaction. Returns the wait for its answer.
    pub(super) fn send_writes(&self) -> Option<impl Future<Output = ()> + use<>> {
        let mut memory = self.memory();
        memory.remove_copied();
        let keys = Some(std::mem::take(&mut memory.outbox)).filter(|keys| !keys.is_empty())?;
        let rows = memory.rows(&keys);
        let mut entries = to_entries(&rows);
        self.database.announce(&entries);
        memory.check_local();
        memory.has_database().then_some(())?;
        // Nothing would ever load the removal of a bulky value, and so let it expire.
        for (entry, (key, row)) in entries.iter_mut().zip(&rows) {
            if row.is_removed() && is_bulky(key) {
                entry.1.clear();
            }
        }
        // Waiting for the disk at every move would hold up the write of the win behind them.
        let is_in_local = keys.iter().all(|key| memory.unsaved.get(key) == Some(&Unsaved::InLocal));
        let request = if is_in_local { Request::Put } else { Request::PutDurably };
        let (answer, store) = (self.database.ask(request(entries)), self.clone());
        Some(async move {
            match answer.await {
                Ok(_) => store.memory().confirm(&rows),
                // Loading gives the database whatever it lacks, or finds that it is out of order.
                Err(Failed) => store.reconnect(),
            }
        })
    }

    /// Sees that the disk has these values, or later versions of them.
    pub(super) async fn copy_to_database(&self, keys: &[String]) -> Result<(), Failed> {
        for page in keys.chunks(PAGE) {
            for key in page {
                self.memory().merge_local(key);
            }
            let mut rows = self.memory().rows(page);
            self.database.ask(Request::Merge(to_entries(&rows))).await?;
            self.memory().confirm(&rows);
            // A tab that is loading may have passed them here, and come too late to `localStorage`.
            rows.retain(|(key, _)| !is_bulky(key));
            self.database.announce(&to_entries(&rows));
        }
        Ok(())
    }

    async fn add_to_database(&self, entries: &[KeyValue]) -> Result<(), Failed> {
        let next_row =
            |(key, value): &KeyValue| Some((key.clone(), self.memory().next_row(key, value)?));
        let mut rows: Vec<_> = entries.iter().filter_map(next_row).collect();
        self.memory().local.set_extent(false);
        let answer = self.database.ask(Request::PutDurably(to_entries(&rows))).await;
        let mut memory = self.memory();
        answer.inspect_err(|_| memory.set_connection(Connection::Broken))?;
        rows.retain(|(key, _)| !is_bulky(key) || memory.row(key).is_some());
        self.database.announce(&to_entries(&rows));
        for (key, row) in &rows {
            memory.replace(key, row.clone(), Source::ThisPage);
            memory.unsaved.insert(key.clone(), Unsaved::OnlyInMemory);
        }
        memory.confirm(&rows);
        Ok(())
    }
}

fn to_entries(rows: &[(String, Row)]) -> Vec<KeyValue> {
    rows.iter().map(|(key, row)| (key.clone(), row.to_text())).collect()
}
