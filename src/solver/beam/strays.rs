//! Which cells of a board hold the wrong tile, and how those cells hang together.
//!
//! The blank must pass through every such cell. A beam that only counts distances tidies what is
//! near and leaves islands of wrong cells behind, and no later move toward one looks like a gain. So
//! a board is charged for the edges of its wrong cells, for each island, and for the way there.

use crate::puzzle::MAX_SIDE;

/// For each side of a wrong cell that faces a right one.
const EDGE_COST: i32 = 110;
const ISLAND_COST: i32 = 800;
/// For each right cell that the blank must cross to reach an island. It is more than crossing costs.
const GAP_COST: i32 = 750;

/// A bit for each wrong cell, with an empty row above and below and an empty column to the left.
type Rows = [u32; MAX_SIDE + 2];

/// The part of a beam's state that holds those bits, in two words a row.
#[derive(Clone, Copy)]
pub struct Strays<'a>(pub &'a [u16]);

impl Strays<'_> {
    pub fn words(height: usize) -> usize {
        2 * (height + 2)
    }

    pub fn mark(words: &mut [u16], [row, column]: [u8; 2], is_wrong: bool) {
        let (row, column) = (usize::from(row) + 1, usize::from(column) + 1);
        let word = &mut words[2 * row + column / 16];
        *word = *word & !(1 << (column % 16)) | u16::from(is_wrong) << (column % 16);
    }

    /// What the edges cost more with this cell wrong than with it right.
    #[inline]
    pub fn edge_cost(self, place: [u8; 2]) -> i32 {
        let wrong_sides = (self.ring(place) & 0b0101_0101).count_ones() as i32;
        EDGE_COST * (4 - 2 * wrong_sides)
    }

    /// Whether the wrong cells beside this one are joined, close by, only through it.
    #[inline]
    pub fn is_bridge(self, place: [u8; 2]) -> bool {
        let ring = self.ring(place);
        let joins_next_side = ring.rotate_right(1) & ring.rotate_right(2);
        (ring & !joins_next_side & 0b0101_0101).count_ones() > 1
    }

    /// The cost of the islands, once the blank is at `blank` and the cell `mended` is right.
    pub fn island_cost(self, blank: [u8; 2], mended: Option<[u8; 2]>) -> i32 {
        let height = self.0.len() / 2 - 2;
        let bit = |[row, column]: [u8; 2]| (usize::from(row) + 1, 2 << column);
        let (mut wrong, mut reached): (Rows, Rows) = ([0; _], [0; _]);
        for (row, bits) in wrong.iter_mut().enumerate().take(height + 1) {
            *bits = self.row(row);
        }
        if let Some((row, cell)) = mended.map(bit) {
            wrong[row] &= !cell;
        }
        let (row, cell) = bit(blank);
        (wrong[row], reached[row]) = (wrong[row] | cell, cell);

        let mut cost = 0;
        while !flood(&mut reached, &wrong, height) {
            cost += ISLAND_COST + GAP_COST * cross_gap(&mut reached, &wrong, height);
        }
        cost
    }

    fn row(self, row: usize) -> u32 {
        u32::from(self.0[2 * row]) | u32::from(self.0[2 * row + 1]) << 16
    }

    /// The eight cells around one, clockwise from the one above. The sides are the even bits.
    fn ring(self, [row, column]: [u8; 2]) -> u8 {
        let [above, beside, below] =
            [0, 1, 2].map(|down| self.row(usize::from(row) + down) >> column);
        let right = (above >> 1 & 3) | (beside & 4) | (below & 4) << 1;
        let left = (below & 2) << 3 | (below & 1) << 5 | (beside & 1) << 6 | (above & 1) << 7;
        (right | left) as u8
    }
}

/// Spreads `reached` through the wrong cells that it touches, and returns whether that is all of them.
fn flood(reached: &mut Rows, wrong: &Rows, height: usize) -> bool {
    let spread = |reached: &mut Rows, row: usize| {
        let mut cells = (reached[row - 1] | reached[row] | reached[row + 1]) & wrong[row];
        // Adding carries a bit up through a run of ones. The way down takes a loop.
        cells |= (cells + wrong[row]) ^ wrong[row];
        cells &= wrong[row];
        while cells >> 1 & wrong[row] & !cells != 0 {
            cells |= cells >> 1 & wrong[row];
        }
        std::mem::replace(&mut reached[row], cells) ^ cells
    };
    loop {
        let (mut news, mut missed) = (0, 0);
        for row in 1..=height {
            spread(reached, row);
        }
        for row in (1..=height).rev() {
            news |= spread(reached, row);
            missed |= wrong[row] ^ reached[row];
        }
        if missed == 0 || news == 0 {
            return missed == 0;
        }
    }
}

/// Adds the nearest wrong cells to `reached`, and returns how many right ones lie between.
fn cross_gap(reached: &mut Rows, wrong: &Rows, height: usize) -> i32 {
    let (mut halo, mut gap) = (*reached, 0);
    loop {
        let (inner, mut found) = (halo, 0);
        for row in 1..=height {
            halo[row] |= inner[row] << 1 | inner[row] >> 1 | inner[row - 1] | inner[row + 1];
            found |= halo[row] & wrong[row] & !reached[row];
            reached[row] = halo[row] & wrong[row];
        }
        if found != 0 {
            return gap;
        }
        gap += 1;
    }
}
