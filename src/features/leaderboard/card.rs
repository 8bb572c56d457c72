//! What is said of the game on the board: before it, that it cannot count; after it, its place.

use super::{
    eligibility::{Bar, present_claim},
    protocol::Refusal,
    state::{self, Leaderboard, MEMBER_DIALOG, Verdict, is_available, may_join, present_member},
    tickets::Stock,
};
use crate::features::{prelude::*, wins::NextStep};

pub fn show(app: &App, page: Writer) {
    let (claim, status) = (is_available(app).then(|| present_claim(app)), app.attempt().status());
    let (state, member) = (app.get::<Leaderboard>(), present_member(app));
    let bar = claim.and_then(Result::err);
    let warning = match bar {
        Some(bar) => warning(bar, member.is_some()),
        None => {
            member.filter(|it| state.pages.is_banned(&it.secret)).map(|_| Phrase::UncountedBanned)
        }
    };
    let over_board = match (status, bar) {
        _ if app.screens.has_overlay || status == Status::Solved => None,
        (Status::Ready, Some(Bar::DealtOffline)) if Stock::of(app).has_deals() => {
            Some(Phrase::UncountedPressNew)
        }
        // They may have begun before the app had come to tell them.
        (Status::Playing, _) => warning.filter(|_| bar == Some(Bar::DealtOffline)),
        _ => warning,
    };
    page.text("uncounted", over_board.map_or("", |phrase| page.words.say(phrase)));

    let counts = claim.is_some_and(|claim| claim.is_ok());
    let offers_join = counts && may_join(app);
    let line = match warning.or(offers_join.then_some(Phrase::JoinLeaderboard)) {
        // These two were plain before the first move, and the card has little room.
        _ if status != Status::Solved || matches!(bar, Some(Bar::Repeated | Bar::NotDealt)) => None,
        Some(phrase) => Some(page.words.say(phrase).into()),
        None => counts.then(|| placing(app)).flatten(),
    };
    page.flag("result", "data-placed", line.is_some());
    let (name, value) = if offers_join { ("open", MEMBER_DIALOG) } else { ("own-table", "") };
    // A win in a training round has no card, and is told of in the bubble.
    for id in ["card-place", "brief-place"] {
        page.text(&format!("{id}-words"), line.as_deref().unwrap_or_default());
        page.attribute(id, "name", Some(name));
        page.attribute(id, "value", Some(value));
    }
    // A stranger from a table is nobody to send a result back to.
    let is_stranger =
        state.replay.as_ref().is_some_and(|it| Some(it.1.id()) == app.game().rival_id());
    if is_stranger && status == Status::Solved && app.game().source.occasion.is_none() {
        NextStep::new(page.words.say(Phrase::Next), ("act", "new")).show(page);
    }
}

/// Someone who has not joined is told only of what they could not guess.
fn warning(bar: Bar, is_member: bool) -> Option<Phrase> {
    match bar {
        Bar::DealtOffline => Some(Phrase::UncountedOffline),
        _ if !is_member => None,
        Bar::OwnListing => None,
        Bar::Assisted => Some(Phrase::UncountedHelp),
        Bar::Repeated => Some(Phrase::UncountedRepeat),
        Bar::NotDealt => Some(Phrase::UncountedBoard),
        Bar::Unranked => Some(Phrase::Uncounted),
    }
}

fn placing(app: &App) -> Option<String> {
    let (state, words) = (app.get::<Leaderboard>(), app.words());
    present_member(app)?;
    let query = state::win_query(app);
    let table =
        query.as_ref().filter(|it| state.pages.is_fresh(it)).and_then(|it| state.pages.get(it));
    if let Some((query, table)) = query.as_ref().zip(table) {
        let own = table.own_rank.and_then(|rank| table.at(rank));
        let Some(own) = own else { return Some(words.say(Phrase::SentToLeaderboard).into()) };
        let is_this_win =
            (own.time_ms, own.moves) == (app.attempt().last_step_ms(), app.attempt().moves());
        let phrase = match (query.table.has_periods(), is_this_win) {
            (true, true) => Phrase::PlaceToday,
            (true, false) => Phrase::BestPlaceToday,
            (false, _) => Phrase::PlaceOnBoard,
        };
        return Some(words.fill(phrase, &[&own.rank, &table.total]));
    }
    let phrase = match state.win?.1 {
        Some(Verdict::Held) => Phrase::ResultHeld,
        Some(Verdict::Refused(refusal)) => explain(refusal),
        _ if state.failures == 0 => Phrase::SendingResult,
        _ if query.is_some() => Phrase::SentToLeaderboard,
        _ => Phrase::SentLater,
    };
    Some(words.say(phrase).into())
}

fn explain(refusal: Refusal) -> Phrase {
    match refusal {
        Refusal::Assisted => Phrase::UncountedHelp,
        Refusal::Repeated => Phrase::UncountedRepeat,
        Refusal::NotDealt => Phrase::UncountedBoard,
        Refusal::Copied => Phrase::UncountedCopy,
        Refusal::Closed | Refusal::ImpossibleTime => Phrase::UncountedClock,
        Refusal::Banned => Phrase::UncountedBanned,
        _ => Phrase::Uncounted,
    }
}
