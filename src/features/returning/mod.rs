//! What a player finds on their return: after a reload what they had open, and on a later day a fresh
//! board, with their old game on offer.

mod left_open;

pub use left_open::{LeftOpen, left_open, set_left_open};

use crate::{features::prelude::*, game::AWAY_MS, play::is_today};

pub const FEATURE: Feature = Feature { on_event, ..Feature::EMPTY };

fn on_event(app: &mut App, event: Event) {
    if let Event::Opened(arrival) = event
        && !arrival.is_touched
    {
        app.later(put_old_game_aside);
    }
}

/// A page that asks for a game gets that game. A level and a timed entry have their own ways out.
fn put_old_game_aside(app: &mut App) {
    let game = app.game();
    let now_ms = app.cx.now.date_ms;
    let is_forgotten = |date_ms: u64| {
        now_ms.saturating_sub(date_ms) >= AWAY_MS && !is_today(date_ms, now_ms, app.cx.local_date)
    };
    if app.host.asks_for_nothing()
        && !app.is_compact()
        && game.attempt.status() != Status::Ready
        && game.can_be_replaced()
        && !game.source.is_in_course()
        && app.games.last_saved_date_ms().is_some_and(is_forgotten)
    {
        app.change_game(&Change::Deal(app.records.usual_mode()));
    }
}
