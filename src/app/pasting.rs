//! The paste box, which takes a link, a board or moves.

use super::{App, Problem};
use crate::{
    play::{Status, Variant},
    puzzle::{self, Direction},
    records::link,
};

impl App {
    pub(super) fn paste(&mut self, text: &str) {
        if let Err(problem) = self.open_text(text) {
            self.refuse(problem);
        }
    }

    fn open_text(&mut self, text: &str) -> Result<(), Problem> {
        if resembles_moves(text) {
            return self.play_moves(text).map_err(Problem::Puzzle);
        }
        let found = link::read(text, self.count_characters).map_err(Problem::Link)?;
        let (board, variant, challenge) = if let Some(link) = found {
            (link.start, link.variant, link.challenge)
        } else {
            let board = link::board_parameter(text).as_deref().unwrap_or(text).parse();
            (board.map_err(Problem::Puzzle)?, Variant::Standard, None)
        };
        self.close_dialogs();
        self.meet(challenge);
        self.play_chosen(board, variant);
        Ok(())
    }

    /// They start from the board as it stands, or as it began if it is solved.
    fn play_moves(&mut self, text: &str) -> Result<(), puzzle::Error> {
        let is_solved = self.game.status() == Status::Solved;
        let board = if is_solved { &self.game.setup().start } else { self.game.board() };
        board.clone().apply_moves(text)?;
        let moves = puzzle::read_moves(text)?;
        self.close_dialogs();
        if is_solved {
            self.retry();
        }
        self.watch_pasted(moves);
        Ok(())
    }
}

/// A mistyped move string is still mostly moves, and must be explained as one.
fn resembles_moves(text: &str) -> bool {
    let text = puzzle::plain(text);
    let marks = text.chars().filter(|c| !" \t\n,".contains(*c) && !c.is_ascii_digit());
    let moves = marks.clone().filter(|&c| Direction::from_letter(c).is_some()).count();
    let starts_with_move = text.trim_ascii().starts_with(|c| Direction::from_letter(c).is_some());
    starts_with_move && 2 * moves >= marks.count()
}
