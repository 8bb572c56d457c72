use crate::puzzle::{Board, Direction, Size, Slide};

/// A place in a finished game, with the best solution known from there.
pub struct Cursor {
    /// How many moves led to `board`.
    pub position: usize,
    pub board: Board,
    played: Vec<Direction>,
    /// The solution, last move first.
    route: Vec<Direction>,
}

impl Cursor {
    pub fn at_goal(size: Size, played: Vec<Direction>) -> Self {
        Self { position: played.len(), board: Board::solved(size), played, route: Vec::new() }
    }

    /// The solution then begins with the way back to where the cursor was.
    pub fn go_to(&mut self, position: usize) {
        let moves = if position < self.position {
            Direction::undoing(&self.played[position..self.position])
        } else {
            self.played[self.position..position].to_vec()
        };
        for direction in moves {
            self.board.apply(Slide::single(direction));
            direction.opposite().append_to(&mut self.route);
        }
        self.position = position;
    }

    pub fn distance(&self) -> usize {
        self.route.len()
    }

    pub fn best_move(&self) -> Option<Direction> {
        self.route.last().copied()
    }

    pub fn solution(&self) -> Vec<Direction> {
        self.route.iter().rev().copied().collect()
    }

    pub fn set_solution(&mut self, moves: Vec<Direction>) {
        self.route = moves;
        self.route.reverse();
    }
}
