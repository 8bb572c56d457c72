//! The first screen: the game's name, its meters, and what the guide says of it.

use super::{Input, is_waiting, lets_page_scroll};
use crate::{
    board::screen::show_status,
    features::{
        help::{self, Review},
        pictures::Pictures,
        prelude::*,
        settings,
    },
};

pub fn show(app: &App, page: Writer) {
    let (game, words) = (app.game(), page.words);
    let name = names::game(game.attempt.setup().mode(), game.source, words);
    show_name(game, &names::dated(name, game.source, app.cx.today()), page);
    show_status(&game.attempt, help::board(app), words, page.page);
    page.flag("game", "data-scrolls", lets_page_scroll(app));
    page.flag("game", "data-waiting", is_waiting(app));
    page.flag("mode-button", "data-has-games", !app.games.waiting(&app.records).is_empty());
    let rule = match game.attempt.setup().mode().variant {
        Variant::Standard => Phrase::Rule,
        Variant::Blind => Phrase::BlindRule,
        Variant::Picture => Phrase::PictureRule,
        Variant::Fewest => Phrase::FewestRule,
    };
    page.say("rule", rule);
    // The link holds every move, so it is not written at each one.
    if app.is_compact() {
        let url = full_game_url(app);
        let is_given = !game.source.is_dealt() && !game.source.is_in_course();
        page.flag("game", "data-given", is_given && !game.attempt.is_solved());
        page.show("full-game", url.is_some());
        page.attribute("full-game", "href", url.as_deref());
    }
}

pub fn show_name(game: &Game, name: &str, page: Writer) {
    let helped = game
        .attempt
        .is_assisted()
        .then(|| format!("{name} ({})", page.words.say(Phrase::Assisted)));
    page.text("mode", helped.as_deref().unwrap_or(name));
}

pub fn show_move(app: &App, page: Writer) {
    let (attempt, moves) = match help::activity_of(app).review() {
        Some(review) => (&review.game.attempt, review.moves()),
        None => (app.attempt(), app.attempt().moves()),
    };
    let (is_hidden, counts_slides) = (hides_meters(app), settings::of(app).slides().is_on());
    page.text("moves", &if is_hidden { "-".into() } else { moves.to_string() });
    let slides = (counts_slides && !is_hidden)
        .then(|| page.words.fill(Phrase::SlideCount, &[&attempt.slides(moves)]));
    page.flag("game", "data-slides", counts_slides);
    page.text("slides", &slides.unwrap_or_default());
    app.get::<Input>().grid.borrow_mut().update(help::board(app), page);
    show_bubble(app, page);
}

pub fn show_tick(app: &App, page: Writer) {
    let (attempt, review) = (app.attempt(), help::activity_of(app).review());
    let time =
        number::clock(review.map_or(attempt.elapsed_ms(app.cx.now.ms), Review::time_ms).into());
    let is_timed = review.map_or(attempt.is_timed(), |it| it.replay.is_timed());
    let time = if hides_meters(app) { "-:--.--" } else { &time };
    page.text("time", if is_timed { time } else { "" });
}

fn hides_meters(app: &App) -> bool {
    settings::of(app).hide_meters().is_on()
        && !app.screens.has_overlay
        && !app.attempt().is_solved()
}

/// The styles show only the part of the guide's bubble that `data-says` names.
fn show_bubble(app: &App, page: Writer) {
    let (game, way_back) = (app.game(), app.games.way_back(&app.records));
    let subject = match game.rival {
        _ if !help::activity_of(app).is_playing() => "advice",
        _ if game.attempt.is_solved() => "result",
        Some(_) => "rival",
        None if way_back.is_some() => "way-back",
        None => "greeting",
    };
    page.attribute("game", "data-says", Some(subject));
    // Before the first move, Undo takes the way back to another game.
    page.enable(
        "undo",
        game.attempt.can_undo() || (way_back.is_some() && game.attempt.status() == Status::Ready),
    );
    page.show("go-back", way_back.is_some());
    // A compact game has room for the way back only in place of the rule that everyone knows.
    let is_plain = game.attempt.setup().mode().is_plain();
    page.show("rule", !(app.is_compact() && is_plain && way_back.is_some()));
    let Some(SavedHead { record, is_given_up, .. }) = way_back else { return };
    let action =
        if *is_given_up { record.source.reword(Phrase::BringBackGame) } else { Phrase::GoBack };
    let name = names::dated(number::size(record.mode.size), record.source, app.cx.today());
    page.fill("go-back", action, &[&name]);
    page.attribute("go-back", "value", Some(&record.id.to_string()));
}

/// It carries the game, or only opens it if its moves are too many for a link.
fn full_game_url(app: &App) -> Option<String> {
    let (game, picture) = (app.game(), app.get::<Pictures>().packed.as_deref());
    let (setup, progress) = (game.attempt.setup(), game.progress(app.cx.now.ms));
    let parameter = || game.source.occasion.and_then(|it| (it.policy.labels.parameter)(it.number));
    let link = link::write_game(setup, game.rival.as_ref(), picture, &progress).or_else(parameter);
    let link = link.unwrap_or_else(|| link::write_board(setup));
    app.host.url(&format!("{}{link}", app.host.attributes.picture_parameters))
}
