//! What is said of the game on the board: before it, that it cannot count; after it, its place.

use super::{
    eligibility::{Bar, present_claim},
    protocol::Refusal,
    state::{self, Leaderboard, MEMBER_DIALOG, Verdict, is_available, may_join, present_member},
};
use crate::features::prelude::*;

pub fn show(app: &App, page: Writer) {
    let claim = is_available(app).then(|| present_claim(app));
    let is_unplayed = matches!(app.attempt().status(), Status::Ready | Status::Paused);
    let bar = claim.and_then(Result::err).filter(|_| is_unplayed && !app.screens.has_overlay);
    let warning = bar.and_then(|bar| warning(bar, present_member(app).is_some()));
    page.text("uncounted", warning.map_or("", |phrase| page.words.say(phrase)));

    let counts = app.attempt().is_solved() && claim.is_some_and(|claim| claim.is_ok());
    let offers_join = counts && may_join(app);
    let line = if offers_join {
        Some(page.words.say(Phrase::JoinLeaderboard).into())
    } else {
        counts.then(|| placing(app)).flatten()
    };
    page.flag("result", "data-placed", line.is_some());
    page.text("card-place-words", &line.unwrap_or_default());
    let (name, value) = if offers_join { ("open", MEMBER_DIALOG) } else { ("own-table", "") };
    page.attribute("card-place", "name", Some(name));
    page.attribute("card-place", "value", Some(value));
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
