const FIRST_BITS: u32 = 6;
/// A larger table finds few more repeats, and no longer fits in a processor's cache.
const MOST_BITS: u32 = 16;
/// A board keeps its slot against one with this many fewer moves left, as it spares more work. The
/// lead that it needs grows by one with each later pass.
const LEAD: i32 = 2;

#[derive(Clone, Copy, Default)]
struct Slot {
    tiles: u64,
    /// The board has no solution this short, unless the present pass finds one.
    too_few: i32,
    /// The pass that noted it.
    pass: i32,
}

/// Some of the boards that have been searched, and how many moves were too few for each. That is a
/// fact about the board, so it also shortens a later search from another board close by.
pub struct Seen {
    slots: Vec<Slot>,
    bits: u32,
    visits: u64,
    pass: i32,
}

impl Seen {
    pub fn new() -> Self {
        Self::with_bits(FIRST_BITS)
    }

    /// Starts afresh with more room once it is crowded, so that a short search pays for little.
    pub fn make_room(&mut self) {
        if self.visits > self.slots.len() as u64 && self.bits < MOST_BITS {
            *self = Self::with_bits(self.bits + 2);
        }
    }

    /// Notes a board, and returns whether that was news: it was not tried with as many moves left.
    #[inline]
    pub fn visit(&mut self, tiles: u64, moves_left: u8) -> bool {
        self.visits += 1;
        let hash = tiles.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - self.bits);
        let (slot, too_few) = (&mut self.slots[hash as usize], moves_left.into());
        let is_known = slot.tiles == tiles && slot.too_few >= too_few;
        let stays = is_known || slot.too_few > too_few + LEAD + self.pass - slot.pass;
        *slot = if stays { *slot } else { Slot { tiles, too_few, pass: self.pass } };
        !is_known
    }

    /// A pass that finds a solution leaves boards half searched. As that solution is a shortest one,
    /// two moves fewer are still too few for each of them.
    pub fn end_pass(&mut self, is_solved: bool) {
        if is_solved {
            for slot in &mut self.slots {
                slot.too_few -= 2 * i32::from(slot.pass == self.pass);
            }
        }
        self.pass += 1;
    }

    fn with_bits(bits: u32) -> Self {
        Self { slots: vec![Slot::default(); 1 << bits], bits, visits: 0, pass: 0 }
    }
}
