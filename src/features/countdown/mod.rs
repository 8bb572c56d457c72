//! The countdown that uncovers a board whose policy calls for one.

use crate::{board::CLOCK_TICK_MS, features::prelude::*};

const COUNTDOWN_MS: f64 = 3000.0;

pub const FEATURE: Feature = Feature {
    state: default_state::<Countdown>,
    on_event,
    tick_after_ms: |app| seconds_left(app).map(|_| CLOCK_TICK_MS),
    show_tick,
    ..Feature::EMPTY
};

#[derive(Default)]
struct Countdown {
    end_ms: Option<f64>,
}

fn seconds_left(app: &App) -> Option<u32> {
    let left_ms = app.get::<Countdown>().end_ms? - app.cx.now.ms;
    Some((left_ms.min(COUNTDOWN_MS) / 1000.0).ceil() as u32)
}

fn on_event(app: &mut App, event: Event) {
    match event {
        Event::CountdownDue => start(app),
        Event::Stopping | Event::Replaced(_) => stop(app),
        Event::Tick if seconds_left(app) == Some(0) => {
            stop(app);
            app.uncover();
        }
        _ => {}
    }
}

fn start(app: &mut App) {
    let is_in_sight = app.screens.dialog().is_none() && !app.screens.hides_board();
    if is_in_sight && app.attempt().status() == Status::Paused && seconds_left(app).is_none() {
        app.get_mut::<Countdown>().end_ms = Some(app.cx.now.ms + COUNTDOWN_MS);
        app.cx.announce(Phrase::SayCountdown, &[]);
        app.cx.redraw(Redraw::Everything);
    }
}

fn stop(app: &mut App) {
    if app.get_mut::<Countdown>().end_ms.take().is_some() {
        app.cx.redraw(Redraw::Everything);
    }
}

fn show_tick(app: &App, page: Writer) {
    let seconds = seconds_left(app);
    page.flag("game", "data-counting", seconds.is_some());
    page.text("count", &seconds.map(|it| it.max(1).to_string()).unwrap_or_default());
}
