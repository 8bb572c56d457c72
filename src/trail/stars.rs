use crate::{play::Setup, puzzle::Slide, records::BestLength, solver::lessons};

/// The most moves that earn three stars, and two. Finishing always earns one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    pub three_stars: u32,
    pub two_stars: u32,
}

impl Par {
    pub fn of(moves: u32) -> Self {
        Self { three_stars: moves, two_stars: moves + moves / 2 + 2 }
    }

    /// What the method takes, and a quarter more for a player whose way round differs from the coach's.
    pub fn of_method(setup: &Setup) -> Self {
        let (mut board, mut moves) = (setup.start().clone(), 0);
        while !setup.rules().target.is_met(&board)
            && let Some(lesson) = lessons(&board).next()
        {
            board.apply(Slide::single(lesson.moves[0]));
            moves += 1;
        }
        Self::of(moves + moves / 4)
    }

    /// The method takes two to three times the shortest solution.
    pub fn of_daily(best: BestLength) -> Self {
        Self { three_stars: best.moves.saturating_mul(2), two_stars: best.moves.saturating_mul(3) }
    }

    pub fn stars(self, moves: u32, is_assisted: bool) -> u8 {
        let earns = |limit| u8::from(moves <= limit && !is_assisted);
        1 + earns(self.two_stars) + earns(self.three_stars)
    }
}
