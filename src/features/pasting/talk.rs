//! Telling text that was never meant as a board from a board with a mistake in it.

use super::error::PasteError;
use crate::puzzle::{
    Error, MAX_BOARD_TEXT_BYTES, MAX_SIDE, read_typed_moves, resembles_moves, whole_number,
};

/// The start of a text is enough to judge it by.
const WORDS_JUDGED: usize = 2000;
const LINES_JUDGED: usize = 200;
/// So few words may be one list of moves with a slip in it.
const FEW_WORDS: usize = 3;

/// Whether it is too long for a board, and begins with no moves or rows. Reading all of it would take a second.
pub fn is_long_talk(text: &str) -> bool {
    let is_of_puzzle = |line: &str| resembles_moves(line) || !is_talk(&words(line));
    text.len() > MAX_BOARD_TEXT_BYTES
        && !text.lines().filter(|line| !line.trim().is_empty()).take(LINES_JUDGED).any(is_of_puzzle)
}

/// Replaces a refusal that would blame a word of a chat, or of a link, for not being a tile.
pub fn true_cause(refusal: PasteError, text: &str) -> PasteError {
    let words = words(text);
    // A board may stand in a long sentence. Dates and times seldom have all of its first tiles.
    let has_board = ["1", "2", "3"].iter().all(|tile| words.contains(tile));
    let PasteError::Puzzle(error) = &refusal else { return refusal };
    let is_apt = match error {
        Error::IllegalMove(_) | Error::TooManyMoves => true,
        Error::NotAMove(_) | Error::RunTogether if words.len() <= FEW_WORDS => true,
        Error::RepeatedTile(_) | Error::NoBlank(_) if has_board => true,
        _ => !is_talk(&words) && !text.contains("://"),
    };
    if is_apt { refusal } else { PasteError::NothingFound }
}

fn words(text: &str) -> Vec<&str> {
    let ends_word = |c: char| c.is_whitespace() || ",;/|[]().".contains(c);
    text.split(ends_word).filter(|word| !word.is_empty()).take(WORDS_JUDGED).collect()
}

/// Whether most of them are neither tiles nor moves.
fn is_talk(words: &[&str]) -> bool {
    let is_of_puzzle = |word: &&&str| match whole_number(word) {
        Some(number) => number as usize <= MAX_SIDE * MAX_SIDE,
        None => read_typed_moves(word).is_ok_and(|moves| !moves.is_empty()),
    };
    2 * words.iter().filter(is_of_puzzle).count() < words.len()
}
