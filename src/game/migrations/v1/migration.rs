//! Moving version 1's storage into the present format.
//!
//! An old value is removed only when its new copy is on disk. A page that is closed before then
//! leaves it for the next, which converts it again, and a copy that is there already wins.

use super::{Converter, owns};
use crate::{
    encoding::{Kind, PlayerId},
    game::records::RecordStore,
    store::{KeyValue, Store},
};

#[derive(Default)]
pub struct Migration {
    converter: Converter,
    /// The old entries that have no one new copy, such as a game's parts.
    shared: Vec<KeyValue>,
    /// Each other old key, with that of its new copy.
    copied: Vec<(String, String)>,
}

impl Migration {
    /// Converts all but the unfinished games, which may need the page to have a player first.
    pub fn start(records: &mut RecordStore) -> Self {
        let (store, mut migration) = (records.store().clone(), Self::default());
        for (key, value) in store.foreign_entries().into_iter().filter(|it| owns(&it.0)) {
            match migration.converter.convert(&key, &value, records.policies()) {
                Ok(Some((new_key, value))) => {
                    store.set_default(&new_key, &value);
                    migration.copied.push((key, new_key));
                }
                Ok(None) => migration.shared.push((key, value)),
                Err(_) => migration.set_aside(key, &value, &store),
            }
        }
        migration.converter.add_players(records);
        migration
    }

    pub fn add_games(&mut self, records: &mut RecordStore, fallback: PlayerId) {
        if self.shared.is_empty() {
            return;
        }
        let unread = self.converter.add_games(records, fallback);
        for (key, value) in std::mem::take(&mut self.shared) {
            if unread.contains(&key) {
                self.set_aside(key, &value, records.store());
            } else {
                self.shared.push((key, value));
            }
        }
    }

    pub fn is_over(&self) -> bool {
        self.copied.is_empty() && self.shared.is_empty()
    }

    /// Removes the old values whose copies are safe. The store must have finished loading.
    pub fn remove_old_values(&mut self, store: &Store) {
        let is_secure =
            |kind: Kind| store.keys(&kind.named("")).iter().all(|key| store.secure(key));
        // Without a database, each that is removed makes room for the copy of another.
        let mut count = usize::MAX;
        while self.copied.len() < std::mem::replace(&mut count, self.copied.len()) {
            // Until its player is stored, an old result is all that has the name.
            let has_players = is_secure(Kind::Player);
            self.copied.retain(|(old, new)| {
                let is_safe =
                    (has_players || new.starts_with(&Kind::Replay.named(""))) && store.secure(new);
                if is_safe {
                    store.remove_foreign(old);
                }
                !is_safe
            });
        }
        if [Kind::Player, Kind::Setting, Kind::Game].into_iter().all(is_secure) {
            self.shared.drain(..).for_each(|(key, _)| store.remove_foreign(&key));
        }
    }

    fn set_aside(&mut self, key: String, value: &str, store: &Store) {
        let aside = store.set_aside(&key, value);
        self.copied.push((key, aside));
    }
}
