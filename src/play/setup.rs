use super::{Mode, Rules, Series, Variant};
use crate::{
    prelude::*,
    puzzle::{Board, Dice, Target},
};

const FIRST_SEED: u32 = 152;

/// What there is to solve: rules, and the one or more starting boards that they call for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    rules: Rules,
    boards: Vec<Board>,
}

impl Setup {
    /// `None` unless the boards have the sizes of the series, and each has the target's tiles. Fewest
    /// moves takes one board that needs a move, to be solved whole.
    pub fn new(rules: Rules, boards: Vec<Board>) -> Option<Self> {
        let sizes = rules.mode.series.sizes(rules.mode.size);
        let fits = |(board, size): (&Board, _)| board.size() == size && rules.target.fits(size);
        let are_right = boards.len() == sizes.len() && boards.iter().zip(sizes).all(fits);
        let is_playable = |it: &Self| {
            it.mode().is_timed() || (it.is_one_whole_board() && !it.start().is_solved())
        };
        are_right.then_some(Self { rules, boards }).filter(is_playable)
    }

    /// One particular board, to be solved whole.
    pub fn single(board: Board, variant: Variant) -> Self {
        let mode = Mode { size: board.size(), variant, ..Mode::default() };
        Self { rules: Rules { mode, target: Target::default() }, boards: vec![board] }
    }

    /// Random boards, to be solved whole. A series is always on the clock.
    pub fn deal(mut mode: Mode, dice: &mut Dice) -> Self {
        if mode.series != Series::Single && !mode.is_timed() {
            mode.variant = Variant::Standard;
        }
        let sizes = mode.series.sizes(mode.size);
        let boards = sizes.map(|size| mode.deal.board(size, dice)).collect();
        Self { rules: Rules { mode, target: Target::default() }, boards }
    }

    /// The first board of a first visit, `1 2 3/5 7 6/4 0 8`. Most easy deals take nine moves, and
    /// stump someone who has never played. This one takes five, and each brings a tile nearer home.
    pub fn first() -> Self {
        Self::deal(Mode::STARTER, &mut Dice::seeded(FIRST_SEED))
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn mode(&self) -> Mode {
        self.rules.mode
    }

    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    pub fn start(&self) -> &Board {
        &self.boards[0]
    }

    /// Whether it is one board to be solved whole, which is the only kind that the solver measures.
    pub fn is_one_whole_board(&self) -> bool {
        self.boards.len() == 1 && self.rules.target.is_whole()
    }

    /// The same puzzle as someone else receives it.
    #[must_use]
    pub fn into_shared(mut self) -> Self {
        self.rules.mode = self.rules.mode.shared();
        self
    }
}
