//! A contest's standings.

use super::{
    Envelope, KeptContest,
    ReadError::{self, Damaged},
    Record, RecordStore, Tag, number_namesakes,
};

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
    /// Whether the organiser's standings lack it. It then takes no place, so that all who have
    /// those standings see the same ranks.
    pub is_left_out: bool,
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
    /// Whether they are from the device that made the contest. Any other may lack entries.
    pub is_official: bool,
}

impl Published {
    /// The greater replaces the lesser, so an entrant's list never hides the organiser's.
    pub(super) fn precedence(&self) -> (bool, u64) {
        (self.is_official, self.date_ms)
    }

    pub(super) fn put(&self, fields: &mut Envelope) {
        let row =
            |it: &'_ Placing| (it.name.clone(), it.namesake, it.time_ms, it.moves, it.merit as u8);
        fields.put(
            Tag::Standings,
            &(self.date_ms, self.placings.iter().map(row).collect::<Vec<_>>()),
        );
        fields.put_flag(Tag::Unofficial, !self.is_official);
    }

    pub(super) fn read(fields: &Envelope) -> Result<Option<Self>, ReadError> {
        type Row = (String, u32, u32, u32, u8);
        let Some((date_ms, rows)) = fields.optional::<(u64, Vec<Row>)>(Tag::Standings)? else {
            return Ok(None);
        };
        let placing = |(name, namesake, time_ms, moves, merit): Row| {
            let merit = *Merit::ALL.get(usize::from(merit)).ok_or(Damaged)?;
            Ok(Placing {
                rank: None,
                name,
                namesake,
                time_ms,
                moves,
                merit,
                record: None,
                has_shared_device: false,
                is_left_out: false,
            })
        };
        Ok(Some(Self {
            date_ms,
            placings: rows.into_iter().map(placing).collect::<Result<_, _>>()?,
            is_official: !fields.flag(Tag::Unofficial),
        }))
    }
}

impl RecordStore {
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
        let orders: Vec<u128> =
            placings.iter().filter(|it| !it.is_left_out).map(Placing::order).collect();
        let ranked = |placing: &Placing| {
            let rank = (placing.merit == Merit::FirstAttempt && !placing.is_left_out)
                .then(|| shared_rank(placing.order(), &orders));
            Placing { rank, ..placing.clone() }
        };
        placings.sort_by_cached_key(Placing::order);
        placings.iter().map(ranked).collect()
    }

    /// In the order that they arrived.
    fn placings_of_entries(&self, kept: &KeptContest) -> Vec<Placing> {
        let solved = |record: &&Record| record.is_solved();
        let entries: Vec<Record> =
            self.entries(kept.contest.id()).filter(solved).cloned().collect();
        let entries = super::in_sequence(&entries);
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
            is_left_out: kept.official_standings().is_some(),
        };
        entries.into_iter().zip(people).zip(numbers).map(placing).collect()
    }
}
