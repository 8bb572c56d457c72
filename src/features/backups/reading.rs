use std::collections::HashMap;

use super::{
    BackupError,
    file::{check_value, is_of_later_release},
    text::Piece,
};
use crate::{
    encoding::key::Key,
    features::prelude::*,
    game::{Policies, format, v1},
    store::{Backends, KeyValue, Store},
};

/// A file's entries, checked as they come. Nothing is merged until all of them have passed.
pub struct Backup {
    /// All but its records, replays and marks of help.
    pub(super) rest: RecordStore,
    pub(super) records: Vec<Record>,
    /// By id.
    pub(super) replays: HashMap<u64, Box<str>>,
    pub(super) marks: Vec<KeyValue>,
    pub(super) converter: v1::Converter,
    /// How many entries were passed over because a later release wrote them.
    pub(super) newer_count: usize,
    pub percent_read: usize,
}

impl Backup {
    pub fn new(policies: Policies) -> Self {
        Self {
            rest: RecordStore::open(Store::open(Backends::in_memory(), 0), policies),
            records: Vec::new(),
            replays: HashMap::new(),
            marks: Vec::new(),
            converter: v1::Converter::default(),
            newer_count: 0,
            percent_read: 0,
        }
    }

    /// Returns whether that was the last piece.
    /// Fails unless all of it can be read. Entries that a later release wrote are passed over.
    pub fn read(&mut self, Piece { entries, percent }: Piece) -> Result<bool, BackupError> {
        for (key, value) in entries {
            let taken = if v1::owns(&key) {
                let converted = self.converter.convert(&key, &value, self.rest.policies());
                converted.and_then(|entry| entry.map_or(Ok(()), |entry| self.take(entry, true)))
            } else {
                self.newer_count += usize::from(is_of_later_release(&key));
                self.take((key.clone(), value), false)
            };
            match taken {
                Ok(()) => {}
                Err(ReadError::Newer) => self.newer_count += 1,
                Err(ReadError::Damaged) => return Err(BackupError::Damaged(key)),
            }
        }
        self.percent_read = percent;
        if percent == 100 {
            self.converter.add_players(&mut self.rest);
        }
        Ok(percent == 100)
    }

    /// A converted entry gives way to one that the file has in the present format.
    fn take(&mut self, (text, value): KeyValue, is_converted: bool) -> Result<(), ReadError> {
        let Some(key) = Key::parse(&text) else { return Ok(()) };
        // Converting a replay has checked it, which is slow.
        if !is_converted || key.kind != Kind::Replay {
            check_value(key, &value, self.rest.policies())?;
        }
        match (key.kind, key.record()) {
            (_, Some((id, outcome))) => {
                self.records.push(format::read_record(
                    id,
                    outcome,
                    &Envelope::open(&value)?,
                    self.rest.policies(),
                )?);
            }
            (Kind::Replay, _) => {
                self.replays.insert(key.id().ok_or(ReadError::Damaged)?, value.into());
            }
            (Kind::Help, _) => self.marks.push((text, value)),
            (Kind::Opening | Kind::Undo | Kind::Aside, _) => {}
            _ if is_converted => self.rest.store().set_default(&text, &value),
            _ => self.rest.store().set(&text, &value),
        }
        Ok(())
    }
}
