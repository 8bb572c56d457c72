//! What pasted moves mean: which board they are for, and whether they name the tile's way or the blank's.

use super::{
    error::PasteError,
    solve::{Pasted, Reading},
};
use crate::{
    play::Transcript,
    puzzle::{Board, Direction, Error, Size, Slide},
    solver::total_distance,
};

/// Fewer moves than this that do not fit the board in play are a slip, and no solution of their own.
const SHORTEST_IMPLYING: usize = 5;
/// Fewer than this that do fit it were surely meant for it.
const SHORTEST_IMPLYING_IF_LEGAL: usize = 12;

pub fn of_board(board: &Board, moves: &[Direction]) -> Result<Pasted, PasteError> {
    match either_way(moves, |moves| Transcript::new(board.clone(), moves)) {
        Some((solve, is_blanks)) => reviewable(solve, Reading { is_blanks, implies_board: false }),
        // The reading that gets further is the one that was meant.
        None => Err(match [moves, &opposites(moves)].map(|it| played(board.clone(), it)) {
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
    Ok(Pasted::Solve { attempt: Box::new(attempt), name: String::new(), reading })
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
