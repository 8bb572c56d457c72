//! What a screen reader is told of play.

use super::BoardView;
use crate::{
    decimal::decimal,
    play::{Attempt, Refusal},
    prelude::*,
    puzzle::Slide,
    text::{Catalogue, Phrase, number},
};

pub fn describe_slide(slide: Slide, view: BoardView, words: &Catalogue) -> String {
    let tiles = list(view, view.board.cells_moved_by(slide), words);
    words.fill_texts(Phrase::SayMove, &[&tiles, words.way(slide.direction)])
}

/// Why a move could not be made, if that needs saying.
pub fn explain_refusal(refusal: Refusal, attempt: &Attempt) -> Option<Phrase> {
    match refusal {
        Refusal::NothingToSlide => Some(Phrase::SayBlocked),
        Refusal::NothingToUndo => Some(Phrase::SayNoUndo),
        Refusal::Stopped if !attempt.is_solved() => Some(Phrase::Paused),
        Refusal::Stopped | Refusal::TooManyMoves => None,
    }
}

pub fn describe_win(attempt: &Attempt, words: &Catalogue) -> String {
    let phrase = if attempt.is_timed() { Phrase::SaySolved } else { Phrase::SaySolvedUntimed };
    words.fill_texts(
        phrase,
        &[&number::thousandths(attempt.last_step_ms().into()), &decimal(attempt.moves())],
    )
}

/// The tiles in these cells.
fn list(view: BoardView, cells: impl Iterator<Item = usize>, words: &Catalogue) -> String {
    let mut text = String::new();
    for index in cells {
        text += if text.is_empty() { "" } else { ", " };
        text += &view.tile_name(index, words);
    }
    text
}
