//! What a pasted board, moves or solve turns out to be.

use crate::{
    play::Attempt,
    puzzle::{Board, Direction},
    text::{Catalogue, Phrase},
};

pub enum Pasted {
    Board(Board),
    /// They can be played on the board as it stands, or as it began if it is solved.
    Moves(Vec<Direction>, Reading),
    /// With whoever solved it, which is empty if the text does not say.
    Solve {
        attempt: Box<Attempt>,
        name: String,
        reading: Reading,
    },
}

/// What the player is told of how their moves were understood.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// They name the way that the blank travels.
    pub is_blanks: bool,
    /// They came without a board, and are not for the one in play.
    pub implies_board: bool,
}

impl Reading {
    pub fn message(self, words: &Catalogue) -> String {
        let said = |holds: bool, phrase| if holds { words.say(phrase) } else { "" };
        let board = said(self.implies_board, Phrase::ImpliedBoard);
        words.join(board, said(self.is_blanks, Phrase::BlanksMoves))
    }
}
