//! The room's dialog, and what stands round the board during a round.

use super::{
    playing,
    protocol::{Request, RoomView},
    results, river,
    state::{CODE_DIALOG, Live, ROOM_DIALOG, RoomPage, Visit, visit},
};
use crate::{
    encoding::Venue,
    features::{prelude::*, sharing},
};

pub const INVITE_BUTTON: &str = "send-room";
const LONGEST_COUNT: u32 = 3;
const NOTICEABLE_MS: u32 = 300;
/// More than this are written smaller, so that a class fits on a projector.
const FEW_NAMES: usize = 12;

pub fn show(app: &App, page: Writer) {
    let live = app.get::<Live>();
    page.flag("game", "data-has-server", !app.host.attributes.server.is_empty());
    page.flag("game", "data-room-spent", live.is_parameter_spent);
    page.flag("game", "data-live", live.visit.as_ref().is_some_and(|it| it.playing.is_some()));
    let Some(visit) = &live.visit else { return };
    let trouble = match &visit.view {
        _ if !visit.is_cut_off() => "",
        Some(_) => page.words.say(Phrase::Reconnecting),
        None => page.words.say(Phrase::RoomUnreachable),
    };
    page.text("room-trouble", trouble);
    page.text("race-trouble", if trouble.is_empty() { "" } else { page.words.say(Phrase::PlayOn) });
    page.text(
        "room-late",
        if was_timed_late(app, visit) { page.words.say(Phrase::TimedLate) } else { "" },
    );
    let is_shut_out = visit.view.as_ref().is_some_and(|it| it.is_locked && !it.is_organiser);
    page.text("room-closed", if is_shut_out { page.words.say(Phrase::RoomLocked) } else { "" });
    page.enable("room-join", !is_shut_out && !matches!(visit.unanswered, Some(Request::Join(_))));
    if let Some(view) = visit.view.as_ref().filter(|_| app.screens.dialog() == Some(ROOM_DIALOG)) {
        show_head(view, page);
        show_controls(visit, view, page);
        match visit.page(app.cx.now.ms) {
            RoomPage::Lobby => show_lobby(app, view, page),
            RoomPage::Podium => results::show(view, visit.choice, page),
            _ => {}
        }
    }
}

pub fn show_clock(app: &App, page: Writer) {
    let Some(visit) = visit(app) else { return };
    let (now_ms, words) = (app.cx.now.ms, page.words);
    page.attribute(ROOM_DIALOG, "data-page", Some(visit.page(now_ms).name()));
    let Some(view) = &visit.view else { return };
    let clock_ms = visit.clock_ms(now_ms);
    let count = (-clock_ms / 1000.0).ceil() as u32;
    page.text("room-count", &count.clamp(1, LONGEST_COUNT).to_string());
    let left_ms = view.plan.limit_ms().saturating_sub(clock_ms as u32);
    let left = number::whole_seconds(u64::from(left_ms).next_multiple_of(1000));
    page.text("room-clock", &left);
    page.fill("own-clock", Phrase::TimeLeft, &[&left]);
    if visit.playing.is_some() {
        let (solved, count) = (app.attempt().splits().len(), view.plan.board_count);
        let board = words.fill(Phrase::BoardOf, &[&(solved + 1).min(count.into()), &count]);
        page.text("own-board", if count > 1 { &board } else { "" });
    }
}

pub fn prefill(app: &App, dialog: Dialog, page: Writer) {
    let live = app.get::<Live>();
    match dialog {
        CODE_DIALOG => page.field("room-code-field", &live.typed_code),
        ROOM_DIALOG => page.field("room-name", &live.suggested_name),
        _ => {}
    }
}

pub fn invitation(app: &App, view: &RoomView) -> Delivery {
    let text = app.words().fill(Phrase::RoomInvitation, &[&view.plan.title, &view.code.spaced()]);
    Delivery::message(text, Some(url(app, view)))
}

/// The page that others are to open. An embed's `home` may not know the server, whose own page does.
fn site<'a>(app: &'a App, view: &'a RoomView) -> &'a str {
    let attributes = &app.host.attributes;
    let is_own_page = app.games.venue() == Venue::Page && !attributes.home.is_empty();
    view.local_url.as_ref().unwrap_or(if is_own_page {
        &attributes.home
    } else {
        &attributes.server
    })
}

fn url(app: &App, view: &RoomView) -> String {
    format!("{}#room={}", site(app, view), view.code)
}

/// Whether the player's own clock gave them a better result than the server did.
fn was_timed_late(app: &App, visit: &Visit) -> bool {
    let own_ms = app.attempt().last_step_ms();
    let lane = visit.view.as_ref().and_then(RoomView::own_lane);
    let is_late = lane.is_some_and(|it| it.time_ms.is_none_or(|ms| ms > own_ms + NOTICEABLE_MS));
    is_late && playing::has_solved_round(app)
}

fn show_head(view: &RoomView, page: Writer) {
    let format = view.plan.contest(0).format(page.words);
    page.text("room-title", &view.plan.title);
    page.fill("room-format", Phrase::RoomFormat, &[&format, &view.member_count]);
    page.text("room-code", &view.code.spaced());
}

fn show_controls(visit: &Visit, view: &RoomView, page: Writer) {
    page.flag(ROOM_DIALOG, "data-organiser", view.is_organiser);
    let next = view.round.as_ref().map_or(1, |round| round.number + 1);
    page.attribute("start-round", "value", Some(&next.to_string()));
    page.say("start-round", if next > 1 { Phrase::NextRound } else { Phrase::StartRace });
    let is_free = visit.connection.is_ready && visit.unanswered.is_none();
    page.enable("start-round", is_free && view.member_count > 0);
    page.enable("lock-room", is_free);
    page.show("race-too", view.own.is_none());
    page.show("to-podium", view.round.is_some());
    page.attribute("lock-room", "value", Some(if view.is_locked { "off" } else { "on" }));
    page.say("lock-room", if view.is_locked { Phrase::UnlockRoom } else { Phrase::LockRoom });
    page.say("room-wait", if next > 1 { Phrase::AwaitNextRound } else { Phrase::AwaitStart });
}

fn show_lobby(app: &App, view: &RoomView, page: Writer) {
    let row = |(id, name): &(u32, String)| Row {
        cells: vec![river::sail(*id), name.clone()],
        is_current: view.own.as_ref().is_some_and(|own| own.0 == *id),
        value: id.to_string(),
        label: page.words.fill(Phrase::RemoveMember, &[name]),
    };
    // In the order of arrival, so that a new name only adds to the end.
    page.rows("room-members", &view.members.iter().rev().map(row).collect::<Vec<_>>());
    page.flag("room-harbour", "data-crowded", view.members.len() > FEW_NAMES);
    page.show("room-empty", view.members.is_empty());
    if view.is_organiser {
        show_invitation(app, view, page);
    }
}

fn show_invitation(app: &App, view: &RoomView, page: Writer) {
    let (side, path) = sharing::code_as_path(&url(app, view));
    page.attribute("room-qr", "viewBox", Some(&format!("0 0 {side} {side}")));
    page.attribute("room-qr-path", "d", Some(&path));
    page.text("room-big-code", &view.code.spaced());
    // The server leads from its address and a code to the room, which is the least to type.
    let server = view.local_url.as_ref().unwrap_or(&app.host.attributes.server);
    let address = server.strip_prefix("http://").or(server.strip_prefix("https://"));
    page.text("room-site", address.unwrap_or(server));
    page.text("room-path", &view.code.to_string());
    let is_private = ["//localhost", "//127.", "//[::1]"].iter().any(|it| server.contains(it));
    page.show("room-private", is_private && view.local_url.is_none());
    page.flag("room-lobby", "data-locked", view.is_locked);
    sharing::show_sending(app, INVITE_BUTTON, Phrase::SendInvitation, page);
}
