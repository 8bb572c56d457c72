//! What modes and games are called.

use crate::{
    encoding::Origin,
    game::Source,
    play::{Day, Mode, Series},
    puzzle::Deal,
    text::{Catalogue, Phrase, number},
};

/// Such as `4×4 Shuffle Blind`. A name that is long without the usual difficulty leaves that out.
pub fn mode(mode: Mode, words: &Catalogue) -> String {
    if mode.deal == Deal::Shuffle && (mode.series != Series::Single || !mode.is_timed()) {
        return short_mode(mode, words);
    }
    with_kind(mode, mode.deal.into(), words)
}

/// Named by how the player came to it, such as `4×4 Challenge`.
pub fn game(game_mode: Mode, source: Source, words: &Catalogue) -> String {
    let listed = source.listed_mode(game_mode);
    match source.origin {
        Origin::Fresh => mode(game_mode, words),
        Origin::Retry => with_kind(listed, Phrase::Retry, words),
        _ => with_kind(listed, source.reword(Phrase::GivenBoard), words),
    }
}

/// Puts its date before the name of a game that counts for another day than today.
pub fn dated(name: String, source: Source, today: Day) -> String {
    let official = source.occasion.filter(|_| source.origin == Origin::Official);
    let day = official.and_then(|it| (it.policy.labels.day)(it.number));
    match day.filter(|&day| day != today) {
        Some(day) => format!("{} {name}", number::month_and_day(day)),
        None => name,
    }
}

/// As [`mode`], less the usual difficulty. Such as `4×4` or `4×4 Easy`.
pub fn short_mode(game_mode: Mode, words: &Catalogue) -> String {
    match game_mode.deal {
        Deal::Shuffle => words.with_rules(number::size(game_mode.size), game_mode),
        _ => mode(game_mode, words),
    }
}

pub fn with_kind(mode: Mode, kind: Phrase, words: &Catalogue) -> String {
    words.with_rules(words.sized(mode.size, kind), mode)
}
