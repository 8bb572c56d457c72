use super::Attempt;
use crate::{
    prelude::*,
    puzzle::{Board, Direction, Layering, Slide},
};

/// The pace at which a game with no times is played back.
const UNTIMED_MOVE_MS: u32 = 250;

/// A finished attempt, to be looked at move by move. A *position* is a count of moves made.
///
/// The position that solves a board of a series shows the next board, as the player saw it.
pub struct Replay {
    moves: Vec<Direction>,
    /// The clock at each move.
    times_ms: Vec<u32>,
    is_timed: bool,
    /// Each starting board, and the position at which it appears.
    starts: Vec<(usize, Board)>,
    position: usize,
    board: Board,
}

/// A part of a game, such as solving one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    /// The position that it begins at.
    pub start: usize,
    pub moves: usize,
    pub time_ms: u32,
}

impl Span {
    /// Joins spans that follow one another into `count` runs of equal length.
    pub fn joined(spans: &[Self], count: usize) -> Vec<Self> {
        let join = |run: &[Self]| Self {
            start: run[0].start,
            moves: run.iter().map(|span| span.moves).sum(),
            time_ms: run.iter().map(|span| span.time_ms).sum(),
        };
        spans.chunks(spans.len().div_ceil(count.max(1)).max(1)).map(join).collect()
    }
}

impl Replay {
    pub fn of(attempt: &Attempt) -> Self {
        let mut times_ms = Vec::new();
        for step in attempt.counted_steps() {
            times_ms.resize(times_ms.len() + usize::from(step.slide.tiles), step.at_ms);
        }
        let is_timed = attempt.last_step_ms() > 0;
        if !is_timed {
            times_ms = (1..=attempt.moves()).map(|count| count * UNTIMED_MOVE_MS).collect();
        }
        let positions = [0].iter().chain(attempt.splits()).map(|&moves| moves as usize);
        let starts = positions.zip(attempt.setup().boards().iter().cloned()).collect();
        let board = attempt.setup().start().clone();
        Self { moves: attempt.solution(), times_ms, is_timed, starts, position: 0, board }
    }

    /// Whether its times are the player's own, and not just a pace to play it at.
    pub fn is_timed(&self) -> bool {
        self.is_timed
    }

    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn next_move(&self) -> Option<Direction> {
        self.moves.get(self.position).copied()
    }

    /// The clock when a position was reached.
    pub fn time_ms(&self, position: usize) -> u32 {
        self.times_ms[..position].last().copied().unwrap_or_default()
    }

    pub fn position_at(&self, time_ms: f64) -> usize {
        self.times_ms.partition_point(|&at_ms| f64::from(at_ms) <= time_ms)
    }

    /// Goes to a position, or to the end if it is past that. Returns the last slide on the way.
    pub fn seek(&mut self, position: usize) -> Option<Slide> {
        let position = position.min(self.moves.len());
        let board_at = |position| self.starts.partition_point(|start| start.0 <= position) - 1;
        if board_at(position) != board_at(self.position) {
            (self.position, self.board) = self.starts[board_at(position)].clone();
        }
        let mut last: Option<Slide> = None;
        while self.position != position {
            let direction = if position > self.position {
                self.position += 1;
                self.moves[self.position - 1]
            } else {
                self.position -= 1;
                self.moves[self.position].opposite()
            };
            self.board.apply(Slide::single(direction));
            let run =
                last.filter(|slide| slide.direction == direction).map_or(0, |slide| slide.tiles);
            last = Some(Slide { direction, tiles: run + 1 });
        }
        last
    }

    /// For each layer of a single board, up to when it and those before it were first home. The last
    /// four cells are one span, or by rows the last two rows, as they are solved together.
    pub fn layers(&mut self, layering: Layering) -> Vec<Span> {
        let (size, before) = (self.board.size(), self.position);
        let last = layering.layer(size, size.cell(size.area() - size.width() - 2));
        let (mut spans, mut cells) = (Vec::new(), Vec::new());
        self.seek(0);
        for layer in 0..=last {
            let start = self.position;
            cells.extend(
                (0..size.area()).filter(|&it| layering.layer(size, size.cell(it)) == layer),
            );
            let is_home =
                |board: &Board| layer < last && cells.iter().rev().all(|&it| board.is_home(it));
            while !is_home(&self.board) && self.seek(self.position + 1).is_some() {}
            spans.push(self.span(start, self.position));
        }
        self.seek(before);
        spans
    }

    /// For each board of a series, as far as it was played.
    pub fn boards(&self) -> Vec<Span> {
        let ends = self.starts.iter().skip(1).map(|next| next.0).chain([self.moves.len()]);
        self.starts.iter().zip(ends).map(|(&(start, _), end)| self.span(start, end)).collect()
    }

    fn span(&self, start: usize, end: usize) -> Span {
        Span { start, moves: end - start, time_ms: self.time_ms(end) - self.time_ms(start) }
    }

    /// The longest waits between two moves, longest first.
    pub fn pauses(&self, count: usize) -> Vec<Span> {
        let waits =
            (1..self.moves.len()).map(|start| Span { moves: 0, ..self.span(start, start + 1) });
        let mut waits: Vec<Span> = waits.filter(|it| it.time_ms > 0 && self.is_timed).collect();
        waits.sort_by_cached_key(|it| u64::MAX - u64::from(it.time_ms));
        waits.into_iter().take(count).collect()
    }
}
