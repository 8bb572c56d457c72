use rand::Rng;
use rand_pcg::Pcg32;

/// Uniform choices that are the same in every release for the same seed.
///
/// Only the raw PCG stream is used, because rand's own ranges and shuffles change between versions.
pub struct Dice(Pcg32);

impl Dice {
    /// From a seed that people can write down.
    pub fn seeded(seed: u32) -> Self {
        Self::from_entropy(seed.into())
    }

    /// From enough bits that games on different devices do not repeat.
    pub fn from_entropy(entropy: u128) -> Self {
        Self(Pcg32::new(entropy as u64, (entropy >> 64) as u64))
    }

    /// A number below `bound`, which is at least 1.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        // Draws in the last, partial multiple of `bound` would favour small numbers.
        let fair = u32::MAX - u32::MAX % bound;
        loop {
            let draw = self.0.next_u32();
            if draw < fair {
                return (draw % bound) as usize;
            }
        }
    }

    /// A name for a record, which no other tab or device will also choose.
    pub fn id(&mut self) -> u64 {
        self.0.next_u64()
    }
}
