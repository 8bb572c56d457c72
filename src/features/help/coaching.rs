//! The coach, who stays with a board until it is solved or the player sends it away.

use super::{
    Brief, Help,
    activity::{Activity, HelpShown},
    activity_of,
    coach::Coach,
    coached::set_coached,
    is_coached,
    state::{begin_activity, count_help, end_activity, prepare_for_guide, with_advised_move},
};
use crate::features::prelude::*;

/// Gives the game that has just come onto the board a coach, who cannot be sent away.
pub fn set_brief(app: &mut App, brief: Brief) {
    app.get_mut::<Help>().brief = Some(brief);
}

/// For a player who asks to be coached on the board that they have.
pub fn start_coach(app: &mut App) {
    prepare_for_guide(app, true);
    if app.get::<Help>().brief.is_some() {
        restore_coach(app);
        return show_moves(app);
    }
    begin_activity(app, Activity::Coach(Coach::new(None, true, app.attempt()).into()));
    count_help(app, Some(HelpShown(coach_speech(app))));
    set_coached(&mut app.records, app.games.game(), true);
    app.games.save_now(&mut app.records, &mut app.cx.env);
}

/// What Hint means to the coach: it shows the move, or makes the one that it is showing.
pub fn show_me(app: &mut App) {
    let was_paused = app.attempt().status() == Status::Paused;
    prepare_for_guide(app, false);
    match activity_of(app).advised_move() {
        Some(_) if was_paused => {}
        Some(direction) => {
            // A brief may have the moves shown for free, but a move that is made for the player is help.
            app.record_help();
            app.make_move(Some(Slide::single(direction)));
        }
        None => show_moves(app),
    }
}

/// Brings the coach to a game with a brief, or back to a board that it was coaching.
pub fn restore_coach(app: &mut App) {
    let (game, Help { activity, brief }) = (app.games.game(), app.states.get());
    if game.attempt.is_solved() {
        set_coached(&mut app.records, game, false);
    } else if activity.is_playing()
        && (brief.is_some() || (game.attempt.is_assisted() && is_coached(&app.records, game)))
    {
        let is_opening = brief.is_some() && game.attempt.moves() == 0;
        let mut coach = Coach::new(brief.clone(), is_opening, &game.attempt);
        // The help has been paid for, so a reload does not take it away.
        if game.attempt.is_assisted() {
            coach.show_moves();
        }
        begin_activity(app, Activity::Coach(coach.into()));
        announce_coach(app);
    }
}

pub fn dismiss_coach(app: &mut App) {
    if app.get::<Help>().brief.is_none() {
        set_coached(&mut app.records, app.games.game(), false);
        end_activity(app);
    }
}

/// Has the coach say more to a player who is stuck.
pub fn check_pace(app: &mut App) {
    let now_ms = is_board_in_sight(app).then_some(app.cx.now.ms);
    let moves = app.attempt().moves();
    if coach_mut(app).is_some_and(|coach| coach.watch_pace(moves, now_ms)) {
        app.cx.redraw(Redraw::Board);
        announce_coach(app);
    }
}

/// For a player who asks the coach outright. It says all that is free, and so is no help.
pub fn say_more(app: &mut App) {
    coach_mut(app).map(Coach::name_steps);
    announce_coach(app);
}

pub fn is_board_in_sight(app: &App) -> bool {
    app.attempt().status() != Status::Paused && !app.screens.hides_board()
}

/// The coach's main sentence, or nothing without one.
pub fn coach_speech(app: &App) -> String {
    activity_of(app)
        .as_coach()
        .map(|coach| coach.speech(app.attempt(), app.words()).0)
        .unwrap_or_default()
}

fn show_moves(app: &mut App) {
    coach_mut(app).map(Coach::show_moves);
    count_help(app, Some(HelpShown(coach_speech(app))));
}

fn announce_coach(app: &mut App) {
    if app.attempt().status() != Status::Paused {
        app.cx.emit(Effect::Announce(with_advised_move(app, &coach_speech(app))));
    }
}

fn coach_mut(app: &mut App) -> Option<&mut Coach> {
    if let Activity::Coach(coach) = &mut app.get_mut::<Help>().activity {
        Some(coach)
    } else {
        None
    }
}
