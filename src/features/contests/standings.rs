//! A contest's standings.

use super::{
    placing::Placing,
    progress::GivenUp,
    storage::{StoredContest, entries, entry_name},
};
use crate::{
    features::{
        prelude::*,
        scores::{AttemptKind, number_namesakes, shared_rank},
    },
    game::in_sequence,
};

/// The best first. The entries here, and any other that a standings link has told of.
pub fn standings_of(records: &RecordStore, stored: &StoredContest) -> Vec<Placing> {
    let mut placings = match stored.live_round() {
        Some(_) => placings_of_round(records, stored),
        None => with_published(placings_of_entries(records, stored), stored),
    };
    let orders: Vec<u128> =
        placings.iter().filter(|it| !it.is_left_out).map(Placing::order).collect();
    let ranked = |placing: &Placing| {
        let rank = (placing.attempt_kind == AttemptKind::FirstAttempt && !placing.is_left_out)
            .then(|| shared_rank(placing.order(), &orders));
        Placing { rank, ..placing.clone() }
    };
    placings.sort_by_cached_key(Placing::order);
    placings.iter().map(ranked).collect()
}

/// Ranks them anew, by a live race's running score.
pub fn by_points(mut placings: Vec<Placing>) -> Vec<Placing> {
    let order = |placing: &Placing| u128::from(u32::MAX - placing.points.unwrap_or_default());
    let orders: Vec<u128> = placings.iter().map(order).collect();
    placings.sort_by_cached_key(order);
    for placing in &mut placings {
        placing.rank = Some(shared_rank(order(placing), &orders));
    }
    placings
}

/// The server has timed a live round, so a result here only adds its replay.
fn placings_of_round(records: &RecordStore, stored: &StoredContest) -> Vec<Placing> {
    let own = entries(records, stored.contest.id()).find(|record| record.is_solved());
    let own_name = own.and_then(|record| entry_name(records, stored, record.player()?));
    let with_record = |placing: &Placing| {
        let record = own.filter(|_| own_name == Some(&placing.distinct_name()));
        Placing { record: record.map(|it| it.id), ..placing.clone() }
    };
    stored.published.iter().flat_map(|it| &it.placings).map(with_record).collect()
}

fn with_published(mut placings: Vec<Placing>, stored: &StoredContest) -> Vec<Placing> {
    let figures = |it: &Placing| Some((it.order(), it.time_ms, it.moves));
    let mut unmatched: Vec<_> = placings.iter().map(figures).collect();
    for told in stored.published.iter().flat_map(|published| &published.placings) {
        match unmatched.iter().position(|&it| it == figures(told)) {
            Some(index) => {
                // The organiser's numbers tell namesakes apart, wherever the standings are read.
                unmatched[index] = None;
                placings[index] = Placing { record: placings[index].record, ..told.clone() };
            }
            None => placings.push(told.clone()),
        }
    }
    for placing in placings.iter_mut().filter(|it| it.is_left_out) {
        placing.is_beyond_list =
            stored.official_standings().is_some_and(|it| it.may_count(placing));
    }
    placings
}

/// The finished in the order that they arrived, and then those that were given up.
fn placings_of_entries(records: &RecordStore, stored: &StoredContest) -> Vec<Placing> {
    let solved = |record: &&Record| record.is_solved();
    let wins: Vec<Record> = entries(records, stored.contest.id()).filter(solved).cloned().collect();
    let of_win = |record: &Record| {
        let given = record.player().and_then(|player| entry_name(records, stored, player));
        let placing = Placing {
            name: given.unwrap_or(records.roster().owner_name(record)).into(),
            time_ms: record.time_ms,
            moves: record.moves,
            attempt_kind: AttemptKind::of(record),
            record: Some(record.id),
            ..Placing::default()
        };
        (records.roster().person(record), placing)
    };
    let of_given_up = |entry: &GivenUp| {
        let placing = Placing {
            name: entry.name.clone(),
            time_ms: entry.time_ms,
            moves: entry.moves,
            attempt_kind: if entry.is_assisted {
                AttemptKind::Assisted
            } else {
                AttemptKind::FirstAttempt
            },
            tiles_home: Some(entry.tiles_home),
            record: Some(entry.id()),
            ..Placing::default()
        };
        (PlayerId(entry.sender), placing)
    };
    let mut rows: Vec<_> = in_sequence(&wins).into_iter().map(of_win).collect();
    for (person, placing) in stored.given_up.iter().map(of_given_up) {
        // Someone who gave up has had their attempt, whatever else they send.
        for (_, other) in rows.iter_mut().filter(|it| it.0 == person) {
            if other.attempt_kind == AttemptKind::FirstAttempt {
                other.attempt_kind = AttemptKind::LaterAttempt;
            }
        }
        rows.push((person, placing));
    }
    let people: Vec<_> = rows.iter().map(|(person, it)| (*person, it.name.clone())).collect();
    let complete = |((person, placing), namesake): ((PlayerId, Placing), u32)| Placing {
        namesake,
        has_shared_device: stored.sharers.contains(&person.0),
        is_left_out: stored.official_standings().is_some(),
        ..placing
    };
    rows.into_iter().zip(number_namesakes(&people)).map(complete).collect()
}
