#![allow(missing_docs)]

use core::iter;

use serde::{Deserialize, Serialize};

use super::{Error, MAX_MOVES, plain, whole_number};
use crate::{decimal::decimal, prelude::*};

/// The way a tile travels. The blank goes the opposite way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// In the order of the variants, on which seeded walks and stored moves depend.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    #[must_use]
    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// One step, as columns to the right and rows down.
    pub fn offset(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
        }
    }

    /// The direction that an offset mostly points in.
    pub fn nearest(right: f64, down: f64) -> Self {
        match (right.abs() > down.abs(), right > 0.0, down > 0.0) {
            (true, true, _) => Self::Right,
            (true, false, _) => Self::Left,
            (false, _, true) => Self::Down,
            (false, _, false) => Self::Up,
        }
    }

    /// Adds this move to a list, or takes away the last one if this undoes it.
    pub fn append_to(self, moves: &mut Vec<Self>) {
        if moves.pop_if(|last| *last == self.opposite()).is_none() {
            moves.push(self);
        }
    }

    /// The moves that take these back.
    pub fn undoing(moves: &[Self]) -> Vec<Self> {
        moves.iter().rev().map(|direction| direction.opposite()).collect()
    }

    /// In either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter.to_ascii_uppercase())
    }

    pub fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }
}

/// A run of tiles pushed one cell toward the blank. Each tile is one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub direction: Direction,
    pub tiles: u8,
}

impl Slide {
    pub fn single(direction: Direction) -> Self {
        Self { direction, tiles: 1 }
    }

    /// One for each tile.
    pub fn moves(self) -> impl Iterator<Item = Direction> {
        core::iter::repeat_n(self.direction, self.tiles.into())
    }

    #[must_use]
    pub fn reversed(self) -> Self {
        Self { direction: self.direction.opposite(), ..self }
    }
}

/// Reads `R2UL`, in either case. Spaces, commas and line breaks may stand between moves.
///
/// # Errors
/// If the text is not moves, or holds too many.
pub fn read_moves(text: &str) -> Result<Vec<Direction>, Error> {
    let mut moves = Vec::new();
    let text = plain(text);
    let mut rest = text.chars();
    while let Some(letter) = rest.find(|&c| !" \t\n,".contains(c)) {
        let direction = Direction::from_letter(letter).ok_or(Error::NotAMove(letter))?;
        let digit_count = rest.as_str().bytes().take_while(u8::is_ascii_digit).count();
        let (digits, after) = rest.as_str().split_at_checked(digit_count).unwrap_or_default();
        match whole_number(digits).unwrap_or(1) {
            0 => return Err(Error::NotAMove('0')),
            count if count > MAX_MOVES - moves.len() as u32 => return Err(Error::TooManyMoves),
            count => moves.extend(iter::repeat_n(direction, count as usize)),
        }
        rest = after.chars();
    }
    Ok(moves)
}

/// Writes moves in their shortest form, such as `R2UL`.
pub fn write_moves(moves: &[Direction]) -> String {
    let mut text = String::new();
    for run in moves.chunk_by(PartialEq::eq) {
        text.push(run[0].letter());
        if run.len() > 1 {
            text += &decimal(run.len());
        }
    }
    text
}
