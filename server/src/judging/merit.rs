/// A game has at most a million moves, which fit in this many bits.
const MOVE_BITS: u32 = 20;
/// So many leading bits of a merit tell its band, which makes one about a 256th of its size wide.
const BAND_BITS: u32 = 9;

/// One number that orders results, the best lowest: their score, and then their moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit(pub i64);

impl Merit {
    pub fn new(score: u32, moves: u32) -> Self {
        Self(i64::from(score) << MOVE_BITS | i64::from(moves))
    }

    /// The time in milliseconds, or in fewest moves the moves over the shortest solution found.
    pub fn score(self) -> u32 {
        (self.0 >> MOVE_BITS) as u32
    }

    pub fn moves(self) -> u32 {
        (self.0 % (1 << MOVE_BITS)) as u32
    }

    /// The least merit of its band.
    pub fn band(self) -> i64 {
        let spare_bits = (i64::BITS - self.0.leading_zeros()).saturating_sub(BAND_BITS);
        self.0 >> spare_bits << spare_bits
    }
}
