//! Going into a room, and leaving it.

use super::{
    connection, playing,
    protocol::{Code, Plan, Refusal, Request, Secret},
    seat::Seat,
    state::{CODE_DIALOG, Live, ROOM_DIALOG, Visit, room, visit},
};
use crate::{
    features::{contests::Contest, prelude::*},
    shell::SocketCommand,
};

/// Makes a room whose rounds are like this contest, each with a seed of its own.
pub fn open_room(app: &mut App, contest: &Contest, minutes: u8) {
    let (secret, plan) = (new_secret(app), Plan::of(contest, u16::from(minutes) * 60));
    begin(app, Visit::new(secret, Request::Open(secret, plan)));
}

/// The dialog that asks for a code says what is wrong with a bad one.
pub fn enter(app: &mut App, typed: &str) {
    let Some(code) = Code::parse(typed) else {
        return ask_for_code(app, typed, Phrase::BadCode.into());
    };
    if visit(app).is_none_or(|visit| visit.code() != Some(code)) {
        let seat = Seat::all(app).into_iter().find(|seat| seat.code == code);
        let secret = seat.map_or_else(|| new_secret(app), |seat| seat.secret);
        begin(app, Visit::new(secret, Request::Enter(secret, code)));
    }
}

/// Goes into the room that the page's URL names.
pub fn follow_parameter(app: &mut App) {
    let attributes = app.host.attributes.clone();
    app.get_mut::<Live>().is_parameter_spent = false;
    if attributes.server.is_empty() {
        app.notify(Notice::error("bad-argument", Phrase::RoomNeedsServer));
    } else {
        enter(app, &attributes.room);
    }
}

/// Goes back into the room that this page was in, if it was in one.
pub fn come_back(app: &mut App) {
    let is_racing = playing::is_on_board(app);
    let seat = Seat::all(app).into_iter().find(|seat| seat.should_rejoin(app, is_racing));
    if let Some(Seat { secret, code, .. }) = seat {
        begin(app, Visit { is_unasked: true, ..Visit::new(secret, Request::Enter(secret, code)) });
    }
}

pub fn leave(app: &mut App) {
    if room(app).is_some_and(|room| room.own.is_some()) {
        connection::send(app, &Request::Leave);
    }
    end_visit(app);
    app.close_dialogs();
}

/// The server will not show the room, or no longer has it.
pub fn turn_away(app: &mut App, refusal: Refusal) {
    let Some(visit) = end_visit(app) else { return };
    app.close_dialogs();
    match visit.code() {
        Some(_) if visit.is_unasked && visit.view.is_none() && refusal == Refusal::NoRoom => {}
        Some(code) => ask_for_code(app, &code.spaced(), refusal.into()),
        None => app.notify(Message::from(refusal)),
    }
}

fn begin(app: &mut App, visit: Visit) {
    if app.get::<Live>().visit.is_some() {
        leave(app);
    }
    let (name, asked) = (app.records.roster().name(app.player()).into(), &app.host.attributes.room);
    let is_parameter_spent = visit.code().is_none() || visit.code() != Code::parse(asked);
    *app.get_mut() =
        Live { visit: Some(visit), suggested_name: name, is_parameter_spent, ..Live::default() };
    app.replace_dialogs(ROOM_DIALOG);
    connection::connect(app);
}

fn end_visit(app: &mut App) -> Option<Visit> {
    let live = app.get_mut::<Live>();
    live.is_parameter_spent = true;
    let visit = live.visit.take()?;
    visit.save_seat(app, false);
    app.cx.emit(Effect::Socket(SocketCommand::Close));
    app.cx.redraw(Redraw::Everything);
    playing::clear_board(app);
    Some(visit)
}

fn ask_for_code(app: &mut App, typed: &str, error: Message) {
    let live = app.get_mut::<Live>();
    (live.typed_code, live.is_parameter_spent) = (typed.into(), true);
    app.open_dialog(CODE_DIALOG);
    app.screens.refuse(error);
}

fn new_secret(app: &mut App) -> Secret {
    let (random, dice) = (app.cx.random, &mut app.cx.env.dice);
    random().unwrap_or_else(|| u128::from(dice.id()) << 64 | u128::from(dice.id())).to_le_bytes()
}
