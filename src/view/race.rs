//! The card of the friend to beat, with their ghost.

use super::{Writer, art::Ghost};
use crate::{
    app::games::Race,
    text::{Phrase, number},
};

pub fn show_card(race: Option<Race>, page: Writer) {
    page.flag("game", "data-racing", race.is_some());
    let Some(race @ Race { own, rival, .. }) = race else { return };
    let (words, theirs, verdict) = (page.words, &rival.attempt, race.verdict(page.words));
    let mut figures = words.figures(theirs.last_step_ms(), theirs.moves(), theirs.is_assisted());
    if rival.is_repeat && !theirs.is_assisted() {
        figures = words.fill(Phrase::LaterFigures, &[&figures]);
    }

    page.show("rival-choices", verdict.is_some());
    page.show("rival-figures", verdict.is_none());
    page.text("rival-figures", &figures);
    if verdict.is_some() {
        let gap_ms = own.last_step_ms().abs_diff(theirs.last_step_ms());
        page.fill("rival-lead", Phrase::RaceGap, &[&figures, &number::thousandths(gap_ms.into())]);
    } else {
        page.say("rival-lead", if own.is_under_way() { Phrase::Racing } else { Phrase::RaceLead });
    }
    page.text("rival-name", verdict.as_ref().unwrap_or(&rival.nickname));
}

/// `shown` is the position drawn last, which most ticks of the clock leave as it is.
pub fn show_ghost(Race { own, ghost, .. }: Race, page: Writer, shown: &mut Option<usize>) {
    if shown.replace(ghost.position()) != Some(ghost.position()) {
        let paths = Ghost::of(ghost.board(), own.hides_tiles());
        page.attribute("ghost-tiles", "d", Some(&paths.tiles.0));
        page.attribute("ghost-home", "d", Some(&paths.home.0));
        page.attribute("ghost-digits", "d", Some(&paths.digits.0));
    }
}
