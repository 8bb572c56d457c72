//! Choosing a game from a dialog or a list, and reading what is pasted.

use super::{
    context::Context,
    inbox::{self, Mail},
    screens::FormError,
};
use crate::{
    play::{Attempt, Mode, Setup, Variant},
    puzzle::{self, Deal, Direction, Size, is_one_of},
    records::{backup::MAX_TEXT_BYTES, link},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChooserIntent {
    /// Changes only the open dialog, as the next two do.
    Deal(Deal),
    Variant(Variant),
    TypedSize(Size),
    /// Play the dialog's mode at a button's size.
    Size(Size),
    /// The same, at the size that was read from its fields.
    Start(Result<Size, puzzle::Error>),
    /// Play a mode that the guide has suggested.
    Mode(Mode),
    /// Play a board that is this many cells wider and taller.
    Resize(isize),
    /// Take up the friend's result with this id.
    Race(u64),
    Paste(String),
    /// With no dialog open, so it may be a slip of the hand.
    PasteOnBoard(String),
    /// The page's URL has a group's link.
    OpenGroupLink,
}

pub(super) enum Pasted {
    /// At least one.
    Links(Vec<Result<Mail, link::Error>>),
    Board(Setup),
    /// They can be played on the board as it stands, or as it began if it is solved.
    Moves(Vec<Direction>),
}

/// Reads links, a board or moves.
pub(super) fn read_pasted(
    text: &str,
    attempt: &Attempt,
    cx: &Context,
) -> Result<Pasted, FormError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(FormError::PasteTooLong);
    }
    let links = inbox::read(text, cx);
    if !links.is_empty() {
        return Ok(Pasted::Links(links));
    }
    if resembles_moves(text) {
        let board = if attempt.is_solved() { attempt.setup().start() } else { attempt.board() };
        board.clone().apply_moves(text).map_err(FormError::Puzzle)?;
        return puzzle::read_moves(text).map(Pasted::Moves).map_err(FormError::Puzzle);
    }
    let board = link::board_parameter(text).as_deref().unwrap_or(text).parse();
    Ok(Pasted::Board(Setup::single(board.map_err(FormError::Puzzle)?, Variant::Standard)))
}

/// A mistyped move string is still mostly moves, and must be explained as one.
fn resembles_moves(text: &str) -> bool {
    let text = puzzle::plain(text);
    let marks = text.chars().filter(|c| !is_one_of(*c, " \t\n,") && !c.is_ascii_digit());
    let moves = marks.clone().filter(|&c| Direction::from_letter(c).is_some()).count();
    let starts_with_move = text.trim_ascii().starts_with(|c| Direction::from_letter(c).is_some());
    starts_with_move && 2 * moves >= marks.count()
}
