//! The breadth-first search that fills a pattern table.
//!
//! It moves a *block* of 24 patterns at a time: those that differ only in the order of the group's
//! first four tiles. A slide takes them all to one other block, and at most shuffles them there.

use super::patterns::{MAX_ORDERS, Patterns, Reordering, each_bit, order_count};
use crate::solver::grid::{Grid, home};

const BLOCK: usize = 24;
const BLOCKS: usize = MAX_ORDERS / BLOCK;
const BLOCK_BYTES: usize = BLOCK / 8;

/// One bit for each order of one shape.
pub type Bits = [u8; MAX_ORDERS / 8];
/// The same, with a word for each block.
type Orders = [u32; BLOCKS];
/// Where the bits of a block go, for each value of each of its bytes.
type Shuffle = [[u32; 256]; BLOCK_BYTES];

/// A move takes one tile to a cell of the other colour, as on a chessboard. So each shape occurs only
/// at even depths or only at odd ones, and one array can hold both a depth's patterns and the next's.
pub struct Filling {
    seen: Vec<Orders>,
    reached: Vec<Orders>,
    /// The shapes of the even depths, and of the odd.
    shapes: [Vec<u16>; 2],
    /// By where they take a block's first bit, which settles the rest.
    shuffles: Vec<Shuffle>,
    depth: usize,
    /// How many of this depth's shapes have been expanded.
    cursor: usize,
    has_grown: bool,
}

impl Filling {
    pub fn new(grid: &Grid, patterns: &Patterns, tiles: &[u16]) -> Self {
        let homes = tiles.iter().fold(0, |cells, &tile| cells | 1 << home(tile));
        let seen = vec![[0; _]; patterns.shapes.len()];
        let mut reached = seen.clone();
        reached[patterns.shape(homes, grid.area() - 1)][0] = 1;
        let mut shapes = [Vec::new(), Vec::new()];
        for (number, shape) in (0..).zip(&patterns.shapes) {
            let cells = each_bit((shape.occupied ^ homes).into());
            shapes[cells.map(|cell| grid.distance(cell, 0)).sum::<usize>() % 2].push(number);
        }
        let shuffles = shuffles(&patterns.reorderings, tiles.len());
        Self { seen, reached, shapes, shuffles, depth: 0, cursor: 0, has_grown: false }
    }

    /// Expands about `work` blocks, and returns whether the table is full.
    pub fn advance(
        &mut self,
        bits: &mut [Bits],
        grid: &Grid,
        patterns: &Patterns,
        work: usize,
    ) -> bool {
        let mut done = 0;
        while let Some(&shape) = self.shapes[self.depth % 2].get(self.cursor) {
            if done >= work {
                return false;
            }
            let shape = usize::from(shape);
            done += 1 + self.expand(shape, &mut bits[shape], grid, patterns);
            self.cursor += 1;
        }
        (self.depth, self.cursor) = (self.depth + 1, 0);
        !std::mem::take(&mut self.has_grown)
    }

    /// Notes the distance of one shape's new patterns in its `bits`, and reaches their neighbours.
    /// Returns how many blocks had new ones.
    fn expand(
        &mut self,
        number: usize,
        bits: &mut Bits,
        grid: &Grid,
        patterns: &Patterns,
    ) -> usize {
        let (reached, seen) = (&self.reached[number], &mut self.seen[number]);
        // Not `==`, which wasm does a byte at a time.
        if reached.iter().zip(&*seen).fold(0, |news, (reached, seen)| news | reached ^ seen) == 0 {
            return 0;
        }
        self.has_grown = true;
        let (mut blocks, mut count) = ([(0, 0); BLOCKS], 0);
        for block in 0..BLOCKS {
            blocks[count] = (block, reached[block] & !seen[block]);
            count += usize::from(blocks[count].1 != 0);
        }
        *seen = *reached;
        let blocks = &blocks[..count];
        if self.depth & 2 != 0 {
            for &(block, word) in blocks {
                let bytes = &mut bits[block * BLOCK_BYTES..][..BLOCK_BYTES];
                bytes.iter_mut().zip(word.to_le_bytes()).for_each(|(byte, more)| *byte |= more);
            }
        }
        let shape = patterns.shapes[number];
        for (from, to) in shape.slides(grid) {
            let next = patterns.shape(shape.occupied ^ (1 << from | 1 << to), from);
            let orders = &mut self.reached[next];
            if Patterns::keeps_orders(shape.occupied, from, to) {
                for &(block, word) in blocks {
                    orders[block] |= word;
                }
                continue;
            }
            let reordering = patterns.reordering(shape.occupied, from, to);
            for &(block, word) in blocks {
                let first = usize::from(reordering[block * BLOCK]);
                let parts = self.shuffles[first % BLOCK].iter().zip(word.to_le_bytes());
                orders[first / BLOCK] |=
                    parts.fold(0, |all, (part, byte)| all | part[usize::from(byte)]);
            }
        }
        count
    }
}

fn shuffles(reorderings: &[Reordering], tile_count: usize) -> Vec<Shuffle> {
    let mut shuffles = vec![[[0; _]; _]; BLOCK];
    for block in reorderings.iter().flat_map(|it| it[..order_count(tile_count)].chunks(BLOCK)) {
        let shuffle: &mut Shuffle = &mut shuffles[usize::from(block[0]) % BLOCK];
        for (bit, &order) in block.iter().enumerate() {
            shuffle[bit / 8][1 << (bit % 8)] = 1 << (usize::from(order) % BLOCK);
        }
    }
    for part in shuffles.as_flattened_mut() {
        for byte in 1..part.len() {
            let rest = byte & (byte - 1);
            part[byte] = part[rest] | part[byte ^ rest];
        }
    }
    shuffles
}
