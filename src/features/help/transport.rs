//! Play, pause, step and speed, for a watched solution and a review alike.

use super::{Transport, activity::Activity, activity_of, state::activity_mut};
use crate::features::prelude::*;

pub fn operate(app: &mut App, button: Transport) {
    let (activity, game, cx) = activity_mut(app);
    let is_running = activity.is_running();
    match (button, &mut *activity) {
        (Transport::Close, _) => activity.end(cx),
        (Transport::Slower, _) => _ = activity.playback_mut().map(|it| it.change_speed(-1)),
        (Transport::Faster, _) => _ = activity.playback_mut().map(|it| it.change_speed(1)),
        (Transport::Play, _) if is_running => activity.stop_playback(cx),
        (_, Activity::Review(review)) => review.control(button, cx),
        (Transport::Play, Activity::Watch(watch)) => {
            watch.playback.playhead_ms = 0.0;
            watch.playback.play(cx.now.ms);
            app.resume();
        }
        (Transport::Forward, Activity::Watch(_)) => {
            activity.stop_playback(cx);
            app.resume();
            play_watched(app, 1);
        }
        (Transport::Back, Activity::Watch(watch)) => {
            watch.playback.stop();
            let undone = game.attempt.last_undoable().filter(|_| watch.plan.next().is_some());
            undone.inspect(|&slide| watch.plan.retrace(slide));
            app.resume();
            // Resuming may have brought in another tab's moves, and so ended the watching.
            if undone.is_some() && watched_move(app).is_some() {
                app.make_move(None);
            }
        }
        _ => {}
    }
}

/// Plays whatever has fallen due.
pub fn play_on(app: &mut App) {
    match activity_mut(app) {
        (Activity::Watch(watch), _, cx) => {
            let due = watch.take_due(cx.now.ms);
            if watch.plan.request.progress().is_none() {
                play_watched(app, due);
            }
        }
        (Activity::Review(review), _, cx) => review.tick(cx),
        _ => {}
    }
}

fn play_watched(app: &mut App, count: u32) {
    for _ in 0..count {
        let slide = watched_move(app).map(Slide::single);
        if slide.is_none() || !app.make_move(slide) {
            let (activity, _, cx) = activity_mut(app);
            return activity.stop_playback(cx);
        }
    }
}

fn watched_move(app: &App) -> Option<Direction> {
    if let Activity::Watch(watch) = activity_of(app) { watch.plan.next() } else { None }
}
