use crate::game::BestLength;

/// The most moves that earn three stars, and two. Finishing always earns one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    pub three_stars: u32,
    pub two_stars: u32,
}

impl Par {
    /// The method takes two to three times the shortest solution.
    pub fn against(best: BestLength) -> Self {
        Self { three_stars: best.moves.saturating_mul(2), two_stars: best.moves.saturating_mul(3) }
    }

    pub fn stars(self, moves: u32, is_assisted: bool) -> u8 {
        let earns = |limit| u8::from(moves <= limit && !is_assisted);
        1 + earns(self.two_stars) + earns(self.three_stars)
    }
}
