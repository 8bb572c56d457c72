//! Making the calls that are due. Each call is harmless to make twice.

use std::mem::discriminant;

use super::{
    membership::{Membership, Stage},
    outbox::{self, Unsent},
    state::{Call, Leaderboard, has_server, present_member, wanted_queries},
    tickets::Stock,
    withdrawals::Withdrawal,
};
use crate::{encoding::json::quoted, features::prelude::*};

pub fn tick_after_ms(app: &App) -> Option<u32> {
    app.get::<Leaderboard>().retry_ms.map(|at_ms| (at_ms - app.cx.now.ms).max(0.0) as u32 + 1)
}

/// Sends a win that was on the board already, as from the opening or an embed, unless it is withheld.
pub fn offer_earlier_win(app: &mut App) {
    let is_withheld = |win: &Record| {
        let until_ms = win.player().and_then(|player| outbox::withheld_until_ms(app, player));
        win.is_solved() && until_ms.is_some_and(|until_ms| win.date_ms <= until_ms)
    };
    if !app.records.record(app.game().id).is_some_and(is_withheld) {
        offer_win(app);
    }
}

/// Sends the game on the board, if a member has won it.
pub fn offer_win(app: &mut App) {
    let game = app.game();
    let is_new = app.get::<Leaderboard>().win.is_none_or(|(id, _)| id != game.id);
    if is_new && game.attempt.is_solved() && present_member(app).is_some() {
        let stored = app.records.record(game.id).filter(|it| it.is_solved()).cloned();
        outbox::add(app, &stored.unwrap_or_else(|| game.record(app.cx.now)), &game.attempt);
        app.get_mut::<Leaderboard>().win = Some((game.id, None));
    }
}

/// Asks for the tables anew, and ends any wait after a failure.
pub fn refresh(app: &mut App) {
    let state = app.get_mut::<Leaderboard>();
    state.pages.revision += 1;
    (state.retry_ms, state.failures) = (None, 0);
}

pub fn make_due_calls(app: &mut App) {
    if !has_server(app) || app.get::<Leaderboard>().retry_ms.is_some() {
        return;
    }
    let state = app.get::<Leaderboard>();
    let outdated = wanted_queries(app).into_iter().filter(|query| !state.pages.is_fresh(query));
    let mut due: Vec<Call> =
        outdated.map(|query| Call::Table(query, state.pages.revision)).collect();
    due.extend(Stock::of(app).is_low().then_some(Call::Deals));
    // Changes go one at a time, so that they arrive in their order.
    if !state.calls.iter().any(|(_, call)| call.is_change()) && app.records.store().is_loaded() {
        due.extend(next_change(app));
    }
    for call in due {
        make(app, call);
    }
}

/// Does nothing if the same call awaits its reply.
pub fn make(app: &mut App, call: Call) {
    let is_same = |other: &Call| match (other, &call) {
        (Call::Table(first, _), Call::Table(second, _)) => first == second,
        (Call::Replay(first), Call::Replay(second)) => first == second,
        _ => discriminant(other) == discriminant(&call),
    };
    if app.get::<Leaderboard>().calls.iter().any(|(_, other)| is_same(other)) {
        return;
    }
    let named = |member: &Membership| format!("{{\"name\":{}}}", quoted(&member.listed_name));
    let id = match &call {
        Call::Deals => app.ask_server(("POST", "deals"), "", String::new()),
        Call::Join(member) => app.ask_server(("PUT", "me"), &member.secret, named(member)),
        Call::Rename(member) => app.ask_server(("PATCH", "me"), &member.secret, named(member)),
        Call::Leave(member) => app.ask_server(("DELETE", "me"), &member.secret, String::new()),
        Call::Result(member, win) => {
            let age_ms = app.cx.now.date_ms.saturating_sub(win.date_ms);
            let body = format!("{{\"result\":{},\"ageMs\":{age_ms}}}", quoted(&win.submission));
            app.ask_server(("POST", "results"), &member.secret, body)
        }
        Call::Table(query, _) => {
            app.ask_server(("GET", &query.path()), &query.secret, String::new())
        }
        Call::Replay(id) => app.ask_server(("GET", &format!("results/{id}")), "", String::new()),
        Call::Withdraw(member, Withdrawal { result_id, .. }) => {
            let path = format!("results/{result_id}");
            app.ask_server(("DELETE", &path), &member.secret, String::new())
        }
    };
    app.get_mut::<Leaderboard>().calls.push((id, call));
}

fn next_change(app: &App) -> Option<Call> {
    let of_membership = |member: Membership| {
        let name = app.records.roster().name(member.player);
        let is_renamed = name != member.offered_name
            && Membership::of(app, member.player).is_some_and(|used| used == member);
        let sent = if is_renamed {
            Membership { listed_name: name.into(), offered_name: name.into(), ..member }
        } else {
            member
        };
        match sent.stage {
            Stage::Leaving => Some(Call::Leave(sent)),
            Stage::Joining => Some(Call::Join(sent)),
            Stage::Joined if is_renamed => Some(Call::Rename(sent)),
            _ => None,
        }
    };
    let of_win = |win: Unsent| {
        // The database may have shown since that the player had met the board before.
        if app.records.record(win.game_id).is_some_and(|it| it.is_assisted || it.source.is_repeat) {
            win.remove(app);
            return None;
        }
        Some(Call::Result(Membership::of(app, win.player)?, win))
    };
    let of_withdrawal = |withdrawal: Withdrawal| {
        let Some(owner) = withdrawal.owner(app) else {
            withdrawal.remove(app);
            return None;
        };
        Some(Call::Withdraw(owner, withdrawal))
    };
    Membership::all(app)
        .into_iter()
        .find_map(of_membership)
        .or_else(|| Withdrawal::all(app).into_iter().find_map(of_withdrawal))
        .or_else(|| Unsent::all(app).into_iter().find_map(of_win))
}
