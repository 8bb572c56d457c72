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
        for direction in self.way_to(position) {
            self.board.apply(Slide::single(direction));
            direction.opposite().append_to(&mut self.route);
        }
        self.position = position;
    }

    /// Up to `count` of the game's moves from here, towards its end or its start. They stop short of
    /// any that goes straight back, onto the route or along themselves.
    pub fn moves_ahead(&self, is_forwards: bool, count: usize) -> Vec<Direction> {
        let end = if is_forwards {
            self.played.len().min(self.position + count)
        } else {
            self.position.saturating_sub(count)
        };
        let mut back = self.best_move();
        let goes_on = |&way: &Direction| back.replace(way.opposite()) != Some(way);
        self.way_to(end).into_iter().take_while(goes_on).collect()
    }

    pub fn board_after(&self, moves: &[Direction]) -> Board {
        let mut board = self.board.clone();
        for &direction in moves {
            board.apply(Slide::single(direction));
        }
        board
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

    fn way_to(&self, position: usize) -> Vec<Direction> {
        if position < self.position {
            Direction::undoing(&self.played[position..self.position])
        } else {
            self.played[self.position..position].to_vec()
        }
    }
}
