//! What is said of the game on the board: before it, that it cannot count; after it, its place.

use super::{
    eligibility::{Ineligible, present_claim},
    membership::Membership,
    protocol::{Claim, Refusal},
    state::{self, Leaderboard, MEMBER_DIALOG, Verdict, is_available, may_join, present_member},
    tickets::Stock,
};
use crate::features::{prelude::*, wins::NextStep};

pub fn show(app: &App, page: Writer) {
    let claim = is_available(app).then(|| present_claim(app));
    let (cause, member) = (claim.and_then(Result::err), present_member(app));
    let is_banned = |it: &Membership| app.get::<Leaderboard>().pages.is_banned(&it.secret);
    let warning = match cause {
        Some(cause) => warning(cause, member.is_some()),
        None => member.filter(is_banned).map(|_| Phrase::UncountedBanned),
    };
    page.text("uncounted", over_board(app, cause, warning).map_or("", |it| page.words.say(it)));
    show_line(app, claim, warning, page);
    if has_raced_stranger(app) {
        NextStep::new(page.words.say(Phrase::Next), ("act", "new")).show(page);
    }
}

fn over_board(app: &App, cause: Option<Ineligible>, warning: Option<Phrase>) -> Option<Phrase> {
    match (app.attempt().status(), cause) {
        _ if app.screens.has_overlay => None,
        (Status::Solved, _) => None,
        (Status::Ready, Some(Ineligible::DealtOffline)) if Stock::of(app).has_deals() => {
            Some(Phrase::UncountedPressNew)
        }
        // The first move may have come before the app, which is what shows this warning.
        (Status::Playing, _) => warning.filter(|_| cause == Some(Ineligible::DealtOffline)),
        _ => warning,
    }
}

/// The line of a win: its place, the offer to join, or why it does not count.
fn show_line(
    app: &App,
    claim: Option<Result<Claim, Ineligible>>,
    warning: Option<Phrase>,
    page: Writer,
) {
    let counts = matches!(claim, Some(Ok(_)));
    let offers_join = counts && may_join(app);
    // The player knew of these two causes before the first move, and the card has little room.
    let was_plain = matches!(claim, Some(Err(Ineligible::Repeated | Ineligible::NotDealt)));
    let line = match warning.or(offers_join.then_some(Phrase::JoinLeaderboard)) {
        _ if !app.attempt().is_solved() || was_plain => None,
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
}

/// A stranger from a table is nobody to send a result back to.
fn has_raced_stranger(app: &App) -> bool {
    let (game, replay) = (app.game(), app.get::<Leaderboard>().replay.as_ref());
    game.attempt.is_solved()
        && game.source.occasion.is_none()
        && replay.is_some_and(|it| Some(it.1.id()) == game.rival_id())
}

/// Someone who has not joined is told only of what they could not guess.
fn warning(cause: Ineligible, is_member: bool) -> Option<Phrase> {
    match cause {
        Ineligible::DealtOffline => Some(Phrase::UncountedOffline),
        _ if !is_member => None,
        Ineligible::OwnListing => None,
        Ineligible::Assisted => Some(Phrase::UncountedHelp),
        Ineligible::Repeated => Some(Phrase::UncountedRepeat),
        Ineligible::NotDealt => Some(Phrase::UncountedBoard),
        Ineligible::Unranked => Some(Phrase::Uncounted),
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
