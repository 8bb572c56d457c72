//! A solver's printout, which has the board after each move.

use super::{Pasted, error::PasteError, solutions};
use crate::{
    features::{prelude::*, wooden::Arrangement},
    puzzle::read_sequence,
};

/// `None` unless the text is three or more boards. Two are a start and its goal.
pub fn read(text: &str) -> Option<Result<Pasted, PasteError>> {
    let boards = read_sequence(text).filter(|boards| boards.len() > 2)?;
    let boards = boards.into_iter().map(|(size, tiles)| Arrangement::new(size, tiles));
    let mut boards: Vec<(usize, Arrangement)> =
        (1..).zip(boards.collect::<Option<Vec<_>>>()?).collect();
    // Many print the goal beside the start, before they begin.
    let last = boards.last()?.1.clone();
    if let Some(index) = boards[..2].iter().position(|it| it.1 == last) {
        boards.remove(index);
    }
    // Some follow their search back from the goal.
    let first = &boards[0].1;
    if first.is_gap_first_goal() || *first == Arrangement::of(&Board::solved(first.size())) {
        boards.reverse();
    }
    let step = |pair: &[(usize, Arrangement)]| {
        moves_between(&pair[0].1, &pair[1].1).ok_or(PasteError::NoMoveBetween(pair[0].0, pair[1].0))
    };
    let moves = boards.windows(2).map(step).collect::<Result<Vec<_>, _>>();
    Some(moves.and_then(|moves| solutions::of_start(boards[0].1.clone(), &moves.concat())))
}

/// `None` unless they are the same, or one slide apart.
fn moves_between(before: &Arrangement, after: &Arrangement) -> Option<Vec<Direction>> {
    if before == after {
        return Some(Vec::new());
    }
    let gap = after.size().cell(after.tiles().iter().position(|&tile| tile == 0)?);
    let moves: Vec<Direction> = before.nearest_board()?.slide_from(gap)?.moves().collect();
    (before.after(&moves)? == *after).then_some(moves)
}
