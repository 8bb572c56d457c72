//! Everything that is stored, as one JSON file, and merging such a file in.

use std::collections::BTreeSet;

use super::{
    Full, MemoryStore, Outcome, Record, Store, Vault, autosave, codec, format,
    key::{self, Kind},
    nickname,
};
use crate::play::{Origin, Status};

pub const MAX_BYTES: usize = 20 * 1024 * 1024;
const NAME: &str = "huarong-backup";
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    TooLarge,
    Unreadable,
    /// Not JSON, as when a file is cut short.
    NotJson,
    NotABackup,
    FromNewerVersion,
    /// The key of the first entry that cannot be read.
    Damaged(String),
}

/// As much of JSON as a backup uses. The platform's own parser makes it.
#[derive(Clone, Debug, PartialEq)]
pub enum Json {
    Number(f64),
    Text(String),
    Object(Vec<(String, Json)>),
    Other,
}

/// Counts of results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub added: usize,
    /// Those that were here already.
    pub skipped: usize,
    /// Those for which there was no room.
    pub left_out: usize,
}

/// A file that has been checked whole.
#[derive(Default)]
pub struct Backup {
    records: Vec<Record>,
    replays: Vec<(u64, String)>,
    /// By name. The app knows which values they may take.
    pub settings: Vec<(String, String)>,
    games: MemoryStore,
}

/// One entry a line. Results that found no room in storage are included, and damaged values are not.
pub fn write(vault: &mut Vault) -> String {
    vault.read(usize::MAX);
    let store = vault.store();
    let mut entries = BTreeSet::new();
    for record in vault.records() {
        entries.insert((record.key(), format::write_record(record)));
    }
    for key in store.keys() {
        if let Some(value) = store.get(&key).filter(|_| Outcome::of_key(&key).is_none())
            && Backup::default().take(&key, &value) == Some(true)
        {
            entries.insert((key, value));
        }
    }
    let lines: Vec<String> =
        entries.iter().map(|(key, value)| format!("\n    \"{key}\": \"{value}\"")).collect();
    let head = format!("{{\n  \"format\": \"{NAME}\",\n  \"version\": {VERSION},\n");
    format!("{head}  \"entries\": {{{}\n  }}\n}}\n", lines.join(","))
}

/// A backup is ASCII. So dropping byte order marks and zeros undoes UTF-16, in either order.
pub fn text_of(file: &[u8]) -> String {
    let is_ascii = |byte: &&u8| (1..128).contains(*byte);
    file.iter().filter(is_ascii).map(|&byte| char::from(byte)).collect()
}

impl Backup {
    /// # Errors
    /// Unless all of it can be read. Entries of kinds that a later release has added are passed over.
    pub fn read(json: &Json) -> Result<Self, Error> {
        let Json::Object(fields) = json else { return Err(Error::NotABackup) };
        let field = |name| fields.iter().find(|field| field.0 == name).map(|field| &field.1);
        let entries = match (field("format"), field("version"), field("entries")) {
            (Some(Json::Text(name)), Some(Json::Number(version)), entries) if name == NAME => {
                match entries {
                    _ if *version > VERSION.into() => return Err(Error::FromNewerVersion),
                    Some(Json::Object(entries)) if *version >= 1.0 => entries,
                    _ => return Err(Error::NotABackup),
                }
            }
            _ => return Err(Error::NotABackup),
        };
        let mut backup = Self::default();
        for (key, value) in entries {
            let text = if let Json::Text(text) = value { text } else { "" };
            backup.take(key, text).ok_or_else(|| Error::Damaged(key.clone()))?;
        }
        Ok(backup)
    }

    /// Adds the results, replays and unfinished games that the vault lacks.
    pub fn merge(self, vault: &mut Vault) -> Tally {
        vault.read(usize::MAX);
        let mut known: BTreeSet<u64> = vault.records().iter().map(essence).collect();
        let (mut tally, mut placed) = (Tally::default(), BTreeSet::new());
        for record in self.records {
            let (id_in_file, essence) = (record.id, essence(&record));
            match known.insert(essence).then(|| with_free_id(record, vault)).flatten() {
                None => tally.skipped += 1,
                Some(_) if tally.left_out > 0 => tally.left_out += 1,
                Some(record) => {
                    let id = record.id;
                    match vault.adopt(record) {
                        Ok(()) => tally.added += usize::from(placed.insert((id_in_file, id))),
                        Err(Full) => tally.left_out += 1,
                    }
                }
            }
        }
        autosave::copy_games(&self.games, vault);
        for (id_in_file, replay) in self.replays {
            for &(_, id) in placed.range((id_in_file, 0)..=(id_in_file, u64::MAX)) {
                // A replay takes only the room that is left, and its result stands without it.
                let _ = vault.store().set(&Kind::Replay.key(id), &replay);
            }
        }
        tally
    }

    /// Returns whether the entry is of a known kind, or `None` if it is and cannot be read.
    fn take(&mut self, key: &str, value: &str) -> Option<bool> {
        let is_word = |text: &str| {
            !text.is_empty()
                && text.bytes().all(|c| c.is_ascii_alphanumeric() || b"-_:".contains(&c))
        };
        if let Some((id, outcome)) = Outcome::of_key(key) {
            let record = format::read_record(id, outcome, value)?;
            (record.nickname.len() <= nickname::MAX_BYTES).then_some(())?;
            self.records.push(record);
        } else if let Some(id) = Kind::Replay.id(key) {
            format::read_replay(value).filter(|game| game.status() == Status::Solved)?;
            self.replays.push((id, value.into()));
        } else if let Some(name) = key::setting_name(key).filter(|name| is_word(name)) {
            is_word(value).then_some(())?;
            self.settings.push((name.into(), value.into()));
        } else if Kind::Game.covers(key) && is_word(key) {
            codec::unseal(value)?;
            self.games.set(key, value).ok()?;
        } else {
            return Some(false);
        }
        Some(true)
    }
}

/// The same for one game under any id. A friend's result is dated when it arrived, so its id serves.
fn essence(record: &Record) -> u64 {
    let Record { id, fingerprint, time_ms, moves, date_ms, .. } = *record;
    if record.origin == Origin::Friend {
        id
    } else {
        codec::hash(format!("{fingerprint} {time_ms} {moves} {date_ms}").as_bytes())
    }
}

/// One attempt, such as a daily's first, can end on two devices. The one here stays the first.
fn with_free_id(record: Record, vault: &Vault) -> Option<Record> {
    let was_taken_up_again = record.outcome == Outcome::Solved && record.origin != Origin::Daily;
    let is_taken =
        if was_taken_up_again { vault.has_result(record.id) } else { vault.has_attempt(record.id) };
    if !is_taken {
        return Some(record);
    }
    let retry = Record { id: essence(&record), origin: record.origin.retried(), ..record };
    (retry.outcome == Outcome::Solved && !vault.has_attempt(retry.id)).then_some(retry)
}
