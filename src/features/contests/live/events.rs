//! What the server says, and what the game does meanwhile.

use super::{
    connection, playing,
    protocol::{Refusal, Reply, Request, RoomView},
    results,
    state::{Choice, ROOM_DIALOG, Visit, edit_visit, visit, visit_mut},
    visiting,
};
use crate::{encoding::codec, features::prelude::*, shell::SocketEvent};

const RACE_TICK_MS: u32 = 100;
const IDLE_TICK_MS: u32 = 250;
/// Boards that were sent this soon after the countdown were sent as soon as the server could.
const PROMPT_MS: i32 = 100;
/// A clock that is further behind the server's than this has stood still, as in sleep.
const LAG_MS: f64 = 500.0;

pub fn tick_after_ms(app: &App) -> Option<u32> {
    let is_open = visit(app)?.round().is_some_and(|round| !round.is_over);
    Some(if is_open { RACE_TICK_MS } else { IDLE_TICK_MS })
}

pub fn on_event(app: &mut App, event: Event) {
    match event {
        Event::Opened(_) => app.later(arrive),
        Event::Configured(old) => {
            let now = &app.host.attributes;
            let has_new_room = old.room != now.room && !now.room.is_empty();
            if old.server != now.server && visit(app).is_some() {
                visiting::leave(app);
            }
            if has_new_room {
                app.later(visiting::follow_parameter);
            }
        }
        Event::Replaced(_) if visit(app).is_none() => app.later(playing::clear_board),
        _ if visit(app).is_none() => {}
        Event::Socket(SocketEvent::Opened) => connection::on_opened(app),
        Event::Socket(SocketEvent::Closed) => connection::on_closed(app),
        Event::Socket(SocketEvent::Received(bytes)) => {
            connection::on_heard(app);
            on_reply(
                app,
                codec::from_bytes(bytes).unwrap_or(Reply::Refused(Refusal::OtherVersion)),
            );
        }
        // After sleep the socket may be dead, and the clock is behind.
        Event::Online | Event::Returned => connection::connect(app),
        Event::Tick => {
            connection::reconnect_if_overdue(app);
            playing::follow_room(app);
        }
        Event::Resumed => playing::set_clock(app),
        Event::Moving => app.later(playing::send_slides),
        Event::Won => {
            let now_ms = app.cx.now.ms;
            edit_visit(app, |visit| visit.won_ms = Some(now_ms));
        }
        _ => {}
    }
}

fn arrive(app: &mut App) {
    if !app.host.attributes.room.is_empty() {
        visiting::follow_parameter(app);
    } else if !app.host.attributes.server.is_empty() {
        visiting::come_back(app);
    }
    if visit(app).is_none() {
        playing::clear_board(app);
    }
}

fn on_reply(app: &mut App, reply: Reply) {
    let refusal = match reply {
        Reply::Ping(number) => return connection::send(app, &Request::Pong(number)),
        Reply::View(view, clock_ms) => return on_view(app, &view, clock_ms),
        Reply::Done => None,
        Reply::Refused(refusal) => Some(refusal),
    };
    let Some(visit) = visit_mut(app) else { return };
    let is_ready = visit.connection.is_ready;
    // Giving up stays unanswered until the room's view shows it, or the board would reopen meanwhile.
    visit.unanswered.take_if(|it| !matches!(it, Request::GiveUp(_)));
    match refusal {
        Some(refusal) if !is_ready || refusal == Refusal::NoRoom => {
            visiting::turn_away(app, refusal);
        }
        // It was done already, as after a double tap, or the room itself shows why not.
        None | Some(Refusal::NotAllowed | Refusal::Locked) => {}
        Some(refusal) => app.screens.refuse(refusal),
    }
    app.cx.redraw(Redraw::Everything);
}

fn on_view(app: &mut App, view: &RoomView, clock_ms: i32) {
    let now_ms = app.cx.now.ms;
    let Some(visit) = visit_mut(app) else { return };
    set_start(visit, view, clock_ms, now_ms);
    let before = visit.view.replace(view.clone());
    let was_ready = std::mem::replace(&mut visit.connection.is_ready, true);
    visit.connection.tries = 0;
    visit.greeting = Request::Enter(visit.secret, view.code);
    let racing = view.open_round().filter(|_| view.is_racing()).map(|round| round.number);
    visit.unanswered.take_if(|it| matches!(*it, Request::GiveUp(round) if racing != Some(round)));

    let stage = |it: &RoomView| it.round.as_ref().map(|round| (round.number, round.is_over));
    let is_new_stage = before.as_ref().map(stage) != Some(stage(view));
    let has_same_people =
        |it: &RoomView| it.own == view.own && it.member_count == view.member_count;
    // During a round only the boats change, many times a second.
    let is_routine = was_ready
        && !is_new_stage
        && view.open_round().is_some()
        && before.as_ref().is_some_and(has_same_people);
    app.cx.redraw(if is_routine { Redraw::Board } else { Redraw::Everything });
    if is_new_stage {
        begin_stage(app, view, clock_ms);
    }
    results::store_round(app, view);
    playing::follow_room(app);
    if before.is_some_and(|it| it.own.is_some()) && view.own.is_none() && !view.is_organiser {
        app.screens.refuse(Phrase::TakenOffList);
    }
}

/// The clock runs from when this device got the boards, and the server allows for their journey.
fn set_start(visit: &mut Visit, view: &RoomView, clock_ms: i32, now_ms: f64) {
    let Some(round) = &view.round else { return };
    let known = visit.round().filter(|it| it.number == round.number);
    let has_just_begun = known.is_some_and(|it| it.seed.is_none()) && round.seed.is_some();
    let start_ms = now_ms - f64::from(clock_ms);
    if has_just_begun && clock_ms < PROMPT_MS {
        visit.start_ms = now_ms;
    } else if known.is_none() || has_just_begun || start_ms < visit.start_ms - LAG_MS {
        visit.start_ms = start_ms;
    }
}

/// The room has just been entered, or a round has started or ended.
fn begin_stage(app: &mut App, view: &RoomView, clock_ms: i32) {
    app.screens.clear_error();
    edit_visit(app, |visit| visit.choice = Choice::Round);
    visit(app).inspect(|visit| visit.save_seat(app, true));
    match &view.round {
        Some(round) if round.is_over => {
            app.cx.emit(Effect::Announce(results::verdict(view, app.words())));
        }
        Some(_) if clock_ms < 0 => {
            if app.screens.dialog() != Some(ROOM_DIALOG) {
                app.replace_dialogs(ROOM_DIALOG);
            }
            app.cx.announce(Phrase::SayCountdown, &[]);
        }
        _ => {}
    }
}
