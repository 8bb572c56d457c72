use super::{
    Full, Order, Outcome, Record, Store, Table, format, key::Kind, link::Challenge, ranking::sorted,
};
use crate::{
    named::Named,
    play::{Game, Origin},
};

/// A deleted record with its replay, kept so that the deletion can be undone.
#[derive(Debug)]
pub struct Deleted {
    record: Record,
    replay: Option<String>,
}

/// How much a replay would be missed.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Worth {
    Friend,
    Own,
    Best,
}

/// The store, and the records in it.
///
/// Each record has a key of its own that is never rewritten, so tabs cannot lose each other's.
pub struct Vault {
    store: Box<dyn Store>,
    records: Vec<Record>,
    unread_keys: Vec<String>,
}

impl Vault {
    /// Reads no records yet: there may be thousands, and the first move needs none.
    pub fn open(store: Box<dyn Store>) -> Self {
        Self { unread_keys: store.keys(), store, records: Vec::new() }
    }

    pub fn store(&self) -> &dyn Store {
        &*self.store
    }

    /// The records, in no order. There are none until all are read, as a part would rank wrongly.
    pub fn records(&self) -> &[Record] {
        if self.is_read() { &self.records } else { &[] }
    }

    pub fn is_read(&self) -> bool {
        self.unread_keys.is_empty()
    }

    /// Reads at most `count` more keys.
    pub fn read(&mut self, count: usize) {
        for key in self.unread_keys.split_off(self.unread_keys.len().saturating_sub(count)) {
            self.load(&key);
        }
    }

    /// Takes in another tab's change to `key`, and returns whether that was a record's key.
    pub fn notice(&mut self, key: &str) -> bool {
        let Some((id, outcome)) = identify(key) else { return false };
        self.forget(id, outcome);
        self.load(key);
        true
    }

    /// Whether some tab has solved the attempt with this id.
    pub fn has_result(&self, id: u64) -> bool {
        self.store.get(&Kind::Result.key(id)).is_some()
    }

    /// Whether some tab has solved or abandoned it.
    pub fn has_attempt(&self, id: u64) -> bool {
        self.has_result(id) || self.store.get(&Kind::Dnf.key(id)).is_some()
    }

    pub fn record(&self, id: u64) -> Option<&Record> {
        self.records.iter().find(|record| record.id == id)
    }

    /// A result's whole game, unless that was evicted.
    pub fn replay(&self, id: u64) -> Option<Challenge> {
        let record = self.record(id)?;
        let mut game = format::read_replay(&self.store.get(&Kind::Replay.key(id))?)?;
        if record.is_assisted {
            game.assist();
        }
        Some(Challenge { nickname: record.nickname.clone(), game })
    }

    /// Adds the record of `game`, and its replay if it was solved.
    ///
    /// # Errors
    /// If the record could not be stored. It is still listed until the page closes.
    pub fn add(&mut self, record: Record, game: &Game) -> Result<(), Full> {
        let replay = (record.outcome == Outcome::Solved).then(|| format::write_replay(game));
        self.insert(record, replay)
    }

    /// # Errors
    /// As for [`Self::add`].
    pub fn restore(&mut self, deleted: Deleted) -> Result<(), Full> {
        self.insert(deleted.record, deleted.replay)
    }

    pub fn delete(&mut self, id: u64) -> Option<Deleted> {
        let record = self.record(id)?.clone();
        let replay_key = Kind::Replay.key(id);
        let replay = self.store.get(&replay_key);
        self.remove(id, record.outcome);
        self.store.remove(&replay_key);
        Some(Deleted { record, replay })
    }

    /// For a game that was abandoned and has been taken up again.
    pub fn withdraw_dnf(&mut self, id: u64) {
        self.remove(id, Outcome::Dnf);
    }

    /// Stores a value, evicting replays if it needs their room.
    ///
    /// # Errors
    /// If there is no room even without them.
    pub fn write(&mut self, key: &str, value: &str) -> Result<(), Full> {
        self.store.set(key, value).or_else(|Full| self.evict_for(key, value, Worth::Best))
    }

    fn insert(&mut self, record: Record, replay: Option<String>) -> Result<(), Full> {
        let id = record.id;
        let may_displace = if record.origin == Origin::Friend { Worth::Friend } else { Worth::Own };
        let (key, value) = (record.outcome.kind().key(id), format::write_record(&record));
        self.withdraw_dnf(id);
        self.records.push(record);
        self.write(&key, &value)?;
        if let Some(replay) = replay {
            let key = Kind::Replay.key(id);
            // The result stands without its replay, so there is nothing to tell the player.
            let _ = self
                .store
                .set(&key, &replay)
                .or_else(|Full| self.evict_for(&key, &replay, may_displace));
        }
        Ok(())
    }

    /// Removes replays of at most this worth, the least and the oldest first, until the value fits.
    fn evict_for(&mut self, key: &str, value: &str, most: Worth) -> Result<(), Full> {
        self.read(usize::MAX);
        let bests = self.best_ids();
        let expendable = sorted(&self.records, &|record| {
            let worth = match record.origin {
                Origin::Friend => Worth::Friend,
                _ if bests.contains(&record.id) => Worth::Best,
                _ => Worth::Own,
            };
            (worth <= most).then(|| (worth as u128) << 64 | u128::from(record.date_ms))
        });
        for record in expendable {
            let replay_key = Kind::Replay.key(record.id);
            if self.store.get(&replay_key).is_some() {
                self.store.remove(&replay_key);
                if self.store.set(key, value).is_ok() {
                    return Ok(());
                }
            }
        }
        Err(Full)
    }

    /// The fastest and the shortest result of each mode.
    fn best_ids(&self) -> Vec<u64> {
        let (mut modes, mut ids) = (Vec::new(), Vec::new());
        for &Record { mode, .. } in &self.records {
            if !modes.contains(&mode) {
                modes.push(mode);
                for &order in Order::ALL {
                    ids.extend(Table::Mode(mode).best(&self.records, order).map(|best| best.id));
                }
            }
        }
        ids
    }

    fn load(&mut self, key: &str) {
        let record = identify(key)
            .and_then(|(id, outcome)| format::read_record(id, outcome, &self.store.get(key)?));
        self.records.extend(record);
    }

    fn remove(&mut self, id: u64, outcome: Outcome) {
        self.forget(id, outcome);
        self.store.remove(&outcome.kind().key(id));
    }

    fn forget(&mut self, id: u64, outcome: Outcome) {
        self.records.retain(|record| (record.id, record.outcome) != (id, outcome));
        self.unread_keys.retain(|key| identify(key) != Some((id, outcome)));
    }
}

fn identify(key: &str) -> Option<(u64, Outcome)> {
    [Outcome::Solved, Outcome::Dnf]
        .into_iter()
        .find_map(|outcome| Some((outcome.kind().id(key)?, outcome)))
}
