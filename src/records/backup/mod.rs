//! Everything that is stored, as one JSON file, and merging such a file in.

mod merge;

use std::collections::BTreeSet;

pub use merge::Tally;

use super::{
    Envelope, MemoryStore, Outcome, Player, PlayerId, ReadError, RecordStore, Store, codec, format,
    key::{Key, Kind, Version},
    v1,
};

pub const MAX_BYTES: usize = 20 * 1024 * 1024;
const NAME: &str = "huarong-backup";
const VERSION: u32 = 2;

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

/// A file that has been checked whole, opened as a store of its own.
pub struct Backup {
    records: RecordStore,
    player: Option<PlayerId>,
    /// How many entries were passed over because a later release wrote them.
    newer_count: usize,
}

/// One entry a line. Values that found no room in storage are included, and damaged ones are not.
pub fn write(store: &dyn Store) -> String {
    let mut lines = BTreeSet::new();
    for text in store.keys() {
        if let Some((key, value)) = Key::parse(&text).zip(store.get(&text))
            && check(key, &value) != Err(ReadError::Damaged)
        {
            lines.insert(format!("\n    \"{text}\": \"{value}\""));
        }
    }
    let head = format!("{{\n  \"format\": \"{NAME}\",\n  \"version\": {VERSION},\n");
    format!(
        "{head}  \"entries\": {{{}\n  }}\n}}\n",
        lines.into_iter().collect::<Vec<_>>().join(",")
    )
}

/// A backup is ASCII. So dropping byte order marks and zeros undoes UTF-16, in either order.
pub fn text_of(file: &[u8]) -> String {
    let is_ascii = |byte: &&u8| (1..128).contains(*byte);
    file.iter().filter(is_ascii).map(|&byte| char::from(byte)).collect()
}

impl Backup {
    /// # Errors
    /// Unless all of it can be read. Entries that a later release wrote are passed over.
    pub fn read(json: &Json) -> Result<Self, Error> {
        let (store, mut newer_count) = (MemoryStore::default(), 0);
        for (text, value) in entries(json)? {
            let Some(key) = Key::parse(text) else { continue };
            let value = if let Json::Text(value) = value { value } else { "" };
            match check(key, value) {
                Ok(()) => _ = store.set(text, value),
                Err(ReadError::Newer) => newer_count += 1,
                Err(ReadError::Damaged) => return Err(Error::Damaged(text.clone())),
            }
        }
        let keys = store.keys();
        let mut records = RecordStore::open(Box::new(store), &keys);
        let player = records.last_player();
        records.read_all();
        Ok(Self { records, player, newer_count })
    }

    /// Who was playing when it was saved.
    pub fn player(&self) -> Option<PlayerId> {
        self.player
    }

    pub fn setting(&self, name: &str) -> Option<String> {
        self.records.setting(name)
    }
}

fn entries(json: &Json) -> Result<&[(String, Json)], Error> {
    let Json::Object(fields) = json else { return Err(Error::NotABackup) };
    let field = |name| fields.iter().find(|field| field.0 == name).map(|field| &field.1);
    match (field("format"), field("version"), field("entries")) {
        (Some(Json::Text(name)), Some(Json::Number(version)), entries) if name == NAME => {
            match entries {
                _ if *version > VERSION.into() => Err(Error::FromNewerVersion),
                Some(Json::Object(entries)) if *version >= 1.0 => Ok(entries),
                _ => Err(Error::NotABackup),
            }
        }
        _ => Err(Error::NotABackup),
    }
}

/// Whether a value can be read as its key's kind. What passes needs no escaping in JSON.
fn check(key: Key, value: &str) -> Result<(), ReadError> {
    let is_word = |text: &str| {
        !text.is_empty() && text.bytes().all(|c| c.is_ascii_alphanumeric() || b"-_:".contains(&c))
    };
    let whole_if = |is_whole: bool| is_whole.then_some(()).ok_or(ReadError::Damaged);
    whole_if(is_word(key.name) && is_word(value))?;
    let id = key.id().ok_or(ReadError::Damaged);
    match (key.version, key.kind, Outcome::of(key.kind)) {
        (_, Kind::Setting, _) => Ok(()),
        (Version::One, _, Some(outcome)) => {
            whole_if(v1::read_record(id?, outcome, value).is_some())
        }
        (Version::One, Kind::Replay, _) => whole_if(v1::read_replay(value).is_some()),
        (Version::One, ..) => whole_if(codec::unseal(value).is_some()),
        (_, _, Some(outcome)) => {
            format::read_record(id?, outcome, &Envelope::open(value)?).map(drop)
        }
        (_, Kind::Replay, _) => format::read_replay(&Envelope::open(value)?).map(drop),
        (_, Kind::Player, _) => Player::read(id?, value).map(drop),
        _ => Envelope::open(value).map(drop),
    }
}
