//! Keeping a socket open to the room, and making another when it closes or falls silent.

use super::{
    protocol::{PING_PERIOD_MS, Request, VERSION},
    state::{Connection, edit_visit, visit, visit_mut},
};
use crate::{encoding::codec, features::prelude::*, shell::SocketCommand};

/// A phone that has lost its network is often told nothing.
const SILENCE_MS: f64 = 3.5 * PING_PERIOD_MS as f64;
/// Each try is given this much longer than the last, in case the network is only slow.
const PATIENCE_STEP_MS: f64 = 500.0;
const MOST_PATIENCE_MS: f64 = 10_000.0;
/// A race's clock runs on, so the first tries come quickly.
const QUICK_TRIES: u32 = 60;
const QUICK_RETRY_MS: usize = 400;
const SLOW_RETRY_MS: usize = 5000;

pub fn connect(app: &mut App) {
    let now_ms = app.cx.now.ms;
    let Some(visit) = visit_mut(app) else { return };
    let tries = visit.connection.tries + 1;
    let patience_ms = (SILENCE_MS + f64::from(tries) * PATIENCE_STEP_MS).min(MOST_PATIENCE_MS);
    visit.connection =
        Connection { tries, deadline_ms: now_ms + patience_ms, ..Default::default() };
    app.open_socket(&format!("rooms?version={VERSION}"));
    app.cx.redraw(Redraw::Everything);
}

pub fn reconnect_if_overdue(app: &mut App) {
    if visit(app).is_some_and(|visit| app.cx.now.ms >= visit.connection.deadline_ms) {
        // One that has fallen silent counts as a try that failed, so the player is told at once.
        edit_visit(app, |visit| visit.connection.tries += u32::from(visit.connection.is_ready));
        connect(app);
    }
}

pub fn on_opened(app: &mut App) {
    on_heard(app);
    let Some(visit) = visit_mut(app) else { return };
    visit.connection.is_open = true;
    for request in [Some(visit.greeting.clone()), visit.unanswered.clone()].iter().flatten() {
        send(app, request);
    }
}

pub fn on_heard(app: &mut App) {
    let deadline_ms = app.cx.now.ms + SILENCE_MS;
    edit_visit(app, |visit| visit.connection.deadline_ms = deadline_ms);
}

pub fn on_closed(app: &mut App) {
    let Some(tries) = visit(app).map(|visit| visit.connection.tries) else { return };
    let wait_ms = if tries < QUICK_TRIES { QUICK_RETRY_MS } else { SLOW_RETRY_MS };
    // After a restart, a whole school must not come back at one instant.
    let deadline_ms = app.cx.now.ms + (wait_ms / 2 + app.cx.env.dice.below(wait_ms)) as f64;
    let connection = Connection { deadline_ms, tries, ..Default::default() };
    edit_visit(app, |visit| visit.connection = connection);
    app.cx.redraw(Redraw::Everything);
}

/// It is dropped if no socket is open.
pub fn send(app: &mut App, request: &Request) {
    if visit(app).is_some_and(|visit| visit.connection.is_open) {
        app.cx.emit(Effect::Socket(SocketCommand::Send(codec::to_bytes(request))));
    }
}

/// For a request that must arrive, however long that takes.
pub fn send_until_answered(app: &mut App, request: Request) {
    send(app, &request);
    edit_visit(app, |visit| visit.unanswered = Some(request));
}
