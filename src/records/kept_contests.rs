//! The contests that this device knows of.
//!
//! An entry is a record like any other, so it is stored and backed up with the rest.

use super::{
    Action, Challenge, Contest, ContestId, Envelope, PlayerId, Published, ReadError, Record,
    RecordStore, Tag, UndoStep,
    key::{Key, Kind},
};

pub const MAX_ENTRANTS: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptContest {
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
    pub struck: Vec<u64>,
    pub published: Option<Published>,
}

impl KeptContest {
    pub fn new(contest: Contest, date_ms: u64) -> Self {
        Self {
            contest,
            date_ms,
            is_organised_here: false,
            entrants: Vec::new(),
            sharers: Vec::new(),
            struck: Vec::new(),
            published: None,
        }
    }

    /// What the organiser published, on any device but theirs.
    pub fn official_standings(&self) -> Option<&Published> {
        self.published.as_ref().filter(|it| it.is_official && !self.is_organised_here)
    }

    /// Whether this device's standings are the organiser's, or a copy of them.
    pub fn has_official_standings(&self) -> bool {
        self.is_organised_here || self.official_standings().is_some()
    }

    fn write(&self) -> String {
        let mut fields = self.contest.fields();
        fields.put(Tag::Date, &self.date_ms);
        fields.put_flag(Tag::Organiser, self.is_organised_here);
        fields.put(Tag::Entrants, &self.entrants);
        fields.put(Tag::Sharers, &self.sharers);
        fields.put(Tag::Struck, &self.struck);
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
            struck: fields.optional(Tag::Struck)?.unwrap_or_default(),
            published: Published::read(&fields)?,
        })
    }
}

impl RecordStore {
    pub fn contest(&self, id: ContestId) -> Option<KeptContest> {
        KeptContest::read(&self.store().get(&key(id))?).ok()
    }

    /// The latest first.
    pub fn contests(&self) -> Vec<KeptContest> {
        let keys = self.store().keys(&Kind::Contest.named(""));
        let ids = keys.iter().filter_map(|key| Key::id_in(key, Kind::Contest));
        let mut all: Vec<_> =
            ids.filter_map(|id| self.contest(ContestId::from_number(id)?)).collect();
        all.sort_by_cached_key(|kept| u64::MAX - kept.date_ms);
        all
    }

    /// Adds what is not yet known of a contest, and returns whether there was any such thing.
    pub fn merge_contest(&mut self, news: KeptContest) -> bool {
        let id = news.contest.id();
        let known = self.contest(id);
        let mut merged = known.clone().unwrap_or_else(|| news.clone());
        merged.is_organised_here |= news.is_organised_here;
        for entrant in news.entrants {
            if merged.entrants.iter().all(|other| other.0 != entrant.0) {
                merged.entrants.push(entrant);
            }
        }
        for (known, ids) in [(&mut merged.sharers, news.sharers), (&mut merged.struck, news.struck)]
        {
            for id in ids {
                known.extend((!known.contains(&id)).then_some(id));
            }
        }
        let rank = |it: &Option<Published>| it.as_ref().map(Published::precedence);
        // The organiser has the entries themselves, and an old link would bring deleted ones back.
        if !merged.is_organised_here && rank(&news.published) > rank(&merged.published) {
            merged.published = news.published;
        }
        let is_news = known.as_ref() != Some(&merged);
        if is_news {
            self.write(&key(id), &merged.write());
        }
        is_news
    }

    /// The players' own entries stay, so that deleting a contest gives nobody a second attempt.
    pub fn delete_contest(&mut self, id: ContestId) {
        let is_doomed =
            |record: &Record| record.is_from_friend() && record.source.contest == Some(id);
        let step = UndoStep { action: Action::ContestDeletion, ..UndoStep::default() };
        self.delete_with(&is_doomed, vec![key(id)], step);
    }

    /// Notes the entries from links that are about to be deleted.
    pub(super) fn strike_entries(&mut self, doomed: &dyn Fn(&Record) -> bool) {
        let struck = self.all().iter().filter(|it| it.is_from_friend() && doomed(it));
        let struck: Vec<_> = struck.filter_map(|it| Some((it.source.contest?, it.id))).collect();
        for (contest, id) in struck {
            if let Some(kept) = self.contest(contest) {
                self.merge_contest(KeptContest { struck: vec![id], ..kept });
            }
        }
    }

    /// Whether this entry was deleted here, and has not been brought back.
    pub fn is_struck(&self, contest: ContestId, entry: &Challenge) -> bool {
        let id = super::friends::result_id(entry, Some(contest));
        !self.is_solved(id) && self.contest(contest).is_some_and(|kept| kept.struck.contains(&id))
    }

    /// The attempts at a contest that have ended, solved or not.
    pub fn entries(&self, id: ContestId) -> impl Iterator<Item = &Record> {
        self.not_fresh().filter(move |record| record.source.contest == Some(id))
    }

    /// The name that a player here gave on entering. Players who were merged each keep their own.
    pub fn entry_name<'a>(&self, kept: &'a KeptContest, player: PlayerId) -> Option<&'a str> {
        let roster = self.roster();
        let is_merged = |id| roster.resolve(PlayerId(id)) == roster.resolve(player);
        let entrants = kept.entrants.iter().filter(|entrant| is_merged(entrant.0));
        entrants.min_by_key(|entrant| entrant.0 != player.0).map(|entrant| entrant.1.as_str())
    }
}

fn key(id: ContestId) -> String {
    Kind::Contest.key(&id.number())
}
