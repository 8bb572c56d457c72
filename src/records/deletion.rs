//! Deleting records, and undoing that or any other change.

use super::{
    IdSet, Outcome, Record, RecordStore,
    key::{Key, Kind},
};

/// What some keys held before a change, so that it can be undone.
#[derive(Default)]
pub struct Snapshot {
    stored: Vec<(String, Option<String>)>,
    /// The archive's batch.
    batch: Option<u64>,
    has_archived_records: bool,
}

impl RecordStore {
    /// Removes the records that are `doomed`, with their replays.
    pub fn delete(&mut self, doomed: &impl Fn(&Record) -> bool, date_ms: u64) -> Snapshot {
        self.strike_entries(doomed);
        self.delete_with(doomed, Vec::new(), date_ms)
    }

    /// Puts back what a change replaced, and reads the store anew.
    pub fn restore(&mut self, snapshot: Snapshot) {
        for (key, value) in snapshot.stored {
            match value {
                Some(_) if self.has_twin(&key) => {}
                Some(value) => self.write(&key, &value),
                None => self.store().remove(&key),
            }
        }
        self.reread();
        if let Some(batch) = snapshot.batch {
            self.restore_batch(batch);
            self.archive.is_awaited |= snapshot.has_archived_records;
        }
    }

    /// Whether an import has brought a record or a replay back already, maybe under another key.
    fn has_twin(&self, key: &str) -> bool {
        Key::parse(key).is_some_and(|key| match (key.record(), key.kind, key.id()) {
            (Some((id, outcome)), ..) => self.has(id, outcome),
            (_, Kind::Replay, Some(id)) => self.stores_replay(id),
            _ => false,
        })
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
        let (mut results, mut dnfs, mut archived) =
            (IdSet::default(), IdSet::default(), rest.clone());
        for record in self.all().iter().filter(|record| doomed(record)) {
            if record.is_solved() {
                results.insert(record.id, ());
                archived.push(Kind::Replay.key(&record.id));
            } else {
                dnfs.insert(record.id, ());
            }
            archived.push(record.key());
        }
        let mut stored = self.store().keys();
        stored.retain(|key| match Key::parse(key).and_then(|key| Some((key.kind, key.id()?))) {
            Some((Kind::Result | Kind::Replay, id)) => results.contains(id),
            Some((Kind::Dnf, id)) => dnfs.contains(id),
            _ => false,
        });
        stored.extend(rest);

        let mut snapshot = self.snapshot(stored);
        snapshot.stored.retain(|(_, value)| value.is_some());
        snapshot.stored.iter().for_each(|(key, _)| self.store().remove(key));
        // Any room that this makes goes to the values that had none.
        self.flush();
        self.call_for_survey();
        self.retain(&|_, it| ![&results, &dnfs][it.outcome as usize].contains(it.id));
        for (ids, outcome) in [(results, Outcome::Solved), (dnfs, Outcome::Dnf)] {
            for id in ids.ids() {
                snapshot.has_archived_records |= self.archive.index.remove(id, outcome);
            }
        }
        self.archive.fetched = None;
        snapshot.batch = self.has_archive().then(|| self.bin(archived, date_ms));
        snapshot
    }
}
