use super::{Board, Dice, Direction, Size, Slide};
use crate::{named::named_enum, prelude::*};

named_enum! {
    /// How the game mixes a board.
    #[allow(missing_docs)]
    Deal { Shuffle = "shuffle", Easy = "easy", Medium = "medium" }
}

impl Deal {
    /// A board that is more than one slide from the goal.
    pub fn board(self, size: Size, dice: &mut Dice) -> Board {
        self.mix(size, dice).0
    }

    /// As [`Self::board`], with the moves that led to it from the goal. A shuffle has none.
    pub(crate) fn mix(self, size: Size, dice: &mut Dice) -> (Board, Vec<Direction>) {
        loop {
            let mixed = match self {
                Self::Shuffle => (shuffle(size, dice), Vec::new()),
                Self::Easy => walk(size, size.area(), dice),
                // Tiles have further to go on a larger board, so this grows faster than the area.
                Self::Medium => walk(size, size.area() * (size.width() + size.height()) / 3, dice),
            };
            if !is_within_one_slide(&mixed.0) {
                return mixed;
            }
        }
    }
}

impl Board {
    /// A board drawn uniformly from those that are more than one slide from the goal.
    ///
    /// A seed gives the same board in every release.
    ///
    /// ```
    /// use huarong::puzzle::{Board, Size};
    ///
    /// let size = Size::new(4, 4)?;
    /// assert_eq!(Board::shuffled(size, 7), Board::shuffled(size, 7));
    /// # Ok::<(), huarong::puzzle::Error>(())
    /// ```
    pub fn shuffled(size: Size, seed: u32) -> Self {
        Deal::Shuffle.board(size, &mut Dice::seeded(seed))
    }

    /// The board exactly `steps` random moves from the goal, none of them straight back.
    ///
    /// A seed gives the same board in every release.
    pub fn walked(size: Size, steps: u32, seed: u32) -> Self {
        walk(size, steps as usize, &mut Dice::seeded(seed)).0
    }
}

fn shuffle(size: Size, dice: &mut Dice) -> Board {
    let mut tiles: Vec<u16> = (0..size.area() as u16).collect();
    for last in (1..tiles.len()).rev() {
        tiles.swap(last, dice.below(last + 1));
    }
    Board::with_parity_repaired(size, tiles)
}

fn walk(size: Size, steps: usize, dice: &mut Dice) -> (Board, Vec<Direction>) {
    let (mut board, mut moves) = (Board::solved(size), Vec::new());
    while moves.len() < steps {
        let direction = Direction::ALL[dice.below(4)];
        if moves.last() != Some(&direction.opposite()) && board.apply(Slide::single(direction)) {
            moves.push(direction);
        }
    }
    (board, moves)
}

/// A slide that solves a board must bring the blank to the last cell.
fn is_within_one_slide(board: &Board) -> bool {
    let mut board = board.clone();
    let size = board.size();
    if let Some(slide) = board.slide_from(size.cell(size.area() - 1)) {
        board.apply(slide);
    }
    board.is_solved()
}
