//! Telling what pasted text is: links, a backup, a board, moves for the board in play, or a whole solve.

mod refusal;
mod solutions;
mod typed;

pub use refusal::Refusal;
pub use solutions::Reading;
pub use typed::read_typed;

use super::{
    Packer,
    context::Context,
    inbox::{self, Mail},
    screens::FormError,
};
use crate::{
    play::Attempt,
    puzzle::{Board, Direction},
    records::{
        backup::{self, MAX_TEXT_BYTES},
        link, nickname,
        slidysim::{Reply, Request},
    },
};

pub enum Pasted {
    /// At least one.
    Links(Vec<Result<Mail, link::Error>>),
    /// Text with a backup in it, and no link.
    Backup,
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

pub(super) fn read(
    text: &str,
    attempt: &Attempt,
    packer: &Packer,
    cx: &Context,
) -> Result<Pasted, FormError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(FormError::PasteTooLong);
    }
    let links = inbox::read(text, cx);
    if !links.is_empty() {
        return Ok(Pasted::Links(links));
    }
    if backup::text::is_in(text) {
        return Ok(Pasted::Backup);
    }
    if let Some(request) = Request::to_unpack(text) {
        let Some(Reply::Unpacked(unpacked)) = packer.reply_to(&request) else {
            return Err(FormError::LoadFailed);
        };
        let unpacked = unpacked.map_err(Refusal::Replay)?;
        let attempt = unpacked.check().map_err(Refusal::Replay)?;
        let name = nickname::tidy(&unpacked.name, cx.count_characters).unwrap_or_default();
        return Ok(Pasted::Solve { attempt: Box::new(attempt), name, reading: Reading::default() });
    }
    let in_play = if attempt.is_solved() { attempt.setup().start() } else { attempt.board() };
    Ok(read_typed(link::board_parameter(text).as_deref().unwrap_or(text), in_play)?)
}
