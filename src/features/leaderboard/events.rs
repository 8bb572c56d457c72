use super::{
    eligibility::{Ineligible, present_claim},
    membership::Membership,
    outbox::{self, Unsent},
    replies, rows,
    state::{Call, EVERYONE_TAB, Leaderboard, has_server},
    storage::{self, Stored},
    sync::{self, offer_earlier_win, offer_win, refresh},
    tickets::{self, Stock},
};
use crate::{
    features::{prelude::*, scores::RANKING_TAB},
    shell::ServerSettings,
    shell::{Replacement, ServerReply},
};

const JUST_DEALT_MS: u64 = 3000;

pub fn on_event(app: &mut App, event: Event) {
    if let Event::Configured(old) = event
        && old.server != app.host.attributes.server
    {
        app.cx.env.dealer = tickets::dealer(&app.host.attributes.server);
        *app.get_mut() = Leaderboard::default();
    }
    if let Event::RemovingPlayer(player) = event {
        Membership::leave_everywhere(app, player);
    }
    if !has_server(app) {
        return;
    }
    match event {
        Event::Opened(_) => {
            tickets::keep_openings(app);
            // The ticket that came with the page was added before there were games to ask about.
            tickets::drop_spent(app);
            app.later(deal_again_if_just_missed);
            offer_earlier_win(app);
        }
        Event::Won => {
            offer_win(app);
            refresh(app);
        }
        Event::Replaced(Replacement::Game | Replacement::OtherTab) => {
            let state = app.get_mut::<Leaderboard>();
            (state.table, state.dated_size, state.has_withdrawn) = (None, None, false);
            offer_earlier_win(app);
        }
        Event::TabOpened(tab) => {
            app.get_mut::<Leaderboard>().has_withdrawn = false;
            if tab.place == RANKING_TAB.place {
                app.get_mut::<Leaderboard>().prefers_own = tab != EVERYONE_TAB;
            }
            if tab != Tab::PLAY {
                refresh(app);
            }
        }
        Event::Returned | Event::Online => refresh(app),
        Event::Tick => {
            let now_ms = app.cx.now.ms;
            if app.get_mut::<Leaderboard>().retry_ms.take_if(|at_ms| *at_ms <= now_ms).is_none() {
                return;
            }
        }
        Event::ServerReplied(reply) => on_reply(app, reply),
        Event::Deleting(is_doomed) => {
            let is_deleted = |win: &&Unsent| app.records.record(win.game_id).is_some_and(is_doomed);
            Unsent::all(app).iter().filter(is_deleted).for_each(|win| win.remove(app));
        }
        Event::Moving | Event::Moved(_) | Event::SolverReplied(_) | Event::StoreAnswered => return,
        _ => {}
    }
    app.later(sync::make_due_calls);
}

/// Deals again if a ticket has come just after the board, so that the game can count. A board that the
/// player has moved in, or has had time to study, is never taken from them.
fn deal_again_if_just_missed(app: &mut App) {
    let is_just_dealt = app.cx.now.date_ms.abs_diff(app.game().dealt_date_ms) < JUST_DEALT_MS;
    let is_untouched = app.attempt().status() == Status::Ready && app.game().rival.is_none();
    let is_missed =
        present_claim(app) == Err(Ineligible::DealtOffline) && Stock::of(app).has_deals();
    if is_just_dealt
        && is_untouched
        && is_missed
        && app.waiting_intent().is_none()
        && !app.screens.has_overlay
    {
        app.change_game(&Change::Deal(app.attempt().setup().mode()));
    }
}

fn on_reply(app: &mut App, reply: &ServerReply) {
    let calls = &mut app.get_mut::<Leaderboard>().calls;
    match calls.iter().position(|it| it.0 == reply.id).map(|index| calls.remove(index).1) {
        Some(Call::Replay(id)) => rows::on_replay(app, id, reply),
        Some(call) => {
            replies::on_reply(app, &call, reply);
            deal_again_if_just_missed(app);
        }
        None => {}
    }
}

/// Takes every server's memberships, unsent wins and withdrawals. Tickets come only for the games that they
/// have dealt, as the other device may go on dealing from them.
pub fn import(app: &mut App, theirs: &RecordStore) -> Vec<Message> {
    let is_member =
        |text: &str| Membership::read(PlayerId(0), text).is_some_and(|it| it.is_active());
    for name in theirs.setting_names(ServerSettings::PREFIX) {
        let (value, here) = (theirs.setting(&name).unwrap_or_default(), app.records.setting(&name));
        let taken = match storage::kind_of(&name) {
            Some(Stored::Member) if is_member(&value) && here.is_none() => &value,
            Some(Stored::Unsent | Stored::Withdrawal) if here.is_none() => &value,
            Some(Stored::Ticket) if here.is_none() => "0",
            _ => continue,
        };
        app.records.put_setting(&name, taken);
    }
    for player in theirs.roster().entries().iter().filter(|_| has_server(app)) {
        outbox::withhold_wins(app, player.id);
    }
    Vec::new()
}
