//! Deleting records, and undoing that or any other change.

use std::collections::HashSet;

use super::{
    KeptContest, Outcome, PlayerId, Record, RecordStore, SavedGames,
    key::{Key, Kind},
};

/// What some keys held before a change, so that it can be undone.
#[derive(Default)]
pub struct Snapshot {
    stored: Vec<(String, Option<String>)>,
    /// The archive's batch.
    batch: Option<u64>,
    has_archived_records: bool,
    /// The players that its values refer to, and that it does not hold.
    needed_players: Vec<PlayerId>,
}

impl Snapshot {
    pub(super) fn needing(self, needed_players: Vec<PlayerId>) -> Self {
        Self { needed_players, ..self }
    }
}

impl RecordStore {
    /// Removes the records that are `doomed`, with their replays.
    pub fn delete(&mut self, doomed: &impl Fn(&Record) -> bool, date_ms: u64) -> Snapshot {
        let is_owner =
            |&id: &PlayerId| self.all().iter().any(|it| it.player() == Some(id) && doomed(it));
        let owners = self.roster().entries().iter().map(|it| it.id).filter(is_owner).collect();
        self.strike_entries(doomed);
        let attempts = self.spend_attempts(doomed);
        let mut snapshot = self.delete_with(doomed, Vec::new(), date_ms);
        snapshot.stored.extend(attempts.stored);
        snapshot.needing(owners)
    }

    /// A change cannot be undone while a player that it concerns is removed, by this tab or another.
    pub fn can_restore(&self, snapshot: &Snapshot) -> bool {
        snapshot.needed_players.iter().all(|&id| self.roster().entry(id).is_some())
    }

    /// Puts back what a change replaced, unless something newer has taken its place. Then it reads
    /// the store anew.
    pub fn restore(&mut self, snapshot: Snapshot) {
        for (key, value) in snapshot.stored {
            match value {
                Some(value) => self.restore_value(&key, &value),
                None => self.store().remove(&key),
            }
        }
        self.reread();
        if let Some(batch) = snapshot.batch {
            self.restore_batch(batch);
            self.archive.is_awaited |= snapshot.has_archived_records;
        }
    }

    /// Removes each DNF whose game has since been won. One can come back from the archive's bin.
    pub fn withdraw_won_dnfs(&mut self) {
        let mut dnfs = HashSet::new();
        for record in self.all().iter().filter(|record| !record.is_solved()) {
            dnfs.insert(record.id);
        }
        let won =
            self.all().iter().filter(|record| record.is_solved() && dnfs.contains(&record.id));
        for id in won.map(|record| record.id).collect::<Vec<_>>() {
            self.withdraw_dnf(id);
        }
    }

    fn restore_value(&mut self, text: &str, value: &str) {
        // An import may have brought a record or a replay back already, maybe under another key.
        let is_outdated = match Key::parse(text).and_then(|key| Some((key.kind, key.id()?))) {
            Some((Kind::Result, id)) => self.has(id, Outcome::Solved),
            Some((Kind::Replay, id)) => self.stores_replay(id),
            Some((Kind::Dnf, id)) => {
                self.has(id, Outcome::Dnf)
                    || self.is_solved(id)
                    || SavedGames::is_open(self.store(), id)
            }
            // Its link may have been opened again, and someone may have entered since.
            Some((Kind::Contest, _)) => {
                KeptContest::read(value).map(|it| self.merge_contest(it)).is_ok()
            }
            _ => false,
        };
        if !is_outdated {
            self.write(text, value);
        }
    }

    pub(super) fn snapshot(&self, keys: Vec<String>) -> Snapshot {
        let with_value = |key: String| {
            let value = self.store().get(&key);
            (key, value)
        };
        Snapshot { stored: keys.into_iter().map(with_value).collect(), ..Snapshot::default() }
    }

    /// As [`Self::delete`], and then removes the keys in `rest`.
    pub(super) fn delete_with(
        &mut self,
        doomed: &impl Fn(&Record) -> bool,
        rest: Vec<String>,
        date_ms: u64,
    ) -> Snapshot {
        let (mut results, mut dnfs, mut archived) = (HashSet::new(), HashSet::new(), rest.clone());
        for record in self.all().iter().filter(|record| doomed(record)) {
            if record.is_solved() {
                results.insert(record.id);
                archived.push(Kind::Replay.key(&record.id));
            } else {
                dnfs.insert(record.id);
            }
            archived.push(record.key());
        }
        let mut stored = self.store().keys();
        stored.retain(|key| match Key::parse(key).and_then(|key| Some((key.kind, key.id()?))) {
            Some((Kind::Result | Kind::Replay, id)) => results.contains(&id),
            Some((Kind::Dnf, id)) => dnfs.contains(&id),
            _ => false,
        });
        stored.extend(rest);

        let mut snapshot = self.snapshot(stored);
        snapshot.stored.retain(|(_, value)| value.is_some());
        snapshot.stored.iter().for_each(|(key, _)| self.store().remove(key));
        // Any room that this makes goes to the values that had none.
        self.flush();
        self.call_for_survey();
        self.retain(&|_, it| ![&results, &dnfs][it.outcome as usize].contains(&it.id));
        for (ids, outcome) in [(results, Outcome::Solved), (dnfs, Outcome::Dnf)] {
            for id in ids {
                snapshot.has_archived_records |= self.archive.index.remove(id, outcome);
            }
        }
        self.archive.fetched = None;
        snapshot.batch = self.has_archive().then(|| self.bin(archived, date_ms));
        snapshot
    }
}
