//! Acting on what the server answers.

use super::{
    membership::{Membership, Stage},
    outbox::Unsent,
    pages::Page,
    protocol::{Refusal, Ticket},
    rows,
    state::{Call, Leaderboard, Verdict},
    tickets::{self, Stock},
};
use crate::{features::prelude::*, shell::ServerReply};

/// How long to wait after one failure, after two, and so on.
const RETRY_SECONDS: [u32; 7] = [1, 3, 5, 10, 20, 30, 60];

/// For any call that is made again until it is answered.
pub fn on_reply(app: &mut App, call: &Call, reply: &ServerReply) {
    let refusal = reply.read(|json| Refusal::from_name(json.text("code")?));
    let is_settled = match refusal {
        Some(refusal) => on_refusal(app, call, refusal),
        None => on_success(app, call, reply),
    };
    let (now_ms, state) = (app.cx.now.ms, app.get_mut::<Leaderboard>());
    if is_settled.is_some() {
        state.pages.revision += u32::from(call.is_change());
        if state.retry_ms.is_none() && state.calls.is_empty() {
            state.failures = 0;
        }
    } else if state.retry_ms.is_none() {
        let seconds = RETRY_SECONDS[state.failures.min(RETRY_SECONDS.len() - 1)];
        state.failures += 1;
        state.retry_ms = Some(now_ms + f64::from(seconds * 1000));
    }
}

/// `None` unless the reply is the one that our server gives. The call is then made again later.
fn on_success(app: &mut App, call: &Call, reply: &ServerReply) -> Option<()> {
    match (call, reply.status) {
        (Call::Deals, 200) => tickets::add(app, Ticket::parse(&reply.text)?),
        (Call::Join(sent) | Call::Rename(sent), 204) => {
            update(app, sent, &Membership { stage: Stage::Joined, ..sent.clone() });
        }
        (Call::Leave(sent), 204) => stored(app, sent).iter().for_each(|it| it.remove(app)),
        (Call::Result(_, win), 200) => {
            let verdict = reply.read(|json| match json.text("state")? {
                "ranked" => Some(Verdict::Ranked),
                "withdrawn" => Some(Verdict::Refused(Refusal::Unranked)),
                _ => Some(Verdict::Held),
            });
            settle(app, win, verdict?);
        }
        (Call::Result(_, win), 413) => settle(app, win, Verdict::Refused(Refusal::Unranked)),
        (Call::Withdraw(_, withdrawal), 204) => {
            withdrawal.remove(app);
            app.get_mut::<Leaderboard>().has_withdrawn = true;
        }
        // The result has been erased. A proxy's own 404 has no code.
        (Call::Withdraw(_, withdrawal), 404) => {
            reply.read(|json| (json.text("code")? == "not-found").then_some(()))?;
            withdrawal.remove(app);
        }
        (Call::Table(query, revision), 200) => {
            app.get_mut::<Leaderboard>().pages.put(
                query.clone(),
                *revision,
                reply.read(Page::read)?,
            );
            rows::hide_withdrawn(app);
        }
        _ => return None,
    }
    Some(())
}

fn on_refusal(app: &mut App, call: &Call, refusal: Refusal) -> Option<()> {
    match (call, refusal) {
        (
            Call::Rename(Membership { secret, .. }) | Call::Result(Membership { secret, .. }, _),
            Refusal::UnknownPlayer,
        ) => lapse(app, secret),
        (Call::Table(query, _), Refusal::UnknownPlayer) if !query.secret.is_empty() => {
            lapse(app, &query.secret);
        }
        (Call::Join(sent), _) => {
            let listed_name = app.cx.words.invent_name(&mut app.cx.env.dice);
            app.notify(Notice::new(
                Message::with(Phrase::ListedInstead, &listed_name),
                Lifetime::PlayersGame,
            ));
            update(app, sent, &Membership { listed_name, ..sent.clone() });
            // The owner may refuse made-up names too, so only the first is tried at once.
            (sent.listed_name == sent.offered_name).then_some(())?;
        }
        (Call::Rename(sent), _) => {
            let Some(Membership { listed_name, .. }) = stored(app, sent) else { return Some(()) };
            app.notify(Notice::new(Phrase::OldNameStays, Lifetime::PlayersGame));
            update(app, sent, &Membership { listed_name, ..sent.clone() });
        }
        (Call::Result(_, win), _) if refusal != Refusal::Newer => {
            if refusal == Refusal::NotDealt {
                Stock::of(app).use_up();
            }
            settle(app, win, Verdict::Refused(refusal));
        }
        _ => return None,
    }
    Some(())
}

/// The membership as it is stored, unless the player has joined or left since it was sent.
fn stored(app: &App, sent: &Membership) -> Option<Membership> {
    Membership::all(app).into_iter().find(|it| it.secret == sent.secret && it.stage == sent.stage)
}

fn update(app: &App, sent: &Membership, changed: &Membership) {
    if stored(app, sent).is_some() {
        changed.save(app);
    }
}

fn lapse(app: &mut App, secret: &str) {
    for member in Membership::all(app) {
        if member.secret == secret && member.stage == Stage::Joined {
            Membership { stage: Stage::Lapsed, ..member }.save(app);
            app.notify(Notice::new(Phrase::MembershipLapsed, Lifetime::PlayersGame));
        }
    }
}

fn settle(app: &mut App, win: &Unsent, verdict: Verdict) {
    win.remove(app);
    if let Some(shown) = app.get_mut::<Leaderboard>().win.as_mut().filter(|it| it.0 == win.game_id)
    {
        shown.1 = Some(verdict);
    }
}
