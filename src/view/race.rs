//! The friend to beat, and their ghost.

use super::{Writer, art::Ghost};
use crate::{
    app::{
        Scores,
        games::{Games, Race},
    },
    play::Status,
    records::{Order, Table},
    text::{Phrase, number},
};

pub fn show_rival(race: Option<Race>, page: Writer) {
    page.flag("game", "data-racing", race.is_some());
    let Some(race @ Race { own, rival, .. }) = race else { return };
    page.say("rival-lead", if own.is_under_way() { Phrase::Racing } else { Phrase::RaceLead });
    page.text("rival-name", &rival.nickname);
    page.text("rival-figures", &race.rivals_figures(page.words));
}

/// For a friend's answer, on a board that the player has solved already.
pub fn show_standing(games: &Games, scores: &Scores, page: Writer) {
    let Some(Race { rival, .. }) = games.race().filter(|race| race.own.status() == Status::Ready)
    else {
        return;
    };
    if let Some(best) = scores.own_best(Table::of(games.game()), Order::Time) {
        let is_ahead = rival.attempt.is_assisted() || best.time_ms < rival.attempt.last_step_ms();
        let phrase = if is_ahead { Phrase::YouLead } else { Phrase::BestTime };
        page.fill("rival-lead", phrase, &[&number::clock(best.time_ms.into())]);
    }
}

/// `shown` is the position drawn last, which most ticks of the clock leave as it is.
pub fn show_ghost(Race { own, ghost, .. }: Race, page: Writer, shown: &mut Option<usize>) {
    let Some(ghost) = ghost else { return };
    if shown.replace(ghost.position()) != Some(ghost.position()) {
        let is_hidden = own.hides_tiles() || own.is_numberless();
        let paths = Ghost::of(ghost.board(), is_hidden);
        page.attribute("ghost-tiles", "d", Some(&paths.tiles.0));
        page.attribute("ghost-home", "d", Some(&paths.home.0));
        page.attribute("ghost-digits", "d", Some(&paths.digits.0));
    }
}
