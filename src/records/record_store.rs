use std::cell::RefCell;

use super::{
    Challenge, Envelope, Outcome, Player, PlayerId, ReadError, Record, Roster, Store,
    archive::{self, Errand, GROWTH_BETWEEN_SURVEYS, STAMP_SETTING, take_last},
    format,
    key::{Key, Kind, Version},
    storage::Storage,
    table_index::TableIndex,
    v1,
};
use crate::play::Attempt;

/// How far someone has read the list of records. It lapses when any record leaves the list.
#[derive(Clone, Copy, Default)]
pub struct Bookmark {
    revision: u32,
    count: usize,
}

/// The store, and the records and players in it and in the archive.
///
/// Each record has its own key, so tabs cannot lose each other's records.
pub struct RecordStore {
    storage: Storage,
    pub(super) archive: archive::ArchiveState,
    roster: Roster,
    records: Vec<Record>,
    /// Counts the times that records have left the list.
    revision: u32,
    /// The lowest [`Record::sequence`] that is above those of all the records that have been read.
    next_sequence: u64,
    /// Of the tables that were last asked about.
    pub(super) table_indexes: RefCell<Vec<TableIndex>>,
    unread_keys: Vec<String>,
    has_newer_values: bool,
}

impl RecordStore {
    /// Reads the players, but no records yet: there may be thousands, and the first move needs
    /// none. `keys` are the store's.
    pub fn open(store: Box<dyn Store>, keys: &[String]) -> Self {
        let mut records = Self {
            storage: Storage::new(store),
            archive: archive::ArchiveState::default(),
            roster: Roster::default(),
            records: Vec::new(),
            revision: 0,
            next_sequence: 0,
            table_indexes: RefCell::default(),
            unread_keys: Vec::new(),
            has_newer_values: false,
        };
        records.reopen(keys);
        records
    }

    /// Starts to read the store anew, after changes that came with no notice.
    pub fn reopen(&mut self, keys: &[String]) {
        if self.archive.stamp != self.stamp() {
            (self.archive.is_stale, self.archive.is_awaited) = (true, self.has_archive());
        }
        self.retain(&|here, record| here.archive.index.has(record.id, record.outcome));
        (self.roster, self.unread_keys) = Default::default();
        for text in keys {
            match Key::parse(text).map(|key| key.kind) {
                Some(Kind::Player) => self.load(text),
                Some(Kind::Result | Kind::Dnf) => self.unread_keys.push(text.clone()),
                _ => {}
            }
        }
        self.records.iter().for_each(|record| self.roster.imply(record, None));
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

    /// The records that have been read so far.
    pub fn known(&self) -> &[Record] {
        &self.records
    }

    /// Moves a bookmark to the end of [`Self::all`]. Returns where it was, unless it has lapsed.
    pub fn read_on(&self, bookmark: &mut Bookmark) -> Option<usize> {
        let end = Bookmark { revision: self.revision, count: self.all().len() };
        let Bookmark { revision, count } = std::mem::replace(bookmark, end);
        (revision == end.revision && count <= end.count).then_some(count)
    }

    /// A player's solved games, with or without help.
    pub fn wins(&self, player: PlayerId) -> impl Iterator<Item = &Record> {
        let player = self.roster.ids(player);
        self.all().iter().filter(move |it| it.is_solved() && player.own(it))
    }

    pub fn is_read(&self) -> bool {
        !self.has_unread_keys() && !self.archive.is_awaited
    }

    /// Whether [`Self::read`] has more to do.
    pub fn has_unread_keys(&self) -> bool {
        !self.unread_keys.is_empty()
    }

    /// Whether the store has grown enough, or filled up, since it was last measured.
    pub fn is_survey_due(&self) -> bool {
        self.storage.growth.get() >= GROWTH_BETWEEN_SURVEYS
    }

    pub fn call_for_survey(&mut self) {
        self.storage.growth.set(usize::MAX);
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
        for key in take_last(&mut self.unread_keys, count) {
            self.load(&key);
        }
    }

    pub fn read_all(&mut self) {
        self.read(usize::MAX);
    }

    /// Takes in a change to `text`, a key that another tab wrote or removed.
    pub fn notice(&mut self, text: &str) {
        let Some(key) = Key::parse(text) else { return };
        if let Some((id, outcome)) = key.record() {
            // A record that has left the store may be on its way to the archive. A scan will tell.
            let is_unsure =
                self.archive.is_stale && self.has_archive() || self.archive.is_being_read;
            if !self.archive.index.has(id, outcome) && (self.has(id, outcome) || !is_unsure) {
                self.forget(id, outcome);
                key.kind.keys(&id).iter().for_each(|key| self.load(key));
            }
        } else if key.kind == Kind::Player {
            // Version 1's records may still name a player whose own value is gone.
            if self.storage.get(text).is_some() { self.load(text) } else { self.reread() }
        } else if (key.kind, key.name) == (Kind::Setting, STAMP_SETTING) {
            self.archive.is_stale = true;
        }
    }

    /// Whether some tab has stored this ending of the attempt with this id.
    pub fn has(&self, id: u64, outcome: Outcome) -> bool {
        self.archive.index.has(id, outcome)
            || outcome.kind().keys(&id).iter().any(|key| self.storage.get(key).is_some())
    }

    /// Whether some tab has solved the game with this id, even one that runs version 1.
    pub fn is_solved(&self, id: u64) -> bool {
        self.has(id, Outcome::Solved) || self.has(v1::attempt_id(id), Outcome::Solved)
    }

    pub fn record(&self, id: u64) -> Option<&Record> {
        self.records.iter().find(|record| record.id == id)
    }

    /// A result's moves, if they are in the store or have been fetched from the archive.
    pub fn replay(&self, id: u64) -> Option<Attempt> {
        let [present, first] = Kind::Replay.keys(&id);
        let fetched = || self.archive.fetched.as_ref().filter(|it| it.0 == id)?.1.clone();
        match self.storage.get(&present).or_else(fetched) {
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
        let (nickname, sender) =
            (self.roster.owner_name(record).into(), self.roster.sender(&record.owner));
        Some(Challenge { nickname, sender, attempt, is_repeat: record.source.is_repeat })
    }

    /// The [`Record::sequence`] of something that happens now, at this date by the device's clock.
    pub(super) fn sequence_at(&mut self, date_ms: u64) -> u64 {
        self.read_all();
        date_ms.max(self.next_sequence)
    }

    /// Adds a record as the latest, and the replay of its attempt if that was solved.
    pub fn add(&mut self, mut record: Record, solved: Option<&Attempt>) {
        let id = record.id;
        let session = record.player().and_then(|player| self.session(self.roster.resolve(player)));
        record.sequence =
            self.sequence_at(record.date_ms).max(session.map_or(0, |it| it.first_sequence));
        self.withdraw_dnf(id);
        self.flush();
        let (key, value) = record.to_entry();
        self.write(&key, &value);
        self.list(record);
        if let Some(attempt) = solved {
            self.write_after("", &Kind::Replay.key(&id), &format::write_replay(attempt));
        }
    }

    /// For a game that was given up and has been taken up again.
    pub fn withdraw_dnf(&mut self, id: u64) {
        for id in [id, v1::attempt_id(id)] {
            if self.archive.index.has(id, Outcome::Dnf) {
                self.archive.errands.push(Errand::Remove(Kind::Dnf.key(&id)));
            }
            if self.has(id, Outcome::Dnf) {
                Kind::Dnf.keys(&id).iter().for_each(|key| self.storage.remove(key));
                self.forget(id, Outcome::Dnf);
            }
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

    /// Stores a value. If there is no room, the page holds it.
    pub(super) fn write(&mut self, key: &str, value: &str) {
        if self.storage.set(key, value).is_err() {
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

    pub(super) fn is_held(&self, key: &str) -> bool {
        self.storage.holds(key)
    }

    pub(super) fn note_survey(&mut self) {
        self.storage.growth.set(0);
    }

    /// Lists a record that has been written.
    pub(super) fn list(&mut self, record: Record) {
        self.roster.imply(&record, None);
        self.next_sequence = self.next_sequence.max(record.sequence.saturating_add(1));
        self.records.push(record);
    }

    /// Lists a player without storing them.
    pub(super) fn list_player(&mut self, player: Player) {
        self.roster.put(player);
    }

    /// Replaces a record that has changed. One that is only in the archive changes only in this page.
    pub(super) fn rewrite(&mut self, record: Record) {
        let (key, value) = record.to_entry();
        self.forget(record.id, record.outcome);
        if self.storage.get(&key).is_some() {
            self.write(&key, &value);
        }
        self.list(record);
    }

    /// Unlists the records that are not `wanted`.
    pub(super) fn retain(&mut self, wanted: &dyn Fn(&Self, &Record) -> bool) {
        let mut records = std::mem::take(&mut self.records);
        let count = records.len();
        records.retain(|record| wanted(self, record));
        if records.len() < count {
            self.revision += 1;
            self.table_indexes.get_mut().clear();
        }
        self.records = records;
    }

    pub(super) fn reread(&mut self) {
        self.reopen(&self.storage.keys());
        self.read_all();
    }

    /// Passes on a value that could be read, and notes one that is a later release's.
    pub(super) fn accept<T>(&mut self, read: Result<T, ReadError>) -> Option<T> {
        read.inspect_err(|error| self.has_newer_values |= *error == ReadError::Newer).ok()
    }

    /// The record in a value of either version. The name in one of version 1 becomes a player.
    pub(super) fn read_record(&mut self, key: Key, value: &str) -> Option<Record> {
        let (id, outcome) = key.record()?;
        if key.version == Version::Two {
            let read = Envelope::open(value).and_then(|it| format::read_record(id, outcome, &it));
            return self.accept(read);
        }
        let (record, name) = v1::read_record(id, outcome, value)?;
        self.roster.imply(&record, Some(name));
        Some(record)
    }

    fn load(&mut self, text: &str) {
        let Some((key, value)) = Key::parse(text).zip(self.storage.get(text)) else { return };
        if let Some(record) = self.read_record(key, &value) {
            // A tab that was killed in the middle of a move has left it in both places.
            if !self.archive.index.has(record.id, record.outcome) {
                self.list(record);
            }
        } else if let Some(id) = Key::id_in(text, Version::Two, Kind::Player)
            && let Some(player) = self.accept(Player::read(id, &value))
        {
            self.roster.put(player);
        }
    }

    pub(super) fn forget(&mut self, id: u64, outcome: Outcome) {
        if self.records.iter().any(|record| record.id == id) {
            self.retain(&|_, record| (record.id, record.outcome) != (id, outcome));
        }
        let keys = outcome.kind().keys(&id);
        self.unread_keys.retain(|unread| !keys.contains(unread));
    }
}
