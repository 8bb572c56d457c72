use super::{
    Full, Outcome, Record, Store,
    eviction::{self, Worth},
    format,
    key::Kind,
    link::Challenge,
};
use crate::play::{Game, Origin};

/// A deleted record with its replay, kept so that the deletion can be undone.
#[derive(Debug)]
pub struct Deleted {
    record: Record,
    replay: Option<String>,
}

/// The store, and the records in it.
///
/// Each record has a key of its own that is never rewritten, so tabs cannot lose each other's.
pub struct Vault {
    store: Box<dyn Store>,
    records: Vec<Record>,
    unread_keys: Vec<String>,
    /// The records that found no room in the store, and live only here.
    unsaved: Vec<Record>,
    /// Kept between writes, because a full store needs it at every move.
    evictions: Option<Vec<(Worth, u64)>>,
}

impl Vault {
    /// Reads no records yet: there may be thousands, and the first move needs none.
    /// `keys` are the store's.
    pub fn open(store: Box<dyn Store>, keys: &[String]) -> Self {
        Self {
            unread_keys: record_keys(keys),
            store,
            records: Vec::new(),
            unsaved: Vec::new(),
            evictions: None,
        }
    }

    /// Starts to read the store anew, after changes that came with no notice.
    pub fn reopen(&mut self) {
        (self.unread_keys, self.evictions) = (record_keys(&self.store.keys()), None);
        self.records.clone_from(&self.unsaved);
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
        let Some((id, outcome)) = Outcome::of_key(key) else { return false };
        self.forget(id, outcome);
        self.load(key);
        self.evictions = None;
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

    /// Any room that this makes goes to the records that had none.
    pub fn delete(&mut self, id: u64) -> Option<Deleted> {
        let record = self.record(id)?.clone();
        let replay_key = Kind::Replay.key(id);
        let replay = self.store.get(&replay_key);
        self.remove(id, record.outcome);
        self.store.remove(&replay_key);
        self.evictions = None;
        let store = &self.store;
        self.unsaved
            .retain(|record| store.set(&record.key(), &format::write_record(record)).is_err());
        Some(Deleted { record, replay })
    }

    /// Adds a record from a backup.
    ///
    /// # Errors
    /// If there is no room. It is then not listed, as the backup still has it.
    pub(super) fn adopt(&mut self, record: Record) -> Result<(), Full> {
        self.write_record(&record)?;
        if record.outcome == Outcome::Solved && self.store.get(&Kind::Dnf.key(record.id)).is_some()
        {
            self.withdraw_dnf(record.id);
        }
        self.records.push(record);
        Ok(())
    }

    /// Whether a record lives only in this page.
    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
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
        self.withdraw_dnf(id);
        self.records.push(record.clone());
        self.evictions = None;
        self.write_record(&record).inspect_err(|Full| self.unsaved.push(record))?;
        if let Some(replay) = replay {
            let key = Kind::Replay.key(id);
            // The result stands without its replay, so there is nothing to tell the player.
            let _ = self
                .store
                .set(&key, &replay)
                .or_else(|Full| self.evict_for(&key, &replay, may_displace));
            self.evictions = None;
        }
        Ok(())
    }

    fn write_record(&mut self, record: &Record) -> Result<(), Full> {
        self.write(&record.key(), &format::write_record(record))
    }

    /// Removes replays of at most this worth until the value fits.
    fn evict_for(&mut self, key: &str, value: &str, most: Worth) -> Result<(), Full> {
        self.read(usize::MAX);
        let queue = self.evictions.get_or_insert_with(|| eviction::queue(&self.records));
        while let Some((_, id)) = queue.pop_if(|(worth, _)| *worth <= most) {
            self.store.remove(&Kind::Replay.key(id));
            if self.store.set(key, value).is_ok() {
                return Ok(());
            }
        }
        Err(Full)
    }

    fn load(&mut self, key: &str) {
        let record = Outcome::of_key(key)
            .and_then(|(id, outcome)| format::read_record(id, outcome, &self.store.get(key)?));
        self.records.extend(record);
    }

    fn remove(&mut self, id: u64, outcome: Outcome) {
        self.forget(id, outcome);
        self.store.remove(&outcome.kind().key(id));
    }

    fn forget(&mut self, id: u64, outcome: Outcome) {
        for records in [&mut self.records, &mut self.unsaved] {
            records.retain(|record| (record.id, record.outcome) != (id, outcome));
        }
        let key = outcome.kind().key(id);
        self.unread_keys.retain(|unread| *unread != key);
    }
}

fn record_keys(keys: &[String]) -> Vec<String> {
    keys.iter().filter(|key| Kind::Result.covers(key) || Kind::Dnf.covers(key)).cloned().collect()
}
