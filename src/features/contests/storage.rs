//! The contests that this device knows of.
//!
//! An entry is a record like any other, so it is stored and backed up with the rest.

use super::{Contest, contest::ContestId, placing::Published, progress::GivenUp};
use crate::{
    encoding::key::Key,
    features::prelude::*,
    game::{UndoStep, result_id},
};

#[derive(Clone, Debug, PartialEq, Eq, Default)]
pub struct StoredContest {
    pub contest: Contest,
    /// When it was made, or first opened.
    pub date_ms: u64,
    /// Whether it was made on this device.
    pub is_organised_here: bool,
    /// The id of each player here who has entered, and the name that they gave.
    pub entrants: Vec<(u64, String)>,
    /// The ids of the senders whose entries came from a device that others entered on too.
    pub sharers: Vec<u64>,
    /// The ids of the entries that were deleted, which pasting the chat again must not bring back.
    pub deleted: Vec<u64>,
    pub given_up: Vec<GivenUp>,
    pub published: Option<Published>,
}

impl StoredContest {
    pub fn new(contest: Contest, date_ms: u64) -> Self {
        Self { contest, date_ms, ..Self::default() }
    }

    /// What the organiser published, on any device but theirs.
    pub fn official_standings(&self) -> Option<&Published> {
        self.published.as_ref().filter(|it| it.is_official && !self.is_organised_here)
    }

    /// Whether this device's standings are the organiser's, or a copy of them.
    pub fn has_official_standings(&self) -> bool {
        self.is_organised_here || self.official_standings().is_some()
    }

    /// Its number, if it was a round of a live race.
    pub fn live_round(&self) -> Option<u32> {
        self.published.as_ref()?.live_round
    }

    /// As [`Contest::format`], after any round's number.
    pub fn format(&self, words: &Catalogue) -> String {
        let format = self.contest.format(words);
        let of_round = |round| words.fill(Phrase::RoundFormat, &[&round, &format]);
        self.live_round().map_or_else(|| format.clone(), of_round)
    }

    fn write(&self) -> String {
        let mut fields = self.contest.fields();
        fields.put(Tag::Date, &self.date_ms);
        fields.put_flag(Tag::Organiser, self.is_organised_here);
        fields.put(Tag::Entrants, &self.entrants);
        fields.put(Tag::Sharers, &self.sharers);
        fields.put(Tag::DeletedEntries, &self.deleted);
        if !self.given_up.is_empty() {
            fields.put(Tag::GivenUp, &self.given_up);
        }
        self.published.iter().for_each(|published| published.put(&mut fields));
        fields.seal()
    }

    pub(super) fn read(text: &str) -> Result<Self, ReadError> {
        let fields = Envelope::open(text)?;
        Ok(Self {
            contest: Contest::read(&fields)?,
            date_ms: fields.required(Tag::Date)?,
            is_organised_here: fields.flag(Tag::Organiser),
            entrants: fields.optional(Tag::Entrants)?.unwrap_or_default(),
            sharers: fields.optional(Tag::Sharers)?.unwrap_or_default(),
            deleted: fields.optional(Tag::DeletedEntries)?.unwrap_or_default(),
            given_up: fields.optional(Tag::GivenUp)?.unwrap_or_default(),
            published: Published::read(&fields)?,
        })
    }
}

pub fn load(records: &RecordStore, id: ContestId) -> Option<StoredContest> {
    StoredContest::read(&records.store().get(&key(id))?).ok()
}

/// The latest first.
pub fn load_all(records: &RecordStore) -> Vec<StoredContest> {
    let keys = records.store().keys(&Kind::Contest.named(""));
    let ids = keys.iter().filter_map(|key| Key::id_in(key, Kind::Contest));
    let mut all: Vec<_> = ids.filter_map(|id| load(records, ContestId::from_number(id)?)).collect();
    all.sort_by_cached_key(|stored| u64::MAX - stored.date_ms);
    all
}

/// Adds what is not yet known of a contest, and returns whether there was any such thing.
pub fn merge(records: &mut RecordStore, news: StoredContest) -> bool {
    let id = news.contest.id();
    let known = load(records, id);
    let mut merged = known.clone().unwrap_or_else(|| news.clone());
    merged.is_organised_here |=
        news.is_organised_here || records.setting(&role_setting(id)).is_some();
    for entrant in news.entrants {
        if merged.entrants.iter().all(|other| other.0 != entrant.0) {
            merged.entrants.push(entrant);
        }
    }
    for (known, ids) in [(&mut merged.sharers, news.sharers), (&mut merged.deleted, news.deleted)] {
        for id in ids {
            known.extend((!known.contains(&id)).then_some(id));
        }
    }
    for entry in news.given_up {
        if merged.given_up.iter().all(|other| other.sender != entry.sender) {
            merged.given_up.push(entry);
        }
    }
    let rank = |it: &Option<Published>| it.as_ref().map(Published::precedence);
    // The organiser has the entries themselves, and an old link would bring deleted ones back.
    let takes_links = !merged.is_organised_here && merged.live_round().is_none();
    if takes_links && rank(&news.published) > rank(&merged.published) {
        merged.published = news.published;
    }
    let is_news = known.as_ref() != Some(&merged);
    if is_news {
        put(records, &merged);
    }
    is_news
}

/// Replaces whatever is stored of the contest.
pub fn put(records: &mut RecordStore, stored: &StoredContest) {
    records.write(&key(stored.contest.id()), &stored.write());
}

/// The players' own entries stay, so that deleting a contest gives nobody a second attempt.
pub fn delete_contest(records: &mut RecordStore, id: ContestId) {
    let is_doomed = |record: &Record| {
        record.is_from_friend() && ContestId::played_in(record.source) == Some(id)
    };
    let step = UndoStep { action: UndoAction::EntryDeletion, ..UndoStep::default() };
    if load(records, id).is_some_and(|stored| stored.is_organised_here) {
        records.put_setting(&role_setting(id), "yes");
    }
    records.delete_with(&is_doomed, vec![key(id)], step);
}

/// It is there once a contest that was made here is deleted, so that its link brings the role back.
fn role_setting(id: ContestId) -> String {
    format!("organised_{}", id.number())
}

/// Returns whether the contest had such an entry, from a link.
pub fn delete_given_up(records: &mut RecordStore, contest: ContestId, id: u64) -> bool {
    let Some(mut stored) = load(records, contest) else { return false };
    let is_doomed = |entry: &GivenUp| entry.id() == id && entry.is_from_link();
    let Some(index) = stored.given_up.iter().position(is_doomed) else { return false };
    // Undoing this merges the earlier value back in.
    let step = UndoStep { action: UndoAction::EntryDeletion, ..UndoStep::default() };
    records.delete_with(&|_| false, vec![key(contest)], step);
    stored.given_up.remove(index);
    stored.deleted.push(id);
    put(records, &stored);
    true
}

/// Records the entries from links that are about to be deleted.
pub fn record_deleted_entries(records: &mut RecordStore, doomed: &dyn Fn(&Record) -> bool) {
    let deleted = records.all().iter().filter(|it| it.is_from_friend() && doomed(it));
    let deleted: Vec<_> =
        deleted.filter_map(|it| Some((ContestId::played_in(it.source)?, it.id))).collect();
    for (contest, id) in deleted {
        if let Some(stored) = load(records, contest) {
            merge(records, StoredContest { deleted: vec![id], ..stored });
        }
    }
}

/// Whether this entry was deleted here, and has not been brought back.
pub fn was_deleted(records: &RecordStore, contest: ContestId, entry: &Challenge) -> bool {
    let id = result_id(entry, Some(contest.into()));
    !records.is_solved(id)
        && load(records, contest).is_some_and(|stored| stored.deleted.contains(&id))
}

/// The attempts at a contest that have ended, solved or not.
pub fn entries(records: &RecordStore, id: ContestId) -> impl Iterator<Item = &Record> {
    records
        .except_fresh_deals()
        .filter(move |record| ContestId::played_in(record.source) == Some(id))
}

/// The name that a player here gave on entering. Players who were merged each keep their own.
pub fn entry_name<'a>(
    records: &RecordStore,
    stored: &'a StoredContest,
    player: PlayerId,
) -> Option<&'a str> {
    let roster = records.roster();
    let is_merged = |id| roster.resolve(PlayerId(id)) == roster.resolve(player);
    let entrants = stored.entrants.iter().filter(|entrant| is_merged(entrant.0));
    entrants.min_by_key(|entrant| entrant.0 != player.0).map(|entrant| entrant.1.as_str())
}

fn key(id: ContestId) -> String {
    Kind::Contest.key(&id.number())
}

/// For an undo. The contest's link may have been opened again, and someone may have entered since.
pub fn merge_earlier(records: &mut RecordStore, key: &str, value: &str) -> bool {
    let is_contest = Key::id_in(key, Kind::Contest).is_some();
    if is_contest && let Ok(earlier) = StoredContest::read(value) {
        merge(records, earlier);
    }
    is_contest
}

pub fn import(app: &mut App, theirs: &RecordStore) -> Vec<Message> {
    for contest in load_all(theirs) {
        merge(&mut app.records, contest);
    }
    Vec::new()
}
