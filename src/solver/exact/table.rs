//! How many of its own moves a group of tiles needs to get home, from each pattern.
//!
//! A move changes that by exactly one. So the table keeps only its second-lowest bit, which tells
//! up from down. Six tiles on 4×4 then fit in a processor's cache.

use std::rc::Rc;

use super::{
    filling::{Bits, Filling},
    patterns::{Cells, MAX_ORDERS, Patterns, order_of},
};
use crate::solver::grid::{Grid, home};

/// Where a group's tiles are, and how far that is from home.
#[derive(Clone, Copy, Default)]
pub struct Spot {
    occupied: Cells,
    order: u16,
    pub distance: u8,
}

impl Spot {
    /// A slide is first taken to lead away from home. This lowers that guess if the table's bit says so.
    #[inline]
    pub fn corrected(self, bit: u8) -> Self {
        Self { distance: self.distance - 2 * (bit ^ (self.distance >> 1 & 1)), ..self }
    }
}

/// The place of a pattern's bit.
#[derive(Clone, Copy, Default)]
pub struct Entry(u32);

pub struct Table {
    tiles: Vec<u16>,
    patterns: Rc<Patterns>,
    bits: Vec<Bits>,
    /// The breadth-first search that fills it, until that is done.
    filling: Option<Filling>,
}

impl Table {
    /// `tiles` are in ascending order. Tables of as many tiles share their numbering, to spare the cache.
    pub fn new(grid: &Grid, tiles: Vec<u16>, others: &[Self]) -> Self {
        let patterns = match others.iter().find(|other| other.tiles.len() == tiles.len()) {
            Some(other) => Rc::clone(&other.patterns),
            None => Rc::new(Patterns::new(grid, tiles.len())),
        };
        let filling = Filling::new(grid, &patterns, &tiles);
        Self { tiles, bits: vec![[0; _]; patterns.shapes.len()], patterns, filling: Some(filling) }
    }

    pub fn is_full(&self) -> bool {
        self.filling.is_none()
    }

    /// Does about `work` blocks' worth of the search.
    pub fn fill(&mut self, grid: &Grid, work: usize) {
        self.filling.take_if(|filling| filling.advance(&mut self.bits, grid, &self.patterns, work));
    }

    /// The group on a board. Its distance is found by walking downhill to the goal.
    pub fn locate(&self, grid: &Grid, board: &[u16]) -> Spot {
        let (mut spot, mut tiles, mut blank) = (Spot::default(), Vec::new(), 0);
        let mut parity = 0;
        for (cell, &tile) in board.iter().enumerate() {
            if tile == 0 {
                blank = cell;
            } else if self.tiles.contains(&tile) {
                spot.occupied |= 1 << cell;
                tiles.push(tile);
                parity ^= grid.distance(cell, home(tile)) as u8 & 1;
            }
        }
        spot.order = order_of(&tiles);
        // Right in its two lowest bits, which is all that `slide` needs, and too high to run out.
        let height = 128 + 2 * self.bit(self.entry(spot, blank)) + parity;
        let downhill = std::iter::successors(
            Some((Spot { distance: height, ..spot }, blank)),
            |&(spot, blank)| {
                let shape = self.patterns.shapes[self.patterns.shape(spot.occupied, blank)];
                let mut next =
                    shape.slides(grid).map(|(from, to)| (self.slide(spot, from, to), from));
                next.find(|(next, _)| next.distance < spot.distance)
            },
        );
        Spot { distance: downhill.count() as u8 - 1, ..spot }
    }

    /// After one of the group's tiles has slid, leaving the blank at `from`.
    fn slide(&self, spot: Spot, from: usize, to: usize) -> Spot {
        let (next, entry) = self.guess(spot, from, to);
        next.corrected(self.bit(entry))
    }

    /// The spot after a slide, taken to be one further from home, and the entry that says if it is.
    #[inline]
    pub fn guess(&self, spot: Spot, from: usize, to: usize) -> (Spot, Entry) {
        let next = Spot {
            occupied: spot.occupied ^ (1 << from | 1 << to),
            order: self.patterns.reordering(spot.occupied, from, to)[usize::from(spot.order)],
            distance: spot.distance + 1,
        };
        (next, self.entry(next, from))
    }

    #[inline]
    pub fn bit(&self, Entry(entry): Entry) -> u8 {
        self.bits.as_flattened()[entry as usize / 8] >> (entry % 8) & 1
    }

    fn entry(&self, spot: Spot, blank: usize) -> Entry {
        let start = self.patterns.shape(spot.occupied, blank) * MAX_ORDERS;
        Entry(start as u32 + u32::from(spot.order))
    }
}
