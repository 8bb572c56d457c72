use std::collections::HashMap;

use super::{Error, check, file::Piece};
use crate::records::{
    MemoryStore, PlayerId, ReadError, RecordStore,
    archive::Entry,
    format,
    key::{Key, Kind, Version},
    present_player::PLAYER_SETTING,
    v1,
};

/// A file's entries, checked as they come. Nothing is merged until all of them have passed.
pub struct Backup {
    /// Its records are only listed. All but the replays and marks are also in its store.
    pub(super) records: RecordStore,
    /// In this release's format.
    replays: Vec<String>,
    /// Places in `replays`, by id.
    replay_places: HashMap<u64, usize>,
    pub(super) marks: Vec<Entry>,
    /// How many entries were passed over because a later release wrote them.
    pub(super) newer_count: usize,
    /// Of its keys and values, in characters.
    pub(super) size: usize,
    /// How many entries have been read, and how many there are.
    progress: (usize, usize),
}

impl Default for Backup {
    fn default() -> Self {
        Self {
            records: RecordStore::open(Box::new(MemoryStore::default()), &[]),
            replays: Vec::new(),
            replay_places: HashMap::new(),
            marks: Vec::new(),
            newer_count: 0,
            size: 0,
            progress: (0, 1),
        }
    }
}

impl Backup {
    /// Returns whether that was the last piece.
    ///
    /// # Errors
    /// Unless all of it can be read. Entries that a later release wrote are passed over.
    pub fn read(&mut self, Piece { entries, left }: Piece) -> Result<bool, Error> {
        let done = self.progress.0 + entries.len();
        self.progress = (done, done + left);
        for (text, value) in entries {
            self.newer_count += usize::from(Key::is_of_later_release(&text));
            let Some(key) = Key::parse(&text) else { continue };
            self.size += text.len() + value.len();
            match self.take(key, &text, value) {
                Ok(()) => {}
                Err(ReadError::Newer) => self.newer_count += 1,
                Err(ReadError::Damaged) => return Err(Error::Damaged(text)),
            }
        }
        Ok(left == 0)
    }

    pub fn progress(&self) -> (usize, usize) {
        self.progress
    }

    /// Who was playing when it was saved.
    pub fn player(&mut self) -> Option<PlayerId> {
        // Version 1's results have named their players by now, so the first of those will not do.
        let is_chosen = self.records.setting(PLAYER_SETTING).is_some();
        let named = if is_chosen { None } else { self.records.v1_player() };
        named.or_else(|| self.records.last_player())
    }

    pub fn setting(&self, name: &str) -> Option<String> {
        self.records.setting(name)
    }

    pub(super) fn take_replay(&mut self, id: u64) -> Option<String> {
        let replay = std::mem::take(&mut self.replays[*self.replay_places.get(&id)?]);
        Some(replay).filter(|replay| !replay.is_empty())
    }

    fn take(&mut self, key: Key, text: &str, mut value: String) -> Result<(), ReadError> {
        if (key.version, key.kind) == (Version::One, Kind::Replay) {
            value = format::write_replay(&v1::read_replay(&value).ok_or(ReadError::Damaged)?);
        } else {
            check(key, &value)?;
        }
        match key.kind {
            Kind::Result | Kind::Dnf => {
                let record = self.records.read_record(key, &value).ok_or(ReadError::Damaged)?;
                self.records.list(record);
            }
            Kind::Replay => {
                let id = key.id().ok_or(ReadError::Damaged)?;
                self.replay_places.insert(id, self.replays.len());
                self.replays.push(value);
            }
            Kind::Opening => {}
            Kind::Help => self.marks.push((text.into(), value)),
            Kind::Game | Kind::Player | Kind::Setting | Kind::Contest => {
                self.records.write(text, &value);
                self.records.notice(text);
            }
        }
        Ok(())
    }
}
