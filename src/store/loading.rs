//! Reading both places, and giving each what only the other has.

use std::collections::HashMap;

use super::{
    Change, Failed, KeyValue, PAGE, Request, Row, Store,
    local::{COVERAGE_KEY, Extent},
    memory::{Connection, Memory, Unsaved},
    row::{BULKY, HISTORY, is_bulky, is_history, range_of, ranges_without},
};
use crate::encoding::Kind;

/// The setting that is there from a wipe of the database until the player has seen the notice of it.
pub const LOST_SETTING: &str = "archive_lost";
/// With more values than this in `localStorage`, its history waits until the board is up.
const FEW_VALUES: usize = 500;
/// How long another tab's announcement may be ahead of its transaction.
const IN_TRANSIT_MS: u64 = 10_000;

/// Asks for all but the history. A page opens with this, so it has the right player and game
/// whatever has happened to `localStorage`.
pub fn first_request() -> Request {
    Request::ScanAll(ranges_without(&HISTORY))
}

impl Memory {
    pub fn open(&mut self, first_answer: Option<Vec<KeyValue>>) {
        let listing = self.local.list();
        self.is_local_read = listing.values.len() <= FEW_VALUES;
        for key in listing.values.iter().chain(&listing.stamped) {
            if !is_history(key) || self.is_local_read && !is_bulky(key) {
                self.refresh(key);
            }
        }
        let (local_count, has_answered) = (self.changes.len(), first_answer.is_some());
        for (key, text) in first_answer.unwrap_or_default() {
            self.merge_stored(&key, &text);
        }
        self.has_recovered = self.changes.len() > local_count;
        if has_answered && !self.has_recovered && !self.has_extent() {
            self.local.set_extent(true);
        }
        self.is_complete =
            self.is_local_read && !self.has_recovered && self.local.extent() == Extent::Whole;
        (self.foreign_keys, self.has_seen_extent) = (listing.foreign, self.has_extent());
    }

    pub fn read_all_local(&mut self) {
        if !std::mem::replace(&mut self.is_local_read, true) {
            let listing = self.local.list();
            for key in listing.values.iter().chain(&listing.stamped).filter(|key| !is_bulky(key)) {
                self.merge_local(key);
            }
        }
    }

    pub fn check_local(&mut self) {
        if self.has_seen_extent && !self.has_extent() {
            (self.has_seen_extent, self.is_load_due) = (false, true);
            if self.connection == Connection::Unreachable {
                // This page has the only copy of everything.
                let keys = self.keys(range_of("")).into_iter();
                self.unsaved.extend(keys.map(|key| (key, Unsaved::OnlyInMemory)));
            }
        }
        self.secure_all();
    }

    pub fn set_connection(&mut self, connection: Connection) {
        (self.connection, self.is_tidy_due) = (connection, true);
        if !self.has_database() {
            self.unsaved.retain(|_, unsaved| *unsaved == Unsaved::OnlyInMemory);
            self.secure_all();
        }
    }

    pub fn has_extent(&self) -> bool {
        self.local.extent() != Extent::Unknown
    }

    /// Forgets the values, from before this stamp, that neither place has. Another tab removed them
    /// while this page was asleep, or the player has cleared the site's data.
    fn forget_vanished(&mut self, before: u64) {
        let vanished = self.keys_where(&|key, slot| {
            !slot.is_in_database
                && slot.row.stamp < before
                && !self.unsaved.contains_key(key)
                && self.local.row(key).is_none()
        });
        for key in vanished {
            if self.slots.remove(&key).is_some_and(|slot| !slot.row.is_removed()) {
                self.changes.push(Change { key, had_value: true, is_own: false });
            }
        }
    }

    fn missing_from_database(&self) -> Vec<String> {
        self.keys_where(&|_, slot| !slot.is_in_database)
    }
}

impl Store {
    /// Brings bulky values into the page, so that [`Self::get`] has them.
    /// Fails if the database may have some of them, and has failed.
    pub async fn fetch(&self, keys: Vec<String>) -> Result<(), Failed> {
        for (key, text) in self.ask_for_absent(keys).await? {
            self.memory().merge_stored(&key, &text);
        }
        Ok(())
    }

    /// The values that these keys have, without keeping the bulky ones in the page. With them comes
    /// whether the database, which may have more, has failed.
    pub async fn read(&self, keys: Vec<String>) -> (Vec<KeyValue>, Result<(), Failed>) {
        let at_hand = |key: &String| Some((key.clone(), self.get(key)?));
        let mut found: Vec<KeyValue> = keys.iter().filter_map(at_hand).collect();
        let outcome = self.ask_for_absent(keys).await.map(|stored| {
            let rows = stored.into_iter().map(|(key, text)| (key, Row::parse(&text)));
            found.extend(rows.filter(|it| !it.1.is_removed()).map(|it| (it.0, it.1.value.into())));
        });
        (found, outcome)
    }

    pub(super) async fn load(self) {
        let started_ms = self.memory().date_ms;
        self.memory().slots.values_mut().for_each(|slot| slot.is_in_database = false);
        let read = self.read_database().await;
        {
            let mut memory = self.memory();
            memory.read_all_local();
            (memory.is_loaded, memory.is_complete) = (true, true);
        }
        let earlier = self.memory().connection;
        let connection = match (read, earlier) {
            (Ok(is_in_use), _) => match self.mend_database(is_in_use, started_ms).await {
                Ok(()) => Connection::Working,
                Err(Failed) => Connection::Broken,
            },
            (Err(Failed), Connection::Working | Connection::Broken) => Connection::Broken,
            (Err(Failed), Connection::Untried) => Connection::Unreachable,
            (Err(Failed), Connection::Unreachable) => {
                if !self.is_unreadable() {
                    self.memory().forget_vanished(started_ms.saturating_sub(IN_TRANSIT_MS));
                }
                Connection::Unreachable
            }
        };
        self.memory().set_connection(connection);
    }

    /// Returns whether the database has been in use, and so is neither new nor wiped.
    async fn read_database(&self) -> Result<bool, Failed> {
        self.finish_format_2_deletions().await?;
        let mut is_in_use = false;
        for mut range in ranges_without(&BULKY) {
            loop {
                let page = self.database.ask(Request::Scan(range.clone())).await?;
                for (key, text) in &page {
                    is_in_use |= key == COVERAGE_KEY;
                    self.memory().merge_stored(key, text);
                }
                let Some((last_key, _)) = page.get(PAGE - 1) else { break };
                range.0.clone_from(last_key);
            }
        }
        Ok(is_in_use)
    }

    async fn mend_database(&self, is_in_use: bool, started_ms: u64) -> Result<(), Failed> {
        let extent = self.memory().local.extent();
        match (is_in_use, extent) {
            (true, _) => self.memory().forget_vanished(started_ms.saturating_sub(IN_TRANSIT_MS)),
            (false, Extent::Unknown) => self.memory().forget_vanished(started_ms),
            (false, Extent::Partial) => self.set(&Kind::Setting.named(LOST_SETTING), "yes"),
            (false, Extent::Whole) => {}
        }
        // The database's replays were not read. They are copied again if it has lost anything else.
        let is_behind = |key: &String| !is_bulky(key) && !self.memory().unsaved.contains_key(key);
        let missing = self.memory().missing_from_database();
        if !is_in_use || missing.iter().any(is_behind) {
            let mut bulky = self.memory().local.list().values;
            bulky.retain(|key| is_bulky(key));
            self.copy_to_database(&bulky).await?;
        }
        if !is_in_use {
            self.database.ask(Request::Merge(vec![(COVERAGE_KEY.into(), "yes".into())])).await?;
        }
        // Play goes on meanwhile, and may add more.
        loop {
            let missing = self.memory().missing_from_database();
            if missing.is_empty() {
                break;
            }
            self.copy_to_database(&missing).await?;
        }
        // Whatever was not copied above is in the database already.
        self.memory().unsaved = HashMap::new();
        Ok(())
    }

    async fn ask_for_absent(&self, mut keys: Vec<String>) -> Result<Vec<KeyValue>, Failed> {
        keys.retain(|key| is_bulky(key) && !self.has(key));
        let has_no_more =
            self.memory().connection == Connection::Unreachable && !self.is_unreadable();
        if keys.is_empty() || has_no_more {
            return Ok(Vec::new());
        }
        self.database.ask(Request::Get(keys)).await
    }
}
