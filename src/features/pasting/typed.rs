//! Telling a board from its moves, in text that a person or a program wrote.

use super::{
    Pasted,
    error::PasteError,
    printout, solutions,
    solutions::Reading,
    talk::{is_long_talk, true_cause},
};
use crate::{
    features::{prelude::*, wooden::Arrangement},
    play::Transcript,
    puzzle::{self, Error, read_typed_moves, resembles_moves},
};

/// Moves that follow a board on its own line are looked for at so many words.
const WORDS_TRIED: usize = 4;
/// A second board is looked for after so many lines, which two for each row of the first leaves room for.
const LINES_TRIED: usize = 50;

/// Reads a board, moves, or both. Moves that come alone are tried on the board `in_play` first.
pub fn read_typed(text: &str, in_play: &Board) -> Result<Pasted, PasteError> {
    if is_long_talk(text) {
        return Err(PasteError::NothingFound);
    }
    let text = puzzle::plain(text);
    printout::read(&text)
        .unwrap_or_else(|| read_plain(&text, in_play))
        .map_err(|refusal| true_cause(refusal, &text))
}

fn read_plain(text: &str, in_play: &Board) -> Result<Pasted, PasteError> {
    let lines: Vec<_> = text.split_inclusive('\n').map(split_off_moves).collect();
    let Some(first) = lines.iter().position(|(_, moves)| !moves.is_empty()) else {
        return read_numbers(text, in_play);
    };
    let rest: String = lines.iter().map(|(rest, _)| *rest).collect();
    let listed = lines.iter().map(|(_, moves)| *moves);
    let refusal = match read_board(&rest) {
        Ok(board) => return with_moves(Arrangement::of(&board), listed),
        Err(PasteError::Unsolvable(start)) => return with_moves(start, listed),
        Err(refusal) => refusal,
    };
    // A letter may stand for the blank.
    if let Ok(board) = read_board(text) {
        return Ok(Pasted::Board(board));
    }
    if has_rows(&rest) {
        return Err(refusal);
    }
    // Words may stand before and after the list, but a line inside it must not be passed over.
    let is_listed = |(rest, moves): &(&str, &str)| {
        !moves.is_empty() || rest.trim_ascii().starts_with(|c: char| c.is_ascii_digit())
    };
    let end = lines.iter().rposition(is_listed).unwrap_or(first);
    let list: String = lines[first..=end].iter().flat_map(|&(rest, moves)| [rest, moves]).collect();
    let moves = read_typed_moves(&list).map_err(PasteError::Puzzle)?;
    solutions::alone(&moves, stated_size(text), in_play)
}

/// `lines` are those beside the board that resemble moves.
fn with_moves<'a>(
    start: Arrangement,
    lines: impl Iterator<Item = &'a str>,
) -> Result<Pasted, PasteError> {
    // A word such as "Rules" only looks like mistyped moves.
    let is_prose = |line: &&str| {
        let first_word = line.split_ascii_whitespace().next().unwrap_or_default();
        read_typed_moves(first_word).is_err()
            && first_word.bytes().all(|byte| byte.is_ascii_alphabetic() || b"!?.,".contains(&byte))
            && first_word.bytes().any(|byte| byte.is_ascii_lowercase())
            && read_typed_moves(line).is_err()
            && !line.chars().any(|c| c == ':')
    };
    let list: String = lines.filter(|line| !is_prose(line)).collect();
    let moves = read_typed_moves(&list).map_err(PasteError::Puzzle)?;
    solutions::of_start(start, &moves)
}

/// A board, the tiles to slide, or the one and then the other.
fn read_numbers(text: &str, in_play: &Board) -> Result<Pasted, PasteError> {
    // A chat or an address may happen to end in a number.
    let is_list =
        text.lines().filter(|line| line.contains(':')).count() < 2 && !text.contains("://");
    let slid = puzzle::read_tile_list(text)
        .filter(|_| is_list)
        .map(|tiles| solutions::slide_tiles(in_play, &tiles));
    if let Some(Ok(moves)) = &slid
        && Transcript::new(in_play.clone(), moves).is_some()
    {
        return Ok(Pasted::Moves(moves.clone(), Reading::default()));
    }
    if let Some(solve) = solved_by_last_line(text) {
        return solve;
    }
    let refusal = match read_board(text) {
        Ok(board) => return Ok(Pasted::Board(board)),
        Err(refusal) => refusal,
    };
    // Numbers that mostly cannot be played here were not meant as moves.
    match slid {
        Some(Ok(moves)) if !matches!(refusal, PasteError::Unsolvable(_)) => {
            Ok(Pasted::Moves(moves, Reading::default()))
        }
        Some(Err(stuck @ PasteError::StuckTile { position, count, .. }))
            if 2 * (position - 1) > count =>
        {
            Err(stuck)
        }
        _ => Err(refusal),
    }
}

/// `None` unless the text is a board, and then a list of its tiles.
fn solved_by_last_line(text: &str) -> Option<Result<Pasted, PasteError>> {
    let last = text.trim_ascii_end().split('\n').next_back()?;
    let tiles = puzzle::read_tile_list(last)?;
    let board = read_board(text.trim_ascii_end().strip_suffix(last)?).ok()?;
    tiles.iter().all(|&tile| board.index_of(tile).is_some()).then_some(())?;
    let solve = solutions::slide_tiles(&board, &tiles)
        .and_then(|it| solutions::of_start(Arrangement::of(&board), &it));
    // One number may be a count of moves.
    (solve.is_ok() || tiles.len() > 1).then_some(solve)
}

fn read_board(text: &str) -> Result<Board, PasteError> {
    let (size, tiles) = puzzle::read_tiles(text)
        .or_else(|error| read_start_and_goal(text).unwrap_or(Err(PasteError::Puzzle(error))))?;
    Board::from_tiles(size, tiles.clone()).map_err(|error| {
        let unsolvable = Arrangement::new(size, tiles).filter(|_| error == Error::Unsolvable);
        unsolvable.map_or(PasteError::Puzzle(error), PasteError::Unsolvable)
    })
}

/// `None` unless the text is two boards of one size. If either is the goal, the other is meant.
fn read_start_and_goal(text: &str) -> Option<Result<(Size, Vec<u16>), PasteError>> {
    let mut line_ends = text.char_indices().filter(|&(_, c)| c == '\n').take(LINES_TRIED);
    let (first, second) = line_ends.find_map(|(position, _)| {
        let (first, second) = text.split_at_checked(position)?;
        let boards = (puzzle::read_tiles(first).ok()?, puzzle::read_tiles(second).ok()?);
        (boards.0.0 == boards.1.0).then_some(boards)
    })?;
    let goal = Board::solved(first.0);
    Some(match [first, second] {
        [start, other] | [other, start] if other.1 == goal.tiles() => Ok(start),
        _ => Err(PasteError::TwoBoards(goal.size())),
    })
}

/// What stands before a line's moves, and the moves. Either may be empty.
fn split_off_moves(line: &str) -> (&str, &str) {
    let follows_tiles = |&(position, c): &(usize, char)| {
        let before = line.get(..position).unwrap_or_default();
        !c.is_ascii_digit() && !c.is_ascii_punctuation() && c != ' ' && before.ends_with(' ')
    };
    let are_moves = |position: usize| {
        let (before, after) = line.split_at_checked(position).unwrap_or_default();
        has_rows(before) && read_typed_moves(after).is_ok_and(|moves| !moves.is_empty())
    };
    let words = line.char_indices().filter(follows_tiles).take(WORDS_TRIED);
    let after_board = words.map(|(position, _)| position).find(|&position| are_moves(position));
    let start = after_board.unwrap_or(if resembles_moves(line) { 0 } else { line.len() });
    line.split_at_checked(start).unwrap_or((line, ""))
}

/// Whether it has numbers side by side, as a board has and a title or a list of moves has not.
fn has_rows(text: &str) -> bool {
    let are_side_by_side = |run: &str| {
        run.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).nth(3).is_some()
    };
    text.split(|c: char| !c.is_ascii() || c.is_ascii_alphabetic()).any(are_side_by_side)
}

/// As in `4x4: R2UL`.
fn stated_size(text: &str) -> Option<Size> {
    let first = text.trim_ascii().split([':', '\n']).next()?;
    first.parse().ok().filter(|_| !first.trim_ascii().bytes().all(|byte| byte.is_ascii_digit()))
}
