use super::{
    Challenge, Envelope, Outcome, Player, PlayerId, ReadError, Record, Roster, Store,
    eviction::{self, Worth},
    format,
    key::{Key, Kind, Version},
    storage::Storage,
    v1,
};
use crate::play::Attempt;

/// The setting that says who a page opens as.
pub(super) const PLAYER_SETTING: &str = "player";

/// What some keys held before a change, so that it can be undone.
#[derive(Debug, Default)]
pub struct Snapshot(Vec<(String, Option<String>)>);

/// The store, and the records and players in it.
///
/// Each record has a key of its own that is never rewritten, so tabs cannot lose each other's.
pub struct RecordStore {
    storage: Storage,
    roster: Roster,
    records: Vec<Record>,
    unread_keys: Vec<String>,
    has_newer_values: bool,
    /// Kept between writes, because a full store needs it at every move.
    evictions: Option<Vec<(Worth, u64)>>,
}

impl RecordStore {
    /// Reads the players, but no records yet: there may be thousands, and the first move needs
    /// none. `keys` are the store's.
    pub fn open(store: Box<dyn Store>, keys: &[String]) -> Self {
        let mut records = Self {
            storage: Storage::new(store),
            roster: Roster::default(),
            records: Vec::new(),
            unread_keys: Vec::new(),
            has_newer_values: false,
            evictions: None,
        };
        records.reopen(keys);
        records
    }

    /// Starts to read the store anew, after changes that came with no notice.
    pub fn reopen(&mut self, keys: &[String]) {
        (self.roster, self.records, self.unread_keys, self.evictions) = Default::default();
        for text in keys {
            match Key::parse(text).map(|key| key.kind) {
                Some(Kind::Player) => self.load(text),
                Some(Kind::Result | Kind::Dnf) => self.unread_keys.push(text.clone()),
                _ => {}
            }
        }
    }

    pub fn store(&self) -> &dyn Store {
        &self.storage
    }

    /// It lacks the players that only version 1's records name, until those are read.
    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// The records, in no order. There are none until all are read, as a part would rank wrongly.
    pub fn all(&self) -> &[Record] {
        if self.is_read() { &self.records } else { &[] }
    }

    /// A player's solved games, with or without help.
    pub fn wins(&self, player: PlayerId) -> impl Iterator<Item = &Record> {
        let player = self.roster.ids(player);
        self.all().iter().filter(move |it| it.outcome == Outcome::Solved && player.own(it))
    }

    pub fn is_read(&self) -> bool {
        self.unread_keys.is_empty()
    }

    /// Whether something lives only in this page, because the store had no room for it.
    pub fn is_full(&self) -> bool {
        self.storage.holds("")
    }

    /// Whether a value was passed over because a later release wrote it.
    pub fn has_newer_values(&self) -> bool {
        self.has_newer_values
    }

    /// Reads at most `count` more records.
    pub fn read(&mut self, count: usize) {
        for key in self.unread_keys.split_off(self.unread_keys.len().saturating_sub(count)) {
            self.load(&key);
        }
    }

    pub fn read_all(&mut self) {
        self.read(usize::MAX);
    }

    /// Takes in a change to `text`, a key that another tab wrote or removed.
    pub fn notice(&mut self, text: &str) {
        let Some((kind, id)) = Key::parse(text).and_then(|key| Some((key.kind, key.id()?))) else {
            return;
        };
        if let Some(outcome) = Outcome::of(kind) {
            self.forget(id, outcome);
            for key in kind.keys(&id) {
                self.load(&key);
            }
        } else if kind == Kind::Player {
            // Version 1's records may still name a player whose own value is gone.
            if self.storage.get(text).is_some() { self.load(text) } else { self.reread() }
        }
    }

    /// Whether some tab has stored this ending of the attempt with this id.
    pub fn has(&self, id: u64, outcome: Outcome) -> bool {
        outcome.kind().keys(&id).iter().any(|key| self.storage.get(key).is_some())
    }

    /// Whether some tab has solved the game with this id, even one that runs version 1.
    pub fn is_solved(&self, id: u64) -> bool {
        self.has(id, Outcome::Solved) || self.has(v1::attempt_id(id), Outcome::Solved)
    }

    pub fn record(&self, id: u64) -> Option<&Record> {
        self.records.iter().find(|record| record.id == id)
    }

    /// A result's moves, unless they were evicted.
    pub fn replay(&self, id: u64) -> Option<Attempt> {
        let [present, first] = Kind::Replay.keys(&id);
        match self.storage.get(&present) {
            Some(text) => format::read_replay(&Envelope::open(&text).ok()?).ok(),
            None => v1::read_replay(&self.storage.get(&first)?),
        }
    }

    /// A result as a link would carry it.
    pub fn challenge(&self, id: u64) -> Option<Challenge> {
        let (record, mut attempt) = (self.record(id)?, self.replay(id)?);
        if record.is_assisted {
            attempt.assist();
        }
        let nickname = self.roster.owner_name(record).into();
        Some(Challenge { nickname, attempt, is_repeat: record.source.is_repeat })
    }

    /// Adds a record, and the replay of its attempt if that was solved.
    pub fn add(&mut self, record: Record, solved: Option<&Attempt>) {
        let may_evict = if record.is_friends() { Worth::Friend } else { Worth::Own };
        let id = record.id;
        self.withdraw_dnf(id);
        self.flush();
        self.write(&record.key(), &format::record_fields(&record).seal());
        self.list(record);
        if let Some(attempt) = solved.filter(|_| !self.is_full()) {
            // The result stands without its replay, so there is nothing to tell the player.
            self.try_write(&Kind::Replay.key(&id), &format::write_replay(attempt), may_evict);
            self.evictions = None;
        }
    }

    /// For a game that was given up and has been taken up again.
    pub fn withdraw_dnf(&mut self, id: u64) {
        for id in [id, v1::attempt_id(id)] {
            if self.has(id, Outcome::Dnf) {
                Kind::Dnf.keys(&id).iter().for_each(|key| self.storage.remove(key));
                self.forget(id, Outcome::Dnf);
            }
        }
    }

    /// Removes a record with its replay.
    pub fn delete(&mut self, id: u64) -> Option<Snapshot> {
        let outcome = self.record(id)?.outcome;
        let snapshot = self.remove(&[outcome.kind().keys(&id), Kind::Replay.keys(&id)].concat());
        self.forget(id, outcome);
        Some(snapshot)
    }

    /// Puts back what a change replaced, and reads the store anew.
    pub fn restore(&mut self, snapshot: Snapshot) {
        for (key, value) in snapshot.0 {
            match value {
                Some(value) => self.write(&key, &value),
                None => self.storage.remove(&key),
            }
        }
        self.reread();
    }

    /// A setting as this release stored it, or else as version 1 did.
    pub fn setting(&self, name: &str) -> Option<String> {
        Kind::Setting.keys(&name).iter().find_map(|key| self.storage.get(key))
    }

    pub fn put_setting(&mut self, name: &str, value: &str) {
        self.write(&Kind::Setting.key(&name), value);
    }

    /// The player that a page opens as, if anyone has played here.
    pub fn last_player(&mut self) -> Option<PlayerId> {
        let chosen = self.setting(PLAYER_SETTING).and_then(|id| id.parse().ok()).map(PlayerId);
        let chosen = chosen.and_then(|id| self.roster.player(id)).map(|player| player.id);
        let first = || self.roster.players().first().map(|player| player.id);
        chosen.or_else(first).or_else(|| self.v1_player())
    }

    /// Makes this the player that a page opens as, and sees that they are stored.
    pub fn keep_player(&mut self, id: PlayerId) {
        self.store_player(id);
        let id = id.0.to_string();
        if self.setting(PLAYER_SETTING).as_ref() != Some(&id) {
            self.put_setting(PLAYER_SETTING, &id);
        }
    }

    pub fn put_player(&mut self, player: Player) {
        self.write(&player.id.key(), &player.write());
        self.roster.put(player);
    }

    /// Stores what found no room before, if there is room now.
    pub fn flush(&self) {
        self.storage.flush();
    }

    /// Stores a player who until now was known only from version 1.
    pub(super) fn store_player(&mut self, id: PlayerId) {
        if let Some(player) =
            self.roster.entry(id).filter(|_| self.storage.get(&id.key()).is_none())
        {
            self.put_player(player.clone());
        }
    }

    /// The player with version 1's nickname, who may have no result that names them.
    pub(super) fn v1_player(&mut self) -> Option<PlayerId> {
        let player = Player::of_v1_name(v1::read_nickname(&self.storage)?);
        let id = player.id;
        if self.roster.entry(id).is_none() {
            self.roster.put(player);
        }
        Some(id)
    }

    /// Stores a value, evicting replays for its room. Failing that, the page holds it.
    pub(super) fn write(&mut self, key: &str, value: &str) {
        if !self.try_write(key, value, Worth::Best) {
            self.storage.hold(key, value);
        }
    }

    /// As [`Self::write`], but never stores the value ahead of a held one whose key starts so.
    pub(super) fn write_after(&mut self, prefix: &str, key: &str, value: &str) {
        if self.storage.holds(prefix) {
            self.storage.hold(key, value);
        } else {
            self.write(key, value);
        }
    }

    /// Evicts replays of at most this worth until the value fits, and returns whether it did.
    pub(super) fn try_write(&mut self, key: &str, value: &str, most: Worth) -> bool {
        while self.storage.set(key, value).is_err() {
            self.read_all();
            let queue = self.evictions.get_or_insert_with(|| eviction::queue(&self.records));
            let Some((_, id)) = queue.pop_if(|(worth, _)| *worth <= most) else { return false };
            Kind::Replay.keys(&id).iter().for_each(|key| self.storage.remove(key));
        }
        true
    }

    /// Lists a record that has been written.
    pub(super) fn list(&mut self, record: Record) {
        self.roster.imply(&record, None);
        self.records.push(record);
        self.evictions = None;
    }

    pub(super) fn snapshot(&self, keys: &[String]) -> Snapshot {
        Snapshot(keys.iter().map(|key| (key.clone(), self.storage.get(key))).collect())
    }

    /// Any room that this makes goes to the values that had none.
    pub(super) fn remove(&mut self, keys: &[String]) -> Snapshot {
        let snapshot = self.snapshot(keys);
        for key in keys {
            self.storage.remove(key);
        }
        self.flush();
        snapshot
    }

    pub(super) fn reread(&mut self) {
        self.reopen(&self.storage.keys());
        self.read_all();
    }

    /// Passes on a value that could be read, and notes one that is a later release's.
    pub(super) fn accept<T>(&mut self, read: Result<T, ReadError>) -> Option<T> {
        read.inspect_err(|error| self.has_newer_values |= *error == ReadError::Newer).ok()
    }

    fn load(&mut self, text: &str) {
        let Some((key, value)) = Key::parse(text).zip(self.storage.get(text)) else { return };
        let Some(id) = key.id() else { return };
        match (key.version, Outcome::of(key.kind)) {
            (Version::One, Some(outcome)) => {
                if let Some((record, name)) = v1::read_record(id, outcome, &value) {
                    self.roster.imply(&record, Some(name));
                    self.list(record);
                }
            }
            (Version::Two, Some(outcome)) => {
                let read =
                    Envelope::open(&value).and_then(|it| format::read_record(id, outcome, &it));
                if let Some(record) = self.accept(read) {
                    self.list(record);
                }
            }
            (Version::Two, None) => {
                if let Some(player) = self.accept(Player::read(id, &value)) {
                    self.roster.put(player);
                }
            }
            (Version::One, None) => {}
        }
    }

    fn forget(&mut self, id: u64, outcome: Outcome) {
        self.records.retain(|record| (record.id, record.outcome) != (id, outcome));
        let keys = outcome.kind().keys(&id);
        self.unread_keys.retain(|unread| !keys.contains(unread));
        self.evictions = None;
    }
}
