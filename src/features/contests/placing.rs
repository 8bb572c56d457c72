//! The rows of a contest's standings, and the form in which a link carries them.

use super::Contest;
use crate::{
    encoding::ReadError::Damaged,
    features::{
        prelude::*,
        scores::{self, AttemptKind},
    },
};

/// One row of a contest's standings.
#[derive(Clone, Debug, PartialEq, Eq, Default)]
pub struct Placing {
    /// From 1. Equal results share one.
    pub rank: Option<usize>,
    pub name: String,
    /// From 1, among the entrants who have this name.
    pub namesake: u32,
    pub time_ms: u32,
    pub moves: u32,
    pub attempt_kind: AttemptKind,
    /// How many tiles were home, if it is unfinished.
    pub tiles_home: Option<u32>,
    /// The running score of a live race.
    pub points: Option<u32>,
    /// Its record's id. One that came in a standings link has none.
    pub record: Option<u64>,
    /// Whether someone else entered on the same device. It ranks, and the organiser can judge.
    pub has_shared_device: bool,
    /// Whether the organiser's standings lack it. It then takes no rank, so that all who have
    /// those standings see the same ranks.
    pub is_left_out: bool,
    /// Whether that may be only because their link had no room for places so low.
    pub is_beyond_list: bool,
}

impl Placing {
    /// Such as `Li Ming (2)`.
    pub fn distinct_name(&self) -> String {
        scores::distinct_name(&self.name, self.namesake)
    }

    /// Its time, or else its progress, such as `7/8 home`.
    pub fn figure(&self, contest: &Contest, words: &Catalogue) -> String {
        match self.tiles_home {
            Some(home) => words.fill(Phrase::HomeOfAll, &[&home, &contest.tile_count()]),
            None => number::clock(self.time_ms.into()),
        }
    }

    pub fn remark<'a>(&self, words: &'a Catalogue) -> &'a str {
        match self.attempt_kind {
            _ if self.is_beyond_list => words.say(Phrase::BeyondList),
            _ if self.is_left_out => words.say(Phrase::LeftOut),
            AttemptKind::FirstAttempt if self.has_shared_device => words.say(Phrase::SharedDevice),
            AttemptKind::FirstAttempt if self.tiles_home.is_some() => words.say(Phrase::Unfinished),
            attempt_kind => attempt_kind.remark(words),
        }
    }

    /// The unfinished follow all who finished, by their progress alone.
    pub(super) fn order(&self) -> u128 {
        match self.tiles_home {
            Some(home) => self.attempt_kind.order(u32::MAX, u32::MAX - home),
            None => self.attempt_kind.order(self.time_ms, self.moves),
        }
    }
}

/// A name, its namesake number, the time, the moves and the kind of attempt.
type Row = (String, u32, u32, u32, u8);

/// Standings as a link carries them, without replays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Published {
    pub date_ms: u64,
    pub placings: Vec<Placing>,
    /// How many more there are below those, which a chat's message had no room for.
    pub unlisted: usize,
    /// Whether they are from the device that made the contest. Any other may lack entries.
    pub is_official: bool,
    /// Its number, if they are the server's standings of a round of a live race.
    pub live_round: Option<u32>,
}

impl Published {
    /// The greater replaces the lesser, so an entrant's list never hides the organiser's.
    pub(super) fn precedence(&self) -> (bool, u64, usize) {
        (self.is_official, self.date_ms, self.placings.len())
    }

    /// With only the first `count` placings.
    pub(super) fn top(&self, count: usize) -> Self {
        let placings: Vec<Placing> = self.placings.iter().take(count).cloned().collect();
        let unlisted = self.unlisted.saturating_add(self.placings.len() - placings.len());
        Self { placings, unlisted, ..*self }
    }

    /// Whether a result that it does not list could be among those that it only counts.
    pub(super) fn may_count(&self, placing: &Placing) -> bool {
        self.unlisted > 0 && self.placings.last().is_none_or(|last| last.order() <= placing.order())
    }

    pub(super) fn put(&self, fields: &mut Envelope) {
        let row = |it: &'_ Placing| {
            (it.name.clone(), it.namesake, it.time_ms, it.moves, it.attempt_kind as u8)
        };
        // The unfinished have a field of their own, which an earlier release passes over.
        let (finished, unfinished): (Vec<_>, Vec<_>) =
            self.placings.iter().partition(|it| it.tiles_home.is_none());
        let rows: Vec<Row> = finished.iter().map(|it| row(it)).collect();
        fields.put(Tag::Standings, &(self.date_ms, rows));
        let rows: Vec<_> =
            unfinished.iter().filter_map(|it| Some((row(it), it.tiles_home?))).collect();
        if !rows.is_empty() {
            fields.put(Tag::UnfinishedPlaces, &rows);
        }
        let points: Vec<u32> =
            finished.iter().chain(&unfinished).filter_map(|it| it.points).collect();
        if !points.is_empty() {
            fields.put(Tag::Points, &points);
        }
        fields.put_number(Tag::Unlisted, (self.unlisted > 0).then_some(self.unlisted as u64));
        fields.put_flag(Tag::Unofficial, !self.is_official);
        fields.put_number(Tag::LiveRound, self.live_round.map(u64::from));
    }

    pub(super) fn read(fields: &Envelope) -> Result<Option<Self>, ReadError> {
        let Some((date_ms, rows)) = fields.optional::<(u64, Vec<Row>)>(Tag::Standings)? else {
            return Ok(None);
        };
        let unfinished: Vec<(Row, u32)> =
            fields.optional(Tag::UnfinishedPlaces)?.unwrap_or_default();
        let mut points = fields.optional::<Vec<u32>>(Tag::Points)?.unwrap_or_default().into_iter();
        let rows = rows.into_iter().map(|row| (row, None));
        let rows = rows.chain(unfinished.into_iter().map(|(row, home)| (row, Some(home))));
        let placing = |((name, namesake, time_ms, moves, attempt_kind), tiles_home): (Row, _)| {
            let attempt_kind = *AttemptKind::ALL.get(usize::from(attempt_kind)).ok_or(Damaged)?;
            let figures = Placing { time_ms, moves, tiles_home, ..Placing::default() };
            Ok(Placing { name, namesake, attempt_kind, points: points.next(), ..figures })
        };
        let mut placings: Vec<Placing> = rows.map(placing).collect::<Result<_, _>>()?;
        placings.sort_by_cached_key(Placing::order);
        Ok(Some(Self {
            date_ms,
            placings,
            unlisted: fields.optional::<u16>(Tag::Unlisted)?.map_or(0, usize::from),
            is_official: !fields.flag(Tag::Unofficial),
            live_round: fields.optional(Tag::LiveRound)?,
        }))
    }
}
