//! Keeping the board in step with the room: its game, its clock, and its moves.

use super::{
    connection,
    protocol::Request,
    state::{ROOM_DIALOG, Visit, edit_visit, visit, visit_mut},
};
use crate::{
    encoding::codec,
    features::{
        contests::{Contest, policy::LIVE_ROUND},
        prelude::*,
    },
};

/// How long a solved board stays in sight, before the room covers it.
const CHEER_MS: f64 = 1200.0;
/// So many fit in one message, with room to spare.
const SLIDES_AT_ONCE: usize = 10_000;

pub fn is_on_board(app: &App) -> bool {
    app.game().source.number_in(Tag::LiveRound).is_some()
}

/// Whether the game on the board is the latest round's, and is solved.
pub fn has_solved_round(app: &App) -> bool {
    app.attempt().is_solved()
        && visit(app).and_then(game_of).is_some_and(|it| it.id == app.game().id)
}

/// It may be called at any time, and does only what is due.
pub fn follow_room(app: &mut App) {
    let now_ms = app.cx.now.ms;
    let Some(visit) = visit(app) else { return };
    let Some(view) = &visit.view else { return };
    let has_time = visit.clock_ms(now_ms) < view.plan.limit_ms().into();
    let is_giving_up = matches!(visit.unanswered, Some(Request::GiveUp(_)));
    let is_cheering = visit.won_ms.is_some_and(|won_ms| now_ms < won_ms + CHEER_MS);
    match game_of(visit).filter(|_| view.is_racing() && has_time && !is_giving_up) {
        Some(game) => play(app, &game),
        None if is_cheering => {}
        None => stop(app),
    }
    send_slides(app);
}

pub fn give_up(app: &mut App) {
    app.close_dialogs();
    if let Some(round) = visit(app).and_then(|visit| visit.playing) {
        connection::send_until_answered(app, Request::GiveUp(round));
        follow_room(app);
    }
}

/// Takes a round's game off the board, as it cannot be played on outside its room.
pub fn clear_board(app: &mut App) {
    if is_on_board(app) {
        app.screens.keep_paused();
        app.change_game(&Change::Abandon);
    }
}

/// Sends those that this connection has not carried yet.
pub fn send_slides(app: &mut App) {
    let Some(visit) = visit(app).filter(|visit| visit.connection.is_ready) else { return };
    let Some(RoundGame { round, .. }) = game_of(visit).filter(|it| it.id == app.game().id) else {
        return;
    };
    let (sent_round, sent) = visit.connection.sent_slides;
    let (steps, start) = (app.attempt().steps(), if sent_round == round { sent } else { 0 });
    let (unsent, count) = (steps.get(start..).unwrap_or_default().to_vec(), steps.len());
    for steps in unsent.chunks(SLIDES_AT_ONCE) {
        let slides = steps.iter().map(|it| (it.slide.direction as u8, it.slide.tiles)).collect();
        let clock_ms = steps.last().map_or(0, |step| step.at_ms);
        connection::send(app, &Request::Slides { round, slides, clock_ms });
    }
    edit_visit(app, |visit| visit.connection.sent_slides = (round, count));
}

struct RoundGame {
    /// It follows from the secret and the seed, so a reload and a second tab find the same game.
    id: u64,
    round: u32,
    contest: Contest,
}

/// The player's game in the latest round, once its boards are known.
fn game_of(visit: &Visit) -> Option<RoundGame> {
    let (view, round) = (visit.view.as_ref()?, visit.round()?);
    let id = codec::hash(&codec::to_bytes(&(visit.secret, round.number, round.seed?)));
    Some(RoundGame { id, round: round.number, contest: view.plan.contest(round.seed?) })
}

fn play(app: &mut App, RoundGame { id, round, contest }: &RoundGame) {
    let was_playing = visit_mut(app).and_then(|visit| visit.playing.replace(*round));
    if was_playing != Some(*round) || app.game().id != *id {
        app.screens.keep_paused();
        app.show_tab(Tab::PLAY);
        if app.game().id != *id {
            clear_board(app);
        }
        if !app.choose_game(&Change::Saved(*id)) {
            let source = Occasion { policy: &LIVE_ROUND, number: contest.id().number() }.into();
            let attempt = Attempt::covered(contest.setup());
            let game = Game::new(*id, app.player(), source, attempt, app.cx.now.date_ms);
            app.change_game(&Change::Carried(&game));
        }
    }
    // A pause would only cost the player time.
    if app.screens.dialog().is_none() && !app.screens.hides_board() {
        app.uncover();
    }
    set_clock(app);
}

/// Gives the game any time that has passed while it was paused.
pub fn set_clock(app: &mut App) {
    let now_ms = app.cx.now.ms;
    let visit = visit(app).filter(|visit| visit.playing.is_some() && is_on_board(app));
    if let Some(clock_ms) = visit.map(|visit| visit.clock_ms(now_ms)) {
        app.games.advance_clock_to(clock_ms as u32, now_ms);
    }
}

fn stop(app: &mut App) {
    let was_playing = visit_mut(app).and_then(|visit| visit.playing.take());
    if !app.attempt().is_solved() {
        clear_board(app);
    }
    if was_playing.is_some() || !app.screens.is_open(ROOM_DIALOG) {
        app.replace_dialogs(ROOM_DIALOG);
        app.cx.redraw(Redraw::Everything);
    }
}
