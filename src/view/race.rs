//! The friend to beat, and their ghost.

use super::Writer;
use crate::{app::games::Race, board::screen, play::Variant, text::Phrase};

pub fn show_rival(race: Option<Race>, page: Writer) {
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
pub fn show_standing(race: Option<Race>, page: Writer) {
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

/// `shown` is the position drawn last, which most ticks of the clock leave as it is.
pub fn show_ghost(Race { own, ghost, .. }: Race, page: Writer, shown: &mut Option<usize>) {
    let Some(ghost) = ghost else { return };
    if shown.replace(ghost.position()) != Some(ghost.position()) {
        screen::show_ghost(ghost.board(), own, page.page);
    }
}
