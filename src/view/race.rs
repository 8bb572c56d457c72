//! The card of the friend to beat, with their ghost.

use super::{Page, art::Ghost};
use crate::{
    app::{App, Rival},
    text::{Phrase, number},
};

pub fn show_card(app: &App, page: &dyn Page) {
    let rival = app.rival().filter(|_| app.review.is_none());
    page.flag("game", "data-racing", rival.is_some());
    let Some(Rival { challenge, .. }) = rival else { return };
    let (language, theirs, verdict) = (app.language(), &challenge.game, app.race_verdict());
    let figures = app.figures(theirs.last_step_ms(), theirs.moves(), theirs.is_assisted());

    page.show("rival-choices", verdict.is_some());
    page.show("rival-figures", verdict.is_none());
    page.text("rival-figures", &figures);
    let lead = if verdict.is_some() {
        let gap_ms = app.game.last_step_ms().abs_diff(theirs.last_step_ms());
        language.fill(Phrase::RaceGap, &[&figures, &number::thousandths(gap_ms.into())])
    } else {
        language.say(if app.game.is_under_way() { Phrase::Racing } else { Phrase::RaceLead }).into()
    };
    page.text("rival-lead", &lead);
    page.text("rival-name", verdict.as_ref().unwrap_or(&challenge.nickname));
}

/// `shown` is the position drawn last, which most ticks of the clock leave as it is.
pub fn show_ghost(app: &App, page: &dyn Page, shown: &mut Option<usize>) {
    let Some(Rival { ghost, .. }) = app.rival() else { return };
    if shown.replace(ghost.position()) != Some(ghost.position()) {
        let paths = Ghost::of(ghost.board(), app.game.hides_tiles());
        page.attribute("ghost-tiles", "d", Some(&paths.tiles.0));
        page.attribute("ghost-home", "d", Some(&paths.home.0));
        page.attribute("ghost-digits", "d", Some(&paths.digits.0));
    }
}
