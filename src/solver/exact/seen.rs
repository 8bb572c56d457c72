const FIRST_BITS: u32 = 6;
/// A larger table finds few more repeats, and no longer fits in a processor's cache.
const MOST_BITS: u32 = 14;

/// Some of the boards that a search has reached, and in how few moves. A new one pushes out an old.
pub struct Seen {
    slots: Vec<(u64, u8)>,
    bits: u32,
    visits: usize,
}

impl Seen {
    pub fn new() -> Self {
        Self::with_bits(FIRST_BITS)
    }

    /// Starts afresh with more room once it is crowded, so that a short search pays for little.
    pub fn make_room(&mut self) {
        if self.visits > self.slots.len() && self.bits < MOST_BITS {
            *self = Self::with_bits(self.bits + 2);
        }
    }

    /// Notes a board, and returns whether that was news: it was not known in as few moves.
    #[inline]
    pub fn visit(&mut self, tiles: u64, moves: u8) -> bool {
        self.visits += 1;
        let hash = tiles.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - self.bits);
        let slot = &mut self.slots[hash as usize];
        let is_known = slot.0 == tiles && slot.1 <= moves;
        *slot = (tiles, if is_known { slot.1 } else { moves });
        !is_known
    }

    fn with_bits(bits: u32) -> Self {
        Self { slots: vec![(0, 0); 1 << bits], bits, visits: 0 }
    }
}
