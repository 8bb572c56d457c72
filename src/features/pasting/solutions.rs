//! What pasted moves mean: which board they are for, and whether they name the tile's way or the blank's.

use super::{error::PasteError, review::PastedSolve};
use crate::{
    features::{
        prelude::*,
        wooden::{Arrangement, Verdict},
    },
    play::Transcript,
    puzzle::Error,
    solver::total_distance,
};

/// Fewer moves than this that do not fit the board in play are a slip, and no solution of their own.
const SHORTEST_IMPLYING: usize = 5;
/// Fewer than this that do fit it were surely meant for it.
const SHORTEST_IMPLYING_IF_LEGAL: usize = 12;

/// For moves that come with their board. With none, it is a board to play.
pub fn of_start(start: Arrangement, moves: &[Direction]) -> Result<Pasted, PasteError> {
    let readings = [moves, &opposites(moves)];
    let is_for_gap_first = || {
        let mut ends = readings.iter().filter_map(|moves| start.after(moves));
        !moves.is_empty() && ends.any(|end| end.is_gap_first_goal())
    };
    let board = match start.verdict() {
        Verdict::Solvable(board) if moves.is_empty() => return Ok(Pasted::Board(board)),
        Verdict::Solvable(board) => board,
        _ if is_for_gap_first() => return Err(PasteError::GapFirstGoal(start.size())),
        _ if !moves.is_empty() && readings.iter().any(|moves| start.after(moves).is_some()) => {
            return Err(PasteError::OtherGoal(start.size()));
        }
        _ => return Err(PasteError::Unsolvable(start)),
    };
    match either_way(moves, |moves| Transcript::new(board.clone(), moves)) {
        Some((solve, is_blanks)) => reviewable(solve, Reading { is_blanks, implies_board: false }),
        None if is_for_gap_first() => Err(PasteError::GapFirstGoal(start.size())),
        // The reading that gets further is the one that was meant.
        None => Err(match readings.map(|it| played(board.clone(), it)) {
            [Err(first), Err(second)] => illegal(first.max(second)),
            _ => PasteError::NotASolution,
        }),
    }
}

pub fn alone(
    moves: &[Direction],
    size: Option<Size>,
    in_play: &Board,
) -> Result<Pasted, PasteError> {
    if let Some((solve, is_blanks)) = either_way(moves, |it| Transcript::new(in_play.clone(), it)) {
        return Ok(Pasted::Moves(
            solve.moves().into(),
            Reading { is_blanks, implies_board: false },
        ));
    }
    let reached = played(in_play.clone(), moves);
    // The start of a solution brings tiles nearer home, and one of another board only stirs them. In
    // doubt a review is the safer guess, as it leaves the game in play alone.
    let is_foreign = |solve: &Transcript| match &reached {
        Err(_) => moves.len() >= SHORTEST_IMPLYING,
        Ok(reached) => {
            let gain = total_distance(in_play).saturating_sub(total_distance(reached));
            moves.len() >= SHORTEST_IMPLYING_IF_LEGAL
                && 3 * gain < 2 * total_distance(solve.start())
        }
    };
    let implied = either_way(moves, |moves| Transcript::implied(moves, size).filter(is_foreign));
    match implied.filter(|&(_, is_blanks)| !is_blanks || reached.is_err()) {
        Some((solve, is_blanks)) => reviewable(solve, Reading { is_blanks, implies_board: true }),
        None => reached.map(|_| Pasted::Moves(moves.into(), Reading::default())).map_err(illegal),
    }
}

/// The moves that sliding these tiles in turn makes.
pub fn slide_tiles(board: &Board, tiles: &[u16]) -> Result<Vec<Direction>, PasteError> {
    let (mut board, mut moves) = (board.clone(), Vec::new());
    for (position, &tile) in (1..).zip(tiles) {
        let slide = board.cell_of(tile).and_then(|cell| board.slide_from(cell));
        let slide = slide.ok_or(PasteError::StuckTile { tile, position, count: tiles.len() })?;
        board.apply(slide);
        moves.extend(slide.moves());
    }
    Ok(moves)
}

/// Tries the moves as the tiles', and then as the blank's. Returns also whether it took the second.
fn either_way(
    moves: &[Direction],
    solve: impl Fn(&[Direction]) -> Option<Transcript>,
) -> Option<(Transcript, bool)> {
    solve(moves).map(|it| (it, false)).or_else(|| Some((solve(&opposites(moves))?, true)))
}

fn reviewable(solve: Transcript, reading: Reading) -> Result<Pasted, PasteError> {
    let attempt = Transcript::join(&[solve]).ok_or(PasteError::NotASolution)?;
    Ok(Pasted::Solve(Box::new(PastedSolve { attempt, name: String::new(), count: 1 }), reading))
}

fn opposites(moves: &[Direction]) -> Vec<Direction> {
    moves.iter().map(|direction| direction.opposite()).collect()
}

/// The board after the moves, or the index of the first that cannot be made.
fn played(mut board: Board, moves: &[Direction]) -> Result<Board, usize> {
    moves
        .iter()
        .position(|&direction| !board.apply(Slide::single(direction)))
        .map_or(Ok(board), Err)
}

fn illegal(index: usize) -> PasteError {
    PasteError::Puzzle(Error::IllegalMove(index as u32 + 1))
}

pub enum Pasted {
    Board(Board),
    /// They can be played on the board as it stands, or as it began if it is solved.
    Moves(Vec<Direction>, Reading),
    Solve(Box<PastedSolve>, Reading),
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
