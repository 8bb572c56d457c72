use crate::{
    features::{
        prelude::*,
        slidysim::{self, ReplayError},
        wooden::{self, Arrangement, Verdict},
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
    /// It has no link, board or moves.
    NothingFound,
    Unsolvable(Arrangement),
    /// The moves end at 0, 1, 2…
    GapFirstGoal(Size),
    /// The moves can be played, on a board that cannot reach our goal.
    OtherGoal(Size),
    /// Of a list of boards, these two are more than a slide apart. They count from 1.
    NoMoveBetween(usize, usize),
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
            Self::NothingFound => (Phrase::NothingToPaste, 0),
            Self::Unsolvable(ref arrangement) => return explain_swap(arrangement, words),
            Self::GapFirstGoal(size) => return words.fill(Phrase::ReachesGapFirst, &[&goal(size)]),
            Self::OtherGoal(size) => return words.fill(Phrase::ReachesOtherGoal, &[&goal(size)]),
            Self::NoMoveBetween(one, other) => {
                return words.fill(Phrase::NoMoveBetween, &[&one.min(other), &one.max(other)]);
            }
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

fn explain_swap(arrangement: &Arrangement, words: &Catalogue) -> String {
    let Verdict::Unsolvable([first, second]) = arrangement.verdict() else { return String::new() };
    let other_goal = words.say(wooden::other_goal(arrangement.size()));
    words.join(&words.fill(Phrase::LiftAndSwap, &[&first, &second]), other_goal)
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
