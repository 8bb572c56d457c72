//! What modes, games and lists are called.

use crate::{
    app::screens::{Screens, Tab},
    play::{Day, Exercise, Mode, Series},
    puzzle::Deal,
    records::{Daily, Game, Origin, Source},
    text::{Catalogue, Phrase, number},
    trail::Levels,
};

/// Such as `4×4 Shuffle Blind`. A name that is long without the usual level leaves that out.
pub fn mode(mode: Mode, words: &Catalogue) -> String {
    if mode.deal == Deal::Shuffle && (mode.series != Series::Single || !mode.is_timed()) {
        return short_mode(mode, words);
    }
    with_kind(mode, mode.deal.into(), words)
}

/// Named by the table that it ranks in, such as `4×4 Daily`.
pub fn game(game_mode: Mode, source: Source, words: &Catalogue) -> String {
    match source.origin {
        Origin::Fresh => mode(game_mode, words),
        Origin::Daily => with_kind(game_mode, Phrase::Daily, words),
        _ if source.contest.is_some() => {
            with_kind(Mode { series: Series::Single, ..game_mode }, Phrase::Contest, words)
        }
        _ if source.daily.is_some() => with_kind(game_mode, Phrase::Practice, words),
        _ if game_mode.series != Series::Single => with_kind(game_mode, Phrase::TheseBoards, words),
        _ => with_kind(game_mode, Phrase::ThisBoard, words),
    }
}

/// Puts its date before the name of a daily that counts for another day than today.
pub fn dated(name: String, source: Source, today: Day) -> String {
    let day = source.daily.filter(|_| source.origin == Origin::Daily).and_then(Daily::day);
    match day.filter(|&day| day != today) {
        Some(day) => format!("{} {name}", number::month_and_day(day)),
        None => name,
    }
}

/// Such as `3-5 Two at once`.
pub fn exercise(exercise: Exercise, levels: &Levels, words: &Catalogue) -> String {
    let title = levels.words(exercise).and_then(|it| words.named(it.title)).unwrap_or_default();
    exercise.level().map_or_else(|| title.into(), |level| format!("{level} {title}"))
}

/// What the open tab lists.
pub fn list(screens: &Screens, on_board: &Game, words: &Catalogue) -> String {
    let own_mode = on_board.listed_mode();
    match (screens.tab(), screens.list().shown_mode()) {
        (Tab::Friends, _) => words.say(Phrase::FriendsCaption).into(),
        (Tab::Ranking | Tab::Play, None) => game(own_mode, on_board.source, words),
        (_, shown) => mode(shown.unwrap_or(own_mode), words),
    }
}

/// As [`mode`], less the usual level. Such as `4×4` or `4×4 Easy`.
pub fn short_mode(game_mode: Mode, words: &Catalogue) -> String {
    match game_mode.deal {
        Deal::Shuffle => words.with_rules(number::size(game_mode.size), game_mode),
        _ => mode(game_mode, words),
    }
}

pub fn with_kind(mode: Mode, kind: Phrase, words: &Catalogue) -> String {
    words.with_rules(words.sized(mode.size, kind), mode)
}
