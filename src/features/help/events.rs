//! Keeping the guides in step with the game and the solver.

use super::{
    Help, HelpIntent,
    activity::Activity,
    activity_of,
    coach::Coach,
    coaching::{check_pace, coach_speech, is_board_in_sight, restore_coach},
    state::{activity_mut, begin_activity, count_help, end_activity, with_advised_move},
    transport::play_on,
};
use crate::features::prelude::*;

/// Often enough that played-back moves keep an even beat.
const PLAYBACK_TICK_MS: u32 = 16;
const PACE_TICK_MS: u32 = 100;

pub fn on_event(app: &mut App, event: Event) {
    let is_compact = app.is_compact();
    let (activity, _, cx) = activity_mut(app);
    match event {
        Event::Opened(_) | Event::RecordsChanged => app.later(restore_coach),
        Event::Replaced(_) => {
            app.get_mut::<Help>().brief = None;
            reset(app);
        }
        Event::Won => reset(app),
        Event::Configured(old) if old.is_compact != is_compact => reset(app),
        Event::Moved(slide) => on_move(app, slide),
        Event::Stopping => activity.stop_playback(cx),
        Event::Paused | Event::Resumed | Event::TabOpened(_) => app.later(check_pace),
        Event::Tick => {
            play_on(app);
            check_pace(app);
        }
        Event::OverlayClosing => close_review(app),
        Event::SolverReplied(reply) => {
            let shown = activity.on_reply(reply, cx);
            count_help(app, shown);
        }
        Event::SolverFailed if activity.progress().is_some() => {
            let again = activity.on_solver_failure().map_or(HelpIntent::Measure, HelpIntent::Start);
            app.report_load_failure(Some(again.into()));
            app.later(restore_coach);
        }
        _ => {}
    }
}

pub fn tick_after_ms(app: &App) -> Option<u32> {
    let activity = activity_of(app);
    // A learner may be stuck before the first move.
    let may_nudge =
        activity.as_coach().is_some_and(Coach::has_more_to_offer) && is_board_in_sight(app);
    activity.is_running().then_some(PLAYBACK_TICK_MS).or(may_nudge.then_some(PACE_TICK_MS))
}

/// For a board that no earlier plan fits.
fn reset(app: &mut App) {
    begin_activity(app, Activity::default());
    app.later(restore_coach);
}

fn on_move(app: &mut App, slide: Slide) {
    let (said_before, was_playing) = (coach_speech(app), activity_of(app).is_playing());
    let (activity, game, cx) = activity_mut(app);
    activity.on_move(slide, &game.attempt, cx);
    if activity.as_coach().is_some() {
        let news = Some(coach_speech(app)).filter(|said| *said != said_before);
        let said = with_advised_move(app, &news.unwrap_or_default());
        app.cx.reaction.effects.extend((!said.is_empty()).then_some(Effect::Announce(said)));
        app.later(check_pace);
    } else if !was_playing {
        app.later(restore_coach);
    }
}

fn close_review(app: &mut App) {
    end_activity(app);
    let words = app.words();
    let back = match app.attempt().status() {
        _ if app.screens.hides_board() => "",
        Status::Paused => words.say(Phrase::SayGameIsPaused),
        _ => words.say(Phrase::SayGameIsBack),
    };
    app.cx.emit(Effect::Announce(words.join(words.say(Phrase::SayReviewClosed), back)));
    app.later(restore_coach);
}
