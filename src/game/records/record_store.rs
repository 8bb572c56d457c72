use std::collections::HashSet;

use super::{
    Outcome, Player, PlayerIds, Record, Roster, board_index::BoardIndex, format,
    undo_steps::UndoSteps,
};
use crate::{
    encoding::{Challenge, Envelope, Kind, Origin, PlayerId, ReadError, fingerprint, key::Key},
    game::source::{Occasion, Policies},
    play::Attempt,
    store::{Background, Change, Store},
};

/// How far a reader has gone through the list of records. It lapses when any record leaves the list.
#[derive(Clone, Copy, Default)]
pub struct Bookmark {
    revision: u32,
    count: usize,
}

/// The store, and the records, players and settings that are read from it.
///
/// Each record has its own key, so tabs cannot lose each other's records. Every change goes to the
/// store first, and the lists here follow it.
pub struct RecordStore {
    store: Store,
    background: Background,
    roster: Roster,
    records: Vec<Record>,
    /// Counts the times that records have left the list.
    revision: u32,
    /// The lowest [`Record::sequence`] that is above those of all the records that have been read.
    next_sequence: u64,
    policies: Policies,
    board_index: BoardIndex,
    /// The positions of the bests and the latest as they were last found, and how far the list
    /// had then been read.
    pub(super) most_wanted: (Vec<usize>, Bookmark),
    pub(super) undo_steps: UndoSteps,
    /// The ids of the records that were added before the store had loaded.
    pub(super) early_ids: Vec<u64>,
    /// The keys that have changed other than by this page's doing.
    outside_changes: Vec<String>,
    /// Whether a value was passed over because a later release wrote it.
    pub has_newer_values: bool,
    /// Whether this is the game's own page, and it asks for no game.
    pub offers_starter: bool,
}

impl RecordStore {
    pub fn open(store: Store, policies: Policies) -> Self {
        let mut records = Self {
            background: Background::new(store.clone()),
            store,
            roster: Roster::default(),
            records: Vec::new(),
            revision: 0,
            next_sequence: 0,
            policies,
            board_index: BoardIndex::default(),
            most_wanted: Default::default(),
            undo_steps: UndoSteps::default(),
            early_ids: Vec::new(),
            outside_changes: Vec::new(),
            has_newer_values: false,
            offers_starter: false,
        };
        records.sync();
        records.outside_changes.clear();
        records
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Gives the store's work its turn, and returns the keys that something else has changed.
    pub fn poll(&mut self) -> Vec<String> {
        self.background.poll();
        self.sync();
        if self.store.is_loaded() {
            self.recheck_early_wins();
        }
        std::mem::take(&mut self.outside_changes)
    }

    /// Sends off what has been written, and does any upkeep that is due.
    pub fn save(&mut self) {
        self.background.send_writes();
        while self.background.is_idle() && self.purge_some() {
            self.background.send_writes();
        }
        if self.background.is_tidy_due() {
            let wanted = self.most_wanted_keys();
            self.background.tidy(wanted);
        }
    }

    /// Whether [`Self::save`] is about to tidy. The store is then loaded, and has no work under way.
    pub fn is_tidy_due(&self) -> bool {
        self.background.is_tidy_due()
    }

    pub fn policies(&self) -> &Policies {
        &self.policies
    }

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

    /// Those of the known records that are of the board with this fingerprint.
    pub fn at_board(&self, fingerprint: u64) -> impl Iterator<Item = &Record> {
        self.board_index.positions(fingerprint).map(|position| &self.records[position])
    }

    /// Those of [`Self::all`] that are not a first attempt at a fresh deal. There are far fewer.
    pub fn except_fresh_deals(&self) -> impl Iterator<Item = &Record> {
        self.board_index
            .except_fresh_deals
            .iter()
            .filter_map(|&position| self.all().get(position as usize))
    }

    /// Moves a bookmark to the end of [`Self::all`]. Returns where it was, unless it has lapsed.
    pub fn advance_bookmark(&self, bookmark: &mut Bookmark) -> Option<usize> {
        let end = Bookmark { revision: self.revision, count: self.all().len() };
        let Bookmark { revision, count } = std::mem::replace(bookmark, end);
        (revision == end.revision && count <= end.count).then_some(count)
    }

    /// How a player's official attempt for an occasion ended. After a merge there may be several, and
    /// the earliest counts.
    pub fn first_attempt(&self, player: &PlayerIds, occasion: Occasion) -> Option<&Record> {
        let board = fingerprint(&(occasion.policy.setup)(occasion.number)?);
        let is_first = |it: &&Record| {
            it.source.origin == Origin::Official
                && it.source.occasion == Some(occasion)
                && player.own(it)
        };
        self.at_board(board).filter(is_first).min_by_key(|record| record.sequence)
    }

    /// A player's solved games, with or without help.
    pub fn wins(&self, player: PlayerId) -> impl Iterator<Item = &Record> {
        let player = self.roster.ids(player);
        self.all().iter().filter(move |it| it.is_solved() && player.own(it))
    }

    pub fn is_read(&self) -> bool {
        self.store.is_complete()
    }

    /// Whether some tab has stored this ending of the attempt with this id.
    pub fn has(&self, id: u64, outcome: Outcome) -> bool {
        self.store.has(&outcome.kind().key(&id)) && !self.undo_steps.hides((id, outcome))
    }

    /// Whether a record is stored only until its deletion can no longer be undone.
    pub fn is_deleted(&self, ending: (u64, Outcome)) -> bool {
        self.undo_steps.hides(ending)
    }

    pub fn is_solved(&self, id: u64) -> bool {
        self.has(id, Outcome::Solved)
    }

    pub fn record(&self, id: u64) -> Option<&Record> {
        self.records.iter().rfind(|record| record.id == id)
    }

    /// A result's moves, if they are recent or have been [fetched](Store::fetch).
    pub fn replay(&self, id: u64) -> Option<Attempt> {
        format::read_replay(&Envelope::open(&self.store.get(&Kind::Replay.key(&id))?).ok()?).ok()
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
    pub(super) fn sequence_at(&self, date_ms: u64) -> u64 {
        date_ms.max(self.next_sequence)
    }

    /// Adds a record as the latest, and the replay of its attempt if that was solved.
    pub fn add(&mut self, mut record: Record, solved: Option<&Attempt>) {
        let id = record.id;
        let session = record.player().and_then(|player| self.session(self.roster.resolve(player)));
        record.sequence =
            self.sequence_at(record.date_ms).max(session.map_or(0, |it| it.first_sequence));
        self.withdraw_dnf(id);
        self.undelete(&[(id, record.outcome)]);
        self.put_record(&record);
        if let Some(attempt) = solved {
            self.write(&Kind::Replay.key(&id), &format::write_replay(attempt));
        }
        self.early_ids.extend((!self.store.is_loaded()).then_some(id));
    }

    /// For a game that was given up and has been taken up again. The DNF may be among the deleted.
    pub fn withdraw_dnf(&mut self, id: u64) {
        let key = Kind::Dnf.key(&id);
        if self.store.has(&key) {
            self.write(&key, "");
        }
    }

    pub fn put_player(&mut self, player: &Player) {
        self.write(&player.id.key(), &player.write());
    }

    pub fn put_record(&mut self, record: &Record) {
        let (key, value) = record.to_key_value();
        self.write(&key, &value);
    }

    /// An empty value removes the key.
    pub fn write(&mut self, key: &str, value: &str) {
        self.store.set(key, value);
        self.sync();
    }

    /// Passes on a value that could be read, and notes one that is a later release's.
    pub fn accept<T>(&mut self, read: Result<T, ReadError>) -> Option<T> {
        read.inspect_err(|error| self.has_newer_values |= *error == ReadError::Newer).ok()
    }

    /// Brings the lists up to date with what has changed in the store.
    pub fn sync(&mut self) {
        let (mut changed, mut outdated) = (Vec::new(), HashSet::new());
        let (mut has_other_players, mut has_other_steps) = (false, false);
        for Change { key, had_value, is_own } in self.store.take_changes() {
            let Some(parsed) = Key::parse(&key) else { continue };
            changed.extend(parsed.record());
            outdated.extend(parsed.record().filter(|_| had_value));
            has_other_players |= parsed.kind == Kind::Player;
            has_other_steps |= parsed.kind == Kind::Undo;
            self.outside_changes.extend((!is_own).then_some(key));
        }
        if has_other_steps {
            let toggled = self.undo_steps.reread(&self.store);
            outdated.extend(&toggled);
            changed.extend(toggled);
        }
        if self.unlist(&outdated) || has_other_players {
            self.read_players();
        }
        let mut is_listed = HashSet::new();
        for ending in changed {
            if !self.undo_steps.hides(ending) && is_listed.insert(ending) {
                self.list(ending);
            }
        }
    }

    fn list(&mut self, (id, outcome): (u64, Outcome)) {
        let Some(value) = self.store.peek(&outcome.kind().key(&id)) else { return };
        let read = Envelope::open(&value)
            .and_then(|it| format::read_record(id, outcome, &it, &self.policies));
        let Some(record) = self.accept(read) else { return };
        self.roster.imply(&record);
        self.next_sequence = self.next_sequence.max(record.sequence.saturating_add(1));
        self.board_index.push(&record);
        self.records.push(record);
    }

    /// Returns whether any of them was listed.
    fn unlist(&mut self, endings: &HashSet<(u64, Outcome)>) -> bool {
        let count = self.records.len();
        if !endings.is_empty() {
            self.records.retain(|record| !endings.contains(&record.ending()));
        }
        let has_shrunk = self.records.len() < count;
        if has_shrunk {
            self.revision += 1;

            self.board_index = BoardIndex::default();
            self.records.iter().for_each(|record| self.board_index.push(record));
        }
        has_shrunk
    }

    fn read_players(&mut self) {
        self.roster = Roster::default();
        for key in self.store.keys(&Kind::Player.named("")) {
            let stored = Key::id_in(&key, Kind::Player).zip(self.store.peek(&key));
            if let Some(player) = stored.and_then(|(id, it)| self.accept(Player::read(id, &it))) {
                self.roster.put(player);
            }
        }
        self.records.iter().for_each(|record| self.roster.imply(record));
    }
}
