//! A round that is over: its podium, the running score, and the contest that it is stored as.

use super::{
    protocol::{Lane, RoomView},
    state::Choice,
};
use crate::features::{
    contests::{
        contest::ContestId,
        placing::{Placing, Published},
        storage::{self, StoredContest},
    },
    prelude::*,
    scores::shared_rank,
};

const STEPS: usize = 3;

/// The contest that the latest round is stored as, once it is over.
pub fn contest_id(view: &RoomView) -> Option<ContestId> {
    let round = view.round.as_ref().filter(|round| round.is_over)?;
    Some(view.plan.contest(round.seed?).id())
}

/// The organiser and the entrants keep it. It is stored again if a late finish changes it.
pub fn store_round(app: &mut App, view: &RoomView) {
    let Some(round) = view.round.as_ref().filter(|round| round.is_over) else { return };
    let has_part = view.is_organiser || view.own_lane().is_some();
    let has_begun = round.lanes.iter().any(|lane| lane.moves > 0);
    let Some(seed) = round.seed.filter(|_| has_part && has_begun) else { return };
    let contest = view.plan.contest(seed);
    let known = storage::load(&app.records, contest.id());
    let date_ms = known.map_or(app.cx.now.date_ms, |it| it.date_ms);
    let unranked = |lane| Placing { rank: None, ..Placing::from(lane) };
    let placings = round.lanes.iter().map(unranked).collect();
    let entrant = view.own_lane().map(|lane| (app.player().0, lane.distinct_name()));
    let stored = StoredContest {
        is_organised_here: view.is_organiser,
        entrants: entrant.into_iter().collect(),
        published: Some(Published { date_ms, placings, unlisted: 0, is_official: true }),
        live_round: Some(round.number),
        ..StoredContest::new(contest, date_ms)
    };
    storage::merge(&mut app.records, stored);
}

/// The viewer's place in the round, or else who won it.
pub fn verdict(view: &RoomView, words: &Catalogue) -> String {
    let lanes = view.round.iter().flat_map(|round| &round.lanes);
    let winners: Vec<_> = lanes.clone().filter(|it| it.rank == 1 && it.moves > 0).collect();
    match (view.own_lane(), &winners[..]) {
        (_, []) => words.say(Phrase::NobodyMoved).into(),
        (Some(own), _) => words.fill(Phrase::OwnPlace, &[&own.rank, &lanes.count()]),
        (None, [winner]) => words.fill(Phrase::WinnerIs, &[&winner.distinct_name()]),
        (None, _) => words.say(Phrase::SharedWin).into(),
    }
}

pub fn show(view: &RoomView, choice: Choice, page: Writer) {
    let Some(round) = &view.round else { return };
    let (words, contest) = (page.words, view.plan.contest(0));
    let is_overall = choice == Choice::Overall;
    let order =
        |lane: &Lane| u128::from(if is_overall { u32::MAX - lane.points } else { lane.rank });
    let orders: Vec<u128> = round.lanes.iter().map(order).collect();
    let mut lanes: Vec<&Lane> = round.lanes.iter().collect();
    lanes.sort_by_cached_key(|lane| order(lane));
    let row = |lane: &&Lane| {
        let points = words.fill(Phrase::PointCount, &[&lane.points]);
        let figure = match lane.time_ms {
            _ if is_overall => String::new(),
            Some(time_ms) => number::clock(time_ms.into()),
            None => words.fill(Phrase::HomeOfAll, &[&lane.tiles_home, &contest.tile_count()]),
        };
        let rank = shared_rank(order(lane), &orders).to_string();
        let is_current = view.own_lane() == Some(lane);
        Row { is_current, ..Row::of(vec![rank, lane.distinct_name(), figure, points]) }
    };
    let rows: Vec<Row> = lanes.iter().map(row).collect();
    // Nobody stands on the podium for doing nothing.
    let has_earned = |lane: &&&Lane| if is_overall { lane.points > 0 } else { lane.moves > 0 };
    let (steps, rest) = rows.split_at(lanes.iter().take(STEPS).take_while(has_earned).count());
    page.rows("room-podium", steps);
    page.rows("room-places", rest);
    page.text("room-verdict", &verdict(view, words));
    page.show("room-tables", round.number > 1);
    page.fill("room-round", Phrase::RoundNumber, &[&round.number]);
    page.press("room-choice", choice.name());
    page.show("room-publish", round.lanes.iter().any(|lane| lane.moves > 0));
}
