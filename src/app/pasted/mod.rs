//! Telling what pasted text is: links, a board, moves for the board in play, or a whole solve.

mod refusal;
mod solutions;

pub use refusal::Refusal;
pub use solutions::Reading;

use super::{
    Packer,
    context::Context,
    inbox::{self, Mail},
    screens::FormError,
};
use crate::{
    play::{Attempt, Setup, Transcript, Variant},
    puzzle::{self, Board, Direction, Error, read_typed_moves, resembles_moves},
    records::{
        backup::MAX_TEXT_BYTES,
        link, nickname,
        slidysim::{Reply, Request},
    },
};

/// Moves that follow a board on its own line are looked for at so many words.
const WORDS_TRIED: usize = 4;

pub enum Pasted {
    /// At least one.
    Links(Vec<Result<Mail, link::Error>>),
    Board(Setup),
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

/// Reads a board, moves, or both. Moves that come alone are tried on the board `in_play` first.
///
/// # Errors
/// If the text is none of those.
pub fn read_typed(text: &str, in_play: &Board) -> Result<Pasted, Refusal> {
    let text = puzzle::plain(text);
    let (rest, moves) = split_off_moves(&text);
    if moves.is_empty() {
        return read_numbers(&text, in_play);
    }
    let read_moves = || read_typed_moves(&moves).map_err(Refusal::Puzzle);
    match read_board(&rest) {
        Ok(board) => match read_moves() {
            Ok(moves) => solutions::of_board(board, &moves),
            // A word such as "Rules" only looks like mistyped moves.
            Err(_) if moves.bytes().any(|byte| byte.is_ascii_lowercase()) => Ok(as_game(board)),
            Err(refusal) => Err(refusal),
        },
        // A letter may stand for the blank.
        Err(refusal) => match read_board(&text) {
            Ok(board) => Ok(as_game(board)),
            Err(_) if has_rows(&rest) => Err(refusal),
            Err(_) => solutions::alone(&read_moves()?, stated_size(&text), in_play),
        },
    }
}

/// A board, the tiles to slide, or the one and then the other.
fn read_numbers(text: &str, in_play: &Board) -> Result<Pasted, Refusal> {
    let slid = puzzle::read_tile_list(text).map(|tiles| solutions::slide_tiles(in_play, &tiles));
    if let Some(Ok(moves)) = &slid
        && Transcript::new(in_play.clone(), moves).is_some()
    {
        return Ok(Pasted::Moves(moves.clone(), Reading::default()));
    }
    let refusal = match read_board(text) {
        Ok(board) => return Ok(as_game(board)),
        Err(refusal) => refusal,
    };
    if let Some((rest, last)) = text.trim_ascii_end().split('\n').next_back().and_then(|last| {
        Some((text.trim_ascii_end().strip_suffix(last)?, puzzle::read_tile_list(last)?))
    }) && let Ok(board) = read_board(rest)
        && let Ok(moves) = solutions::slide_tiles(&board, &last)
        && let Ok(solve) = solutions::of_board(board, &moves)
    {
        return Ok(solve);
    }
    // Numbers that mostly cannot be played here were not meant as moves.
    match slid {
        Some(Ok(moves)) if !matches!(refusal, Refusal::Unsolvable(_)) => {
            Ok(Pasted::Moves(moves, Reading::default()))
        }
        Some(Err(stuck @ Refusal::StuckTile { place, count, .. })) if 2 * (place - 1) > count => {
            Err(stuck)
        }
        _ => Err(refusal),
    }
}

fn read_board(text: &str) -> Result<Board, Refusal> {
    let (size, tiles) = puzzle::read_tiles(text).map_err(Refusal::Puzzle)?;
    Board::from_tiles(size, tiles).map_err(|error| match error {
        Error::Unsolvable => Refusal::Unsolvable(size),
        other => Refusal::Puzzle(other),
    })
}

fn as_game(board: Board) -> Pasted {
    Pasted::Board(Setup::single(board, Variant::Standard))
}

/// The text without its moves, and the moves.
fn split_off_moves(text: &str) -> (String, String) {
    let (mut rest, mut moves) = (String::new(), String::new());
    for line in text.split_inclusive('\n') {
        let (before, after) = line.split_at_checked(start_of_moves(line)).unwrap_or((line, ""));
        rest += before;
        moves += after;
    }
    (rest, moves)
}

fn start_of_moves(line: &str) -> usize {
    let follows_tiles = |&(place, c): &(usize, char)| {
        let before = line.get(..place).unwrap_or_default();
        !c.is_ascii_digit() && !c.is_ascii_punctuation() && c != ' ' && before.ends_with(' ')
    };
    let are_moves = |place: usize| {
        let (before, after) = line.split_at_checked(place).unwrap_or_default();
        has_rows(before) && read_typed_moves(after).is_ok_and(|moves| !moves.is_empty())
    };
    let words = line.char_indices().filter(follows_tiles).take(WORDS_TRIED);
    let after_board = words.map(|(place, _)| place).find(|&place| are_moves(place));
    after_board.unwrap_or(if resembles_moves(line) { 0 } else { line.len() })
}

/// Whether it has numbers side by side, as a board has and a title or a list of moves has not.
fn has_rows(text: &str) -> bool {
    let are_side_by_side = |run: &str| {
        run.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).nth(3).is_some()
    };
    text.split(|c: char| !c.is_ascii() || c.is_ascii_alphabetic()).any(are_side_by_side)
}

/// As in `4x4: R2UL`.
fn stated_size(text: &str) -> Option<puzzle::Size> {
    let first = text.trim_ascii().split([':', '\n']).next()?;
    first.parse().ok().filter(|_| !first.trim_ascii().bytes().all(|byte| byte.is_ascii_digit()))
}
