//! What modes, games and lists are called.

use crate::{
    app::screens::{Screens, Tab},
    play::{Mode, Variant},
    puzzle::Deal,
    records::{Game, Origin, Source},
    text::{Catalogue, Phrase, number},
};

/// Such as `4×4 Shuffle Blind`.
pub fn mode(mode: Mode, words: &Catalogue) -> String {
    let level = match mode.deal {
        Deal::Shuffle => Phrase::Shuffle,
        Deal::Easy => Phrase::Easy,
        Deal::Medium => Phrase::Medium,
    };
    with_kind(mode, level, words)
}

/// Named by the table that it ranks in, such as `4×4 Daily`.
pub fn game(game_mode: Mode, source: Source, words: &Catalogue) -> String {
    match source.origin {
        Origin::Fresh => mode(game_mode, words),
        Origin::Daily => with_kind(game_mode, Phrase::Daily, words),
        _ => with_kind(game_mode, Phrase::ThisBoard, words),
    }
}

/// What the open tab lists.
pub fn list(screens: &Screens, on_board: &Game, words: &Catalogue) -> String {
    let own_mode = on_board.attempt.setup().mode();
    match (screens.tab(), screens.list().shown_mode()) {
        (Tab::Friends, _) => words.say(Phrase::FriendsCaption).into(),
        (Tab::Ranking, None) => game(own_mode, on_board.source, words),
        (_, shown) => mode(shown.unwrap_or(own_mode), words),
    }
}

pub fn with_kind(mode: Mode, kind: Phrase, words: &Catalogue) -> String {
    let name = format!("{} {}", number::size(mode.size), words.say(kind));
    match mode.variant {
        Variant::Standard => name,
        Variant::Blind => format!("{name} {}", words.say(Phrase::Blind)),
    }
}
