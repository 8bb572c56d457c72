//! A solve as other programs write one: a board, its moves, and perhaps their times.

use super::{Attempt, MAX_BOARDS, Mode, Replay, Rules, Series, Setup, Span, Step};
use crate::{
    prelude::*,
    puzzle::{Board, Direction, Size, Slide},
};

/// Its moves solve its board, and none comes after that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript {
    start: Board,
    moves: Vec<Direction>,
    /// For each move, from when the board appeared. It is empty if they are not known.
    times_ms: Vec<u32>,
}

impl Transcript {
    /// `None` unless the moves can be played, and end at the goal. A game ends when it first gets there.
    pub fn new(start: Board, moves: &[Direction]) -> Option<Self> {
        let (mut board, mut length) = (start.clone(), None);
        for (count, &direction) in (1..).zip(moves) {
            board.apply(Slide::single(direction)).then_some(())?;
            length = length.or(board.is_solved().then_some(count));
        }
        let moves = moves[..length.filter(|_| board.is_solved())?].to_vec();
        Some(Self { start, moves, times_ms: Vec::new() })
    }

    /// Finds the board by undoing the moves from the goal. Its size is the least that they fit,
    /// unless one is given.
    pub fn implied(moves: &[Direction], size: Option<Size>) -> Option<Self> {
        let mut start = Board::solved(size.or_else(|| least_size(moves))?);
        for direction in moves.iter().rev() {
            start.apply(Slide::single(direction.opposite())).then_some(())?;
        }
        Self::new(start, moves).filter(|it| !it.start.is_solved())
    }

    /// One for each board of a solved attempt.
    pub fn of(attempt: &Attempt) -> Vec<Self> {
        let replay = Replay::of(attempt);
        let boards = attempt.setup().boards().iter().zip(replay.boards());
        let transcribe = |(start, span): (&Board, Span)| {
            let positions = span.start..span.start + span.moves;
            let clock = |before| replay.time_ms(before + 1) - replay.time_ms(span.start);
            let times_ms = positions.clone().filter(|_| replay.is_timed()).map(clock).collect();
            Self { start: start.clone(), moves: replay.moves()[positions].to_vec(), times_ms }
        };
        boards.map(transcribe).collect()
    }

    /// `None` unless each move has a time. One that is before the last counts as the same.
    #[must_use]
    pub fn timed(mut self, times_ms: &[u32]) -> Option<Self> {
        let mut latest_ms = 0;
        for &at_ms in times_ms.get(..self.moves.len())? {
            latest_ms = at_ms.max(latest_ms);
            self.times_ms.push(latest_ms);
        }
        Some(self)
    }

    /// One attempt of them all, if their boards make a marathon or a relay. It has times only if each has.
    pub fn join(solves: &[Self]) -> Option<Attempt> {
        let boards: Vec<Board> = solves.iter().map(|solve| solve.start.clone()).collect();
        let size = boards.first()?.size();
        let series = match boards.get(1).map(Board::size) {
            None => Series::Single,
            Some(second) if second != size => Series::Relay,
            _ => Series::Marathon(boards.len().min(MAX_BOARDS.into()) as u8),
        };
        let mode = Mode { size, series, ..Mode::default() };
        let setup = Setup::new(Rules { mode, ..Rules::default() }, boards)?;

        let is_timed = solves.iter().all(|solve| !solve.times_ms.is_empty());
        let mut steps: Vec<Step> = Vec::new();
        for Self { moves, times_ms, .. } in solves {
            let begun_ms = steps.last().map_or(0, |step| step.at_ms);
            for (index, &direction) in moves.iter().enumerate() {
                let at_ms = if is_timed { begun_ms.checked_add(times_ms[index])? } else { 0 };
                steps.push(Step { slide: Slide::single(direction), is_undo: false, at_ms });
            }
        }
        Attempt::replay(setup, &steps, 0)
    }

    pub fn start(&self) -> &Board {
        &self.start
    }

    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    pub fn times_ms(&self) -> &[u32] {
        &self.times_ms
    }
}

/// How far the blank gets from the last corner, going back through the moves.
fn least_size(moves: &[Direction]) -> Option<Size> {
    let (mut place, mut furthest) = ((0, 0), (0, 0));
    for (right, down) in moves.iter().rev().map(|direction| direction.offset()) {
        place = (place.0 - right, place.1 - down);
        furthest = (furthest.0.max(place.0), furthest.1.max(place.1));
    }
    Size::new(furthest.0 as usize + 1, furthest.1 as usize + 1).ok()
}
