//! A round that is over: its podium, the running score, and the contest that it is stored as.

use super::{
    protocol::{Lane, RoomView},
    state::Choice,
};
use crate::features::{
    contests::{
        contest::ContestId,
        placing::{Placing, Published},
        standings::by_points,
        storage::{self, StoredContest},
    },
    prelude::*,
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
    let date_ms = known.as_ref().map_or(app.cx.now.date_ms, |it| it.date_ms);
    let unranked = |lane| Placing { rank: None, ..Placing::from(lane) };
    let placings = round.lanes.iter().map(unranked).collect();
    let entrant = view.own_lane().map(|lane| (app.player().0, lane.distinct_name()));
    let stored = StoredContest {
        is_organised_here: view.is_organiser,
        entrants: entrant.into_iter().collect(),
        published: Some(Published {
            date_ms,
            placings,
            unlisted: 0,
            is_official: true,
            live_round: Some(round.number),
        }),
        ..StoredContest::new(contest, date_ms)
    };
    if known.as_ref() != Some(&stored) {
        storage::put(&mut app.records, &stored);
    }
}

/// The viewer's place in the round, or else who won it.
pub fn verdict(view: &RoomView, words: &Catalogue) -> String {
    verdict_in(&table(view, Choice::Round), view, Phrase::WinnerIs, words)
}

pub fn show(view: &RoomView, choice: Choice, page: Writer) {
    let Some(round) = &view.round else { return };
    let (words, contest, placings) = (page.words, view.plan.contest(0), table(view, choice));
    let is_overall = choice == Choice::Overall;
    let row = |placing: &Placing| {
        let points = words.fill(Phrase::PointCount, &[&placing.points.unwrap_or_default()]);
        let (figure, gain) = match choice {
            Choice::Overall => (points, String::new()),
            _ => (placing.figure(&contest, words), format!("+{points}")),
        };
        let cells = vec![
            placing.rank.unwrap_or_default().to_string(),
            placing.distinct_name(),
            figure,
            gain,
        ];
        Row { is_current: is_own(placing, view), ..Row::of(cells) }
    };
    let rows: Vec<Row> = placings.iter().map(row).collect();
    // Nobody stands on the podium for doing nothing.
    let (steps, rest) =
        rows.split_at(placings.iter().take(STEPS).filter(|it| has_points(it)).count());
    page.rows("room-podium", steps);
    page.attribute("room-podium", "data-steps", Some(&steps.len().to_string()));
    page.rows("room-places", rest);
    let lead = if is_overall { Phrase::LeaderIs } else { Phrase::WinnerIs };
    page.text("room-verdict", &verdict_in(&placings, view, lead, words));
    page.show("room-tables", round.number > 1);
    page.fill("room-round", Phrase::RoundNumber, &[&round.number]);
    page.press("room-choice", choice.name());
    page.show("room-publish", round.lanes.iter().any(|lane| lane.moves > 0));
}

/// The running score, or else the round with the points that it gave.
fn table(view: &RoomView, choice: Choice) -> Vec<Placing> {
    let lanes = view.round.as_ref().map_or(&[][..], |round| &round.lanes);
    let of_round = |it: &Lane| Placing { points: Some(it.gain(lanes.len() as u32)), ..it.into() };
    match choice {
        Choice::Overall => by_points(lanes.iter().map(Placing::from).collect()),
        _ => lanes.iter().map(of_round).collect(),
    }
}

/// `lead` names the one who is first.
fn verdict_in(placings: &[Placing], view: &RoomView, lead: Phrase, words: &Catalogue) -> String {
    let first: Vec<_> = placings.iter().filter(|it| it.rank == Some(1) && has_points(it)).collect();
    match (placings.iter().find(|it| is_own(it, view)).and_then(|it| it.rank), &first[..]) {
        (_, []) => words.say(Phrase::NobodyMoved).into(),
        (Some(rank), _) => words.fill(Phrase::OwnPlace, &[&rank, &placings.len()]),
        (None, [only]) => words.fill(lead, &[&only.distinct_name()]),
        (None, _) => words.say(Phrase::SharedWin).into(),
    }
}

fn has_points(placing: &Placing) -> bool {
    placing.points > Some(0)
}

fn is_own(placing: &Placing, view: &RoomView) -> bool {
    view.own_lane().is_some_and(|it| (&it.name, it.namesake) == (&placing.name, placing.namesake))
}
