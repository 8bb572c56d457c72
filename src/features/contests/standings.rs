//! A contest's standings.

use super::{
    placing::Placing,
    storage::{StoredContest, entries, entry_name},
};
use crate::{
    features::{
        prelude::*,
        scores::{Merit, number_namesakes, shared_rank},
    },
    game::in_sequence,
};

/// The best first. The entries here, and any other that a standings link has told of.
pub fn standings_of(records: &RecordStore, stored: &StoredContest) -> Vec<Placing> {
    let mut placings = placings_of_entries(records, stored);
    let mut unmatched: Vec<u128> = placings.iter().map(Placing::order).collect();
    for told in stored.published.iter().flat_map(|published| &published.placings) {
        match unmatched.iter().position(|&order| order == told.order()) {
            Some(index) => {
                // The organiser's numbers tell namesakes apart, wherever the standings are read.
                unmatched[index] = u128::MAX;
                placings[index] = Placing { record: placings[index].record, ..told.clone() };
            }
            None => placings.push(told.clone()),
        }
    }
    for placing in placings.iter_mut().filter(|it| it.is_left_out) {
        placing.is_beyond_list =
            stored.official_standings().is_some_and(|it| it.may_count(placing));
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
fn placings_of_entries(records: &RecordStore, stored: &StoredContest) -> Vec<Placing> {
    let solved = |record: &&Record| record.is_solved();
    let wins: Vec<Record> = entries(records, stored.contest.id()).filter(solved).cloned().collect();
    let wins = in_sequence(&wins);
    let name = |record: &Record| {
        let given = record.player().and_then(|player| entry_name(records, stored, player));
        given.unwrap_or(records.roster().owner_name(record)).to_owned()
    };
    let people: Vec<_> = wins.iter().map(|it| (records.roster().person(it), name(it))).collect();
    let numbers = number_namesakes(&people);
    let placing = |((record, (_, name)), namesake): ((&Record, (_, String)), u32)| Placing {
        rank: None,
        name,
        namesake,
        time_ms: record.time_ms,
        moves: record.moves,
        merit: Merit::of(record),
        record: Some(record.id),
        has_shared_device: stored.sharers.contains(&records.roster().person(record).0),
        is_left_out: stored.official_standings().is_some(),
        is_beyond_list: false,
    };
    wins.into_iter().zip(people).zip(numbers).map(placing).collect()
}
