//! Moving on to a new day's board, and finding what wins are measured against.

use super::{
    Calendar, DAILY_TAB, Daily, best_length,
    calendar::{pick_day, shown_day, shows_countdown},
    card::add_streak_news,
    diary::Diary,
    stars::record_length,
};
use crate::{
    attributes::Attributes,
    features::{
        lengths::{self, QUICK_SEARCH_MS, Search},
        playing::BoardIntent,
        prelude::*,
    },
};

/// A daily that is opened just before midnight is still that day's for this long.
const GRACE_MS: u64 = 15 * 60_000;

/// Nothing tells of midnight, so the date is checked as each intent arrives. A move that was meant for
/// yesterday's board is not made on today's.
pub fn intercept(app: &mut App, intent: &dyn Intent) -> bool {
    let is_too_late = renew(app, GRACE_MS) && intent.get::<BoardIntent>().is_some();
    if is_too_late {
        app.notify(Phrase::NewDay);
    }
    is_too_late
}

pub fn on_event(app: &mut App, event: Event) {
    match event {
        Event::Opened(_) => {
            renew(app, GRACE_MS);
            add_streak_news(app);
        }
        Event::Returned => _ = renew(app, 0),
        Event::Replaced(_) | Event::OverlayClosing => app.later(|app| _ = renew(app, GRACE_MS)),
        Event::TabOpened(DAILY_TAB) => {
            // It opens on today, unless the player comes from practising another day.
            let source = app.game().source;
            let practised = Daily::played_in(source)
                .filter(|_| source.origin != Origin::Official)
                .and_then(Daily::day);
            pick_day(app, practised.filter(|&day| day == shown_day(app)));
        }
        Event::Won => add_streak_news(app),
        Event::RecordsChanged | Event::TryAgain => {}
        // The time to the next boards has changed, and after midnight so has all else.
        Event::Tick if shows_countdown(app) && app.get::<Calendar>().is_out_of_date(app) => {
            return app.cx.redraw(Redraw::Everything);
        }
        _ => return,
    }
    app.later(measure_listed);
}

/// Finds the best length of a board that has a win on show, on the board or in the tab.
pub fn measure_listed(app: &mut App) {
    let game = app.game();
    let is_measured = game.attempt.is_solved();
    let mut unmeasured = Daily::played_in(game.source).filter(|_| is_measured);
    if let Some(length) = unmeasured.and_then(|daily| best_length(&app.records, daily)) {
        lengths::set_for_win(app, game.id, length);
        unmeasured = None;
    }
    if app.screens.tab() == DAILY_TAB {
        unmeasured = unmeasured.or_else(|| Diary::of(app).unmeasured(shown_day(app)));
    }
    if let Some(daily) = unmeasured {
        let search = Search {
            id: daily.number().into(),
            limit_ms: QUICK_SEARCH_MS,
            is_needed: true,
            on_found,
        };
        lengths::measure(app, daily.setup().start(), search);
    }
}

fn on_found(app: &mut App, number: u64, length: BestLength) {
    if let Some(daily) = Daily::from_number(number) {
        record_length(&mut app.records, daily, length);
        measure_listed(app);
    }
}

/// A daily belongs to the day of its first move. So one that is untouched on another day gives
/// way to today's, once it has been open for `grace_ms`. Returns whether the board has changed.
fn renew(app: &mut App, grace_ms: u64) -> bool {
    let game = app.game();
    let is_stale = |daily: &Daily| {
        game.attempt.steps().is_empty()
            && app.cx.now.date_ms.abs_diff(game.dealt_date_ms) >= grace_ms
            && daily.day() != Some(app.cx.today())
            && !app.screens.has_overlay
    };
    let Some(stale) = Daily::played_in(game.source).filter(is_stale) else { return false };
    let is_hosts = app.host.link().is_some() && !app.host.is_outdated_by(game);
    // A link and `board` outrank `daily`.
    let Attributes { is_daily, link, board, .. } = &app.host.attributes;
    if is_hosts && *is_daily && link.is_empty() && board.is_empty() {
        app.open_request();
        return true;
    }
    if game.source.origin != Origin::Official {
        return false;
    }
    // Someone who came by a link wants this very board.
    if is_hosts || game.rival.is_some() {
        app.games.make_unofficial(&mut app.records, &mut app.cx.env);
        return false;
    }
    let Some(today) = Daily::of(app.cx.today(), stale.size()) else { return false };
    // It is not the player's choice, so a link that is still to be opened stays so.
    app.change_game(&Change::Requested(RequestedGame::board(today.setup(), None)));
    app.games.save_now(&mut app.records, &mut app.cx.env);
    true
}
