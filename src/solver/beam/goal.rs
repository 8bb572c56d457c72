//! What one beam aims at, and the weights of its score. They were tuned on random boards from 5×5
//! to 20×20.

use crate::puzzle::Dice;

/// A board's top row, or its left column. The value indexes a place's row and column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Row = 0,
    Column = 1,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Whole(Weights),
    /// Bring one line home. With `tidies`, prefer ways that also help the other tiles.
    Peel {
        line: Line,
        tidies: bool,
    },
}

/// The weights that vary between beams at a whole board, so that each finds other ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weights {
    distance: i32,
    conflict: i32,
}

impl Weights {
    pub const USUAL: Self = Self { distance: 150, conflict: 1100 };

    pub fn random(dice: &mut Dice) -> Self {
        Self { distance: 100 + dice.below(200) as i32, conflict: 500 + dice.below(1200) as i32 }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Wanted,
    /// In a line that is peeled soon.
    Next,
    Bystander,
}

impl Goal {
    pub fn is_whole(self) -> bool {
        matches!(self, Self::Whole(_))
    }

    pub fn role(self, home: [u8; 2]) -> Role {
        let Self::Peel { line, .. } = self else { return Role::Wanted };
        match (home[line as usize], home[1 - line as usize]) {
            (0, _) => Role::Wanted,
            (1, _) | (_, 0) => Role::Next,
            _ => Role::Bystander,
        }
    }

    /// Squares make far tiles come first, so that none is left for a long trip of its own.
    pub fn cost(self, role: Role, distance: i32, longest_side: i32) -> i32 {
        let square = distance * distance;
        match (self, role) {
            (Self::Whole(weights), _) => weights.distance * distance + 100 * square,
            (_, Role::Wanted) => 100 * distance + 2 * square,
            (Self::Peel { tidies: false, .. }, _) => 0,
            (_, Role::Next) => 35 * distance + 60 * square / longest_side,
            (_, Role::Bystander) => 60 * square / longest_side,
        }
    }

    /// For two wanted tiles that are in their own row or column, and must pass each other.
    pub fn conflict_cost(self) -> i32 {
        if let Self::Whole(weights) = self { weights.conflict } else { 300 }
    }
}
