//! The friend to beat, and their ghost.

use super::{Race, Races, current};
use crate::{board::screen, features::prelude::*};

pub fn show(app: &App, page: Writer) {
    let race = current(app).filter(|_| !app.screens.has_overlay);

    show_rival(race, page);
    show_verdict(race, page);
}

fn show_rival(race: Option<Race>, page: Writer) {
    page.flag("game", "data-racing", race.is_some());
    let Some(race @ Race { own, rival, .. }) = race else { return };
    let lead = match own.setup().mode().variant {
        _ if own.is_under_way() => Phrase::Racing,
        Variant::Blind => Phrase::BlindRaceLead,
        Variant::Fewest => Phrase::Fewest,
        _ => Phrase::RaceLead,
    };
    page.say("rival-lead", lead);
    page.text("rival-name", &rival.nickname);
    page.text("rival-figures", &race.rivals_figures(page.words));
}

/// For a link to a board that the player has solved already: their own, or a friend's answer.
fn show_verdict(race: Option<Race>, page: Writer) {
    let (words, earlier) = (page.words, race.and_then(|race| race.earlier));
    page.flag("game", "data-settled", earlier.is_some());
    let sendable = earlier.filter(|it| it.attempt.is_some());
    let way = sendable.map(|it| if it.is_the_link { "on" } else { "back" });
    page.attribute("game", "data-can-send", way);
    let Some((race, earlier)) = race.zip(earlier) else { return };
    if earlier.is_the_link {
        return page.say("rival-lead", Phrase::OwnLink);
    }
    page.text("rival-lead", &race.verdict(words).unwrap_or_default());
    page.fill("rival-name", Phrase::You, &[&race.earlier_figures(words).unwrap_or_default()]);
    page.fill("rival-figures", Phrase::Them, &[&race.rivals_figures(words)]);
}

/// Where the rival had got to at the time on the player's clock.
pub fn show_ghost(app: &App, page: Writer) {
    let Game { attempt, rival: Some(rival), .. } = app.game() else { return };
    let mut ghost = app.get::<Races>().ghost.borrow_mut();
    let (replay, shown) = ghost.get_or_insert_with(|| (Replay::of(&rival.attempt), None));
    let due = replay.position_at(attempt.elapsed_ms(app.cx.now.ms).into());
    replay.seek(if attempt.status() == Status::Ready { 0 } else { due });
    // Most ticks of the clock leave it as it is.
    let look = Some((replay.position(), attempt.hides_tiles()));
    if std::mem::replace(shown, look) != look {
        screen::show_miniature(replay.board(), attempt, page.page);
    }
}
