//! A binary arithmetic coder, with which a bit that is easy to guess takes up less than a bit.
//!
//! `RangeWriter` and reader both keep a range of 32-bit numbers. Each bit cuts the range in two, in
//! proportion to its odds, and keeps its own part. Once both ends of the range share their top
//! byte, that byte is settled and leaves. The reader tells which part was kept from the number that
//! the bytes spell. Links depend on every detail here, so none may change.

const PRECISION: u32 = 12;
/// After this many bits, odds give recent ones more weight than older ones.
const MEMORY: u32 = 60;

/// How often the bit has been 1 in some situation.
#[derive(Clone, Copy, Default)]
pub struct Odds {
    ones: u32,
    total: u32,
}

impl Odds {
    fn learn(&mut self, bit: bool) {
        if self.total == MEMORY {
            (self.ones, self.total) = (self.ones / 2, self.total / 2);
        }
        (self.ones, self.total) = (self.ones + u32::from(bit), self.total + 1);
    }
}

/// One model serves both ways through this, so that they cannot disagree.
pub trait Coder {
    /// A writer writes `bit` and returns it. A reader ignores it, and returns what was written.
    fn code(&mut self, bit: bool, odds: &mut Odds) -> bool;
}

struct Range {
    low: u32,
    high: u32,
}

impl Range {
    const WHOLE: Self = Self { low: 0, high: u32::MAX };

    /// The highest number that means 1.
    fn cut(&self, odds: Odds) -> u32 {
        let chance = ((2 * odds.ones + 1) << PRECISION) / (2 * odds.total + 2);
        self.low + ((self.high - self.low) >> PRECISION) * chance
    }

    fn narrow(&mut self, bit: bool, odds: &mut Odds) {
        let cut = self.cut(*odds);
        (self.low, self.high) = if bit { (self.low, cut) } else { (cut + 1, self.high) };
        odds.learn(bit);
    }

    fn take_settled(&mut self) -> Option<u8> {
        let top = self.low >> 24;
        (top == self.high >> 24).then(|| {
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
            top as u8
        })
    }
}

pub struct RangeWriter {
    range: Range,
    bytes: Vec<u8>,
}

impl RangeWriter {
    pub fn after(bytes: Vec<u8>) -> Self {
        Self { range: Range::WHOLE, bytes }
    }

    /// Followed by zeros, the last byte makes a number inside the range.
    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.push((self.range.high >> 24) as u8);
        self.bytes
    }
}

impl Coder for RangeWriter {
    fn code(&mut self, bit: bool, odds: &mut Odds) -> bool {
        self.range.narrow(bit, odds);
        self.bytes.extend(std::iter::from_fn(|| self.range.take_settled()));
        bit
    }
}

pub struct RangeReader<'a> {
    range: Range,
    number: u32,
    rest: std::slice::Iter<'a, u8>,
}

impl<'a> RangeReader<'a> {
    pub fn of(bytes: &'a [u8]) -> Self {
        let mut reader = Self { range: Range::WHOLE, number: 0, rest: bytes.iter() };
        for _ in 0..4 {
            reader.take_byte();
        }
        reader
    }

    fn take_byte(&mut self) {
        self.number = self.number << 8 | self.rest.next().map_or(0, |&byte| u32::from(byte));
    }
}

impl Coder for RangeReader<'_> {
    fn code(&mut self, _: bool, odds: &mut Odds) -> bool {
        let bit = self.number <= self.range.cut(*odds);
        self.range.narrow(bit, odds);
        while self.range.take_settled().is_some() {
            self.take_byte();
        }
        bit
    }
}
