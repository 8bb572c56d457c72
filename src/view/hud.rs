//! All that stands around the board on the first screen.

use super::{Page, review, tables::mode_name};
use crate::{
    app::{Action, App, Problem},
    named::Named,
    play::{Origin, Status},
    records::{Order, Outcome, Record, Table},
    text::{Phrase, number},
};

/// The sizes that have a button of their own on the first screen.
const PRESETS: [&str; 3] = ["3x3", "4x4", "5x5"];

pub fn show_clock(app: &App, page: &dyn Page) {
    let time_ms = app.review.as_ref().map_or(app.game.elapsed_ms(app.now.ms), review::time_ms);
    let time = number::clock(time_ms.into());
    page.text("time", if hides_meters(app) { "-:--.--" } else { &time });
}

pub fn show_moves(app: &App, page: &dyn Page) {
    let reviewed = app.review.as_ref().map(|review| review.replay.position() as u32);
    let moves = reviewed.unwrap_or(app.game.moves()).to_string();
    page.text("moves", if hides_meters(app) { "-" } else { &moves });
    page.enable("undo", app.game.can_undo() || app.can_bring_back());
    if app.is_compact() {
        let url = app.full_game_url();
        page.show("full-game", url.is_some());
        page.attribute("full-game", "href", url.as_deref());
    }
}

pub fn show_surroundings(app: &App, page: &dyn Page) {
    let (language, status, setup) = (app.language(), app.game.status(), app.game.setup());
    page.attribute("game", "lang", Some(language.name()));
    page.attribute("game", "data-theme", Some(if app.is_dark() { "dark" } else { "light" }));
    page.attribute("game", "data-status", Some(status.name()));
    page.flag("game", "data-compact", app.is_compact());
    page.flag("game", "data-scrolls", app.lets_page_scroll());
    page.flag("game", "data-waiting", app.awaits_extras());
    page.flag("game", "data-still", app.slide_ms() <= 0.0);
    page.flag("game", "data-moved-on", app.has_moved_on && !app.can_bring_back());

    page.text("nickname", &app.nickname);
    page.text("mode", &mode_label(app));
    show_standing(app, page);

    let size = setup.start.size();
    let label = language.fill(Phrase::Board, &[&size.width(), &size.height()]);
    page.attribute("board", "aria-label", Some(&label));
    let read_key = app.keymap.key(Action::ReadRow).label(language);
    page.text("board-hint", &language.fill(Phrase::BoardHint, &[&read_key]));
    page.show("cover", app.is_covered());

    page.enable("hint", !app.game.board().is_solved());
    page.enable("retry", status != Status::Ready);
    page.enable("pause", app.game.is_under_way());
    let pause = if status == Status::Paused { Phrase::Resume } else { Phrase::Pause };
    page.attribute("pause", "aria-label", Some(language.say(pause)));
    let size = size.to_string();
    page.press("deal-size", &size);
    page.flag("more-sizes", "data-chosen", !PRESETS.contains(&size.as_str()));

    let notices: Vec<String> = app.notices.iter().map(|notice| notice.message(language)).collect();
    page.show("notice", !notices.is_empty());
    page.show("offer-backup", app.notices.contains(&Problem::StorageFull));
    page.text("message", &notices.join(" "));
}

/// The time to beat, or how the game that was just won has placed.
fn show_standing(app: &App, page: &dyn Page) {
    let language = app.language();
    page.flag("game", "data-won", app.win.is_some());
    page.show("offer", is_new_player(app) && !app.game.is_assisted());
    page.flag(
        "game",
        "data-feat",
        app.review.is_none() && app.win.is_some_and(|win| win.feat.is_some()),
    );
    if let Some(win) = app.win {
        // The compact layout has no other place for the headline, and no table to place in.
        let is_brief = app.is_compact() && win.rank.is_some();
        let placing =
            if is_brief { language.say(win.headline()).into() } else { win.placing(language) };
        page.text("placing", &placing);
        let speed = win.rank.and(win.tiles_per_second).map(number::thousandths);
        let speed = speed.map(|speed| language.fill(Phrase::TilesPerSecond, &[&speed]));
        page.text("speed", &speed.unwrap_or_default());
        page.text("best", language.say(win.headline()));
    } else {
        let best = Table::of(app.game.setup()).best(app.vault.records(), Order::Time);
        let best = best.map_or_else(|| "--".into(), |best| number::clock(best.time_ms.into()));
        page.text("best", &language.fill(Phrase::BestTime, &[&best]));
    }
}

fn mode_label(app: &App) -> String {
    let (language, name) = (app.language(), mode_name(app, Table::of(app.game.setup())));
    match &app.review {
        Some(review) => review.friend.as_deref().unwrap_or(language.say(Phrase::Review)).into(),
        None if app.game.is_assisted() => format!("{name} ({})", language.say(Phrase::Assisted)),
        None => name,
    }
}

fn is_new_player(app: &App) -> bool {
    let is_own_win =
        |record: &Record| record.outcome == Outcome::Solved && record.origin != Origin::Friend;
    app.vault.is_read() && !app.vault.records().iter().any(is_own_win)
}

fn hides_meters(app: &App) -> bool {
    app.settings.hide_meters.is_on() && app.review.is_none() && app.game.status() != Status::Solved
}
