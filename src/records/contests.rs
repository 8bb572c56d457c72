//! The contests that this device knows of, and their standings.
//!
//! An entry is a record like any other, so it is archived and backed up with the rest.

use super::{
    Challenge, Contest, ContestId, Envelope, Outcome, PlayerId,
    ReadError::{self, Damaged},
    Record, RecordStore, Snapshot, Tag,
    key::{Key, Kind, Version},
    number_namesakes, sorted,
};

pub const MAX_ENTRANTS: usize = 500;

/// How a result was come by. Only the first kind takes a place, and the rest follow in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    FirstAttempt,
    LaterAttempt,
    Assisted,
}

impl Merit {
    const ALL: [Self; 3] = [Self::FirstAttempt, Self::LaterAttempt, Self::Assisted];

    pub fn of(record: &Record) -> Self {
        match (record.is_assisted, record.source.is_repeat) {
            (true, _) => Self::Assisted,
            (false, true) => Self::LaterAttempt,
            (false, false) => Self::FirstAttempt,
        }
    }

    /// A key by which the best result comes first.
    pub fn order(self, time_ms: u32, moves: u32) -> u128 {
        (self as u128) << 64 | u128::from(time_ms) << 32 | u128::from(moves)
    }
}

/// The rank of the result with this [`Merit::order`], among them all. Equal results share one.
pub fn shared_rank(order: u128, orders: &[u128]) -> usize {
    1 + orders.iter().filter(|&&other| other < order).count()
}

/// One row of a contest's standings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    /// From 1. Equal results share one.
    pub rank: Option<usize>,
    pub name: String,
    /// From 1, among the entrants who have this name.
    pub namesake: u32,
    pub time_ms: u32,
    pub moves: u32,
    pub merit: Merit,
    /// Its record's id. One that came in a standings link has none.
    pub record: Option<u64>,
    /// Whether someone else entered on the same device. It ranks, and the organiser can judge.
    pub has_shared_device: bool,
}

impl Placing {
    /// Such as `Li Ming (2)`.
    pub fn distinct_name(&self) -> String {
        super::friends::distinct_name(&self.name, self.namesake)
    }

    fn order(&self) -> u128 {
        self.merit.order(self.time_ms, self.moves)
    }
}

/// Standings as a link carries them, without replays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Published {
    pub date_ms: u64,
    pub placings: Vec<Placing>,
}

impl Published {
    pub(super) fn put(&self, fields: &mut Envelope) {
        let row =
            |it: &'_ Placing| (it.name.clone(), it.namesake, it.time_ms, it.moves, it.merit as u8);
        fields.put(
            Tag::Standings,
            &(self.date_ms, self.placings.iter().map(row).collect::<Vec<_>>()),
        );
    }

    pub(super) fn read(fields: &Envelope) -> Result<Option<Self>, ReadError> {
        type Row = (String, u32, u32, u32, u8);
        let Some((date_ms, rows)) = fields.optional::<(u64, Vec<Row>)>(Tag::Standings)? else {
            return Ok(None);
        };
        let placing = |(name, namesake, time_ms, moves, merit): Row| {
            let merit = *Merit::ALL.get(usize::from(merit)).ok_or(Damaged)?;
            let (rank, record, has_shared_device) = (None, None, false);
            Ok(Placing { rank, name, namesake, time_ms, moves, merit, record, has_shared_device })
        };
        Ok(Some(Self {
            date_ms,
            placings: rows.into_iter().map(placing).collect::<Result<_, _>>()?,
        }))
    }
}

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

    fn read(text: &str) -> Result<Self, ReadError> {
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
        let keys = self.store().keys();
        let ids = keys.iter().filter_map(|key| Key::id_in(key, Version::Two, Kind::Contest));
        let all: Vec<_> = ids.filter_map(|id| self.contest(ContestId::from_number(id)?)).collect();
        sorted(&all, |kept| Some((!kept.date_ms).into())).into_iter().cloned().collect()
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
        let date_ms = |it: &Option<Published>| it.as_ref().map(|it| it.date_ms);
        // The organiser has the entries themselves, and an old link would bring deleted ones back.
        if !merged.is_organised_here && date_ms(&news.published) > date_ms(&merged.published) {
            merged.published = news.published;
        }
        let is_news = known.as_ref() != Some(&merged);
        if is_news {
            self.write(&key(id), &merged.write());
        }
        is_news
    }

    /// The players' own entries stay, so that deleting a contest gives nobody a second attempt.
    pub fn delete_contest(&mut self, id: ContestId, date_ms: u64) -> Snapshot {
        let is_doomed = |record: &Record| record.is_friends() && record.source.contest == Some(id);
        self.delete_with(&is_doomed, vec![key(id)], date_ms)
    }

    /// Notes the entries from links that are about to be deleted.
    pub(super) fn strike_entries(&mut self, doomed: &impl Fn(&Record) -> bool) {
        let struck = self.all().iter().filter(|it| it.is_friends() && doomed(it));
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
        self.all().iter().filter(move |record| record.source.contest == Some(id))
    }

    /// The name that a player here gave on entering.
    pub fn entry_name<'a>(&self, kept: &'a KeptContest, player: PlayerId) -> Option<&'a str> {
        let roster = self.roster();
        let is_player = |id| roster.resolve(PlayerId(id)) == roster.resolve(player);
        kept.entrants.iter().find(|entrant| is_player(entrant.0)).map(|entrant| entrant.1.as_str())
    }

    /// The best first. The entries here, and any other that a standings link has told of.
    pub fn contest_standings(&self, kept: &KeptContest) -> Vec<Placing> {
        let mut placings = self.placings_of_entries(kept);
        let mut unmatched: Vec<u128> = placings.iter().map(Placing::order).collect();
        for told in kept.published.iter().flat_map(|published| &published.placings) {
            match unmatched.iter().position(|&order| order == told.order()) {
                Some(index) => {
                    // The organiser's numbers tell namesakes apart, wherever the standings are read.
                    unmatched[index] = u128::MAX;
                    placings[index] = Placing { record: placings[index].record, ..told.clone() };
                }
                None => placings.push(told.clone()),
            }
        }
        let orders: Vec<u128> = placings.iter().map(Placing::order).collect();
        let ranked = |placing: &Placing| {
            let rank = (placing.merit == Merit::FirstAttempt)
                .then(|| shared_rank(placing.order(), &orders));
            Placing { rank, ..placing.clone() }
        };
        sorted(&placings, |placing| Some(placing.order())).into_iter().map(ranked).collect()
    }

    /// In the order that they arrived.
    fn placings_of_entries(&self, kept: &KeptContest) -> Vec<Placing> {
        let solved = |record: &&Record| record.outcome == Outcome::Solved;
        let entries: Vec<Record> =
            self.entries(kept.contest.id()).filter(solved).cloned().collect();
        let entries = super::by_date(&entries);
        let name = |record: &Record| {
            let given = record.player().and_then(|player| self.entry_name(kept, player));
            given.unwrap_or(self.roster().owner_name(record)).to_owned()
        };
        let people: Vec<_> =
            entries.iter().map(|it| (self.roster().person(it), name(it))).collect();
        let numbers = number_namesakes(&people);
        let placing = |((record, (_, name)), namesake): ((&Record, (_, String)), u32)| Placing {
            rank: None,
            name,
            namesake,
            time_ms: record.time_ms,
            moves: record.moves,
            merit: Merit::of(record),
            record: Some(record.id),
            has_shared_device: kept.sharers.contains(&self.roster().person(record).0),
        };
        entries.into_iter().zip(people).zip(numbers).map(placing).collect()
    }
}

fn key(id: ContestId) -> String {
    Kind::Contest.key(&id.number())
}
