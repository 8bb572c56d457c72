use crate::{
    features::{
        prelude::*,
        slidysim::{self, ReplayError},
    },
    play::MAX_BOARDS,
    puzzle,
};

/// A larger goal is shown by its two ends.
const LARGEST_GOAL_SHOWN: usize = 16;

/// Why a pasted board, moves or solve was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PasteError {
    Puzzle(puzzle::Error),
    Unsolvable(Size),
    /// Neither is our goal.
    TwoBoards(Size),
    /// The moves can be played on the board that came with them, and leave it unsolved.
    NotASolution,
    /// In a list of `count` tiles to slide, the one at `position` is not in line with the blank.
    StuckTile {
        tile: u16,
        position: usize,
        count: usize,
    },
    Replay(ReplayError),
}

impl PasteError {
    pub fn message(&self, words: &Catalogue) -> String {
        let (phrase, limit) = match *self {
            Self::Puzzle(ref error) => return words.explain(error),
            Self::Unsolvable(size) => return explain_goal(size, words),
            Self::TwoBoards(size) => return words.fill(Phrase::TwoBoards, &[&goal(size)]),
            Self::StuckTile { tile, position, .. } => {
                return words.fill(Phrase::StuckTile, &[&position, &tile]);
            }
            Self::NotASolution => (Phrase::NotASolution, 0),
            Self::Replay(ReplayError::Damaged) => (Phrase::ReplayDamaged, 0),
            Self::Replay(ReplayError::OtherSeries) => (Phrase::OtherSeries, 0),
            Self::Replay(ReplayError::TooManyBoards) => (Phrase::TooManyBoards, MAX_BOARDS.into()),
            Self::Replay(ReplayError::TooManyMoves) => {
                return words.explain(&puzzle::Error::TooManyMoves);
            }
            Self::Replay(ReplayError::TooLarge) => {
                (Phrase::ReplayTooLarge, slidysim::MAX_INFLATED_BYTES >> 20)
            }
        };
        words.fill(phrase, &[&limit])
    }
}

/// Half of all arrangements reach our goal, and the rest reach any goal that is not among that half.
fn explain_goal(size: Size, words: &Catalogue) -> String {
    let is_blank_first_ours = Board::from_tiles(size, (0..size.area() as u16).collect()).is_ok();
    words.fill(
        if is_blank_first_ours { Phrase::OtherGoal } else { Phrase::BlankFirstGoal },
        &[&goal(size)],
    )
}

fn goal(size: Size) -> String {
    match size.area() {
        ..=LARGEST_GOAL_SHOWN => Board::solved(size).to_string(),
        area => format!("1 2 3 … {} 0", area - 1),
    }
}

impl From<PasteError> for Message {
    fn from(error: PasteError) -> Self {
        Self::new(Phrase::NotASolution, move |words| error.message(words))
    }
}
