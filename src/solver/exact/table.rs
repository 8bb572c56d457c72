//! How many of its own moves a group of tiles needs to get home, from each pattern.
//!
//! A move changes that by exactly one. So the table keeps only its second-lowest bit, which tells
//! up from down. Six tiles on 4×4 then fit in a processor's cache.

use std::rc::Rc;

use super::patterns::{Cells, MAX_ORDERS, Patterns, Shape, each_bit, order_of};
use crate::solver::grid::{Grid, home};

/// One bit for each order of one shape.
type Orders = [u64; MAX_ORDERS.div_ceil(64)];
const NO_ORDERS: Orders = [0; _];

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
    bits: Vec<Orders>,
    /// The breadth-first search that fills it, until that is done.
    filling: Option<Filling>,
}

struct Filling {
    seen: Vec<Orders>,
    frontier: Vec<Orders>,
    next: Vec<Orders>,
    depth: u8,
    /// The frontier's first shape that is still to expand.
    cursor: usize,
}

impl Table {
    /// `tiles` are in ascending order. Tables of as many tiles share their numbering, to spare the cache.
    pub fn new(grid: &Grid, tiles: Vec<u16>, others: &[Self]) -> Self {
        let patterns = match others.iter().find(|other| other.tiles.len() == tiles.len()) {
            Some(other) => Rc::clone(&other.patterns),
            None => Rc::new(Patterns::new(grid, tiles.len())),
        };
        let empty = vec![NO_ORDERS; patterns.shapes.len()];
        let mut goal = empty.clone();
        goal[patterns.shape(homes(&tiles), grid.area() - 1)][0] = 1;
        let filling = Filling {
            seen: goal.clone(),
            frontier: goal,
            next: empty.clone(),
            depth: 0,
            cursor: 0,
        };
        Self { tiles, patterns, bits: empty, filling: Some(filling) }
    }

    pub fn is_full(&self) -> bool {
        self.filling.is_none()
    }

    /// Does about `work` patterns' worth of the search.
    pub fn fill(&mut self, grid: &Grid, work: usize) {
        let Some(filling) = &mut self.filling else { return };
        let mut done = 0;
        while filling.cursor < self.bits.len() {
            if done >= work {
                return;
            }
            done += 1 + filling.expand(grid, &self.patterns);
            filling.cursor += 1;
        }
        if !filling.deepen(&mut self.bits) {
            self.filling = None;
        }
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
                    slides(grid, shape).map(|(from, to)| (self.slide(spot, from, to), from));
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
        (self.bits.as_flattened()[entry as usize / 64] >> (entry % 64) & 1) as u8
    }

    fn entry(&self, spot: Spot, blank: usize) -> Entry {
        let start = self.patterns.shape(spot.occupied, blank) * NO_ORDERS.len() * 64;
        Entry(start as u32 + u32::from(spot.order))
    }
}

impl Filling {
    /// Adds the neighbours of the frontier's patterns of one shape, and returns how many it had.
    fn expand(&mut self, grid: &Grid, patterns: &Patterns) -> usize {
        let orders = &self.frontier[self.cursor];
        let count = orders.iter().map(|word| word.count_ones() as usize).sum();
        if count == 0 {
            return 0;
        }
        let mut listed = Vec::with_capacity(count);
        for (index, &word) in orders.iter().enumerate() {
            listed.extend(each_bit(word).map(|bit| index * 64 + bit));
        }
        let shape = patterns.shapes[self.cursor];
        for (from, to) in slides(grid, shape) {
            let next = &mut self.next[patterns.shape(shape.occupied ^ (1 << from | 1 << to), from)];
            if Patterns::keeps_orders(shape.occupied, from, to) {
                next.iter_mut().zip(orders).for_each(|(next, word)| *next |= word);
            } else {
                let reordering = patterns.reordering(shape.occupied, from, to);
                for order in listed.iter().map(|&order| reordering[order]) {
                    next[usize::from(order / 64)] |= 1 << (order % 64);
                }
            }
        }
        count
    }

    /// Makes the new patterns the frontier, notes their distance, and returns whether there were any.
    fn deepen(&mut self, bits: &mut [Orders]) -> bool {
        self.depth += 1;
        self.cursor = 0;
        let mask = if self.depth & 2 == 0 { 0 } else { u64::MAX };
        let mut any = 0;
        let next = self.next.as_flattened().iter().zip(self.frontier.as_flattened_mut());
        let known = self.seen.as_flattened_mut().iter_mut().zip(bits.as_flattened_mut());
        for ((next, frontier), (seen, bits)) in next.zip(known) {
            *frontier = next & !*seen;
            *seen |= next;
            *bits |= *frontier & mask;
            any |= *frontier;
        }
        any != 0
    }
}

fn homes(tiles: &[u16]) -> Cells {
    tiles.iter().fold(0, |cells, &tile| cells | 1 << home(tile))
}

/// Each slide that the blank can reach, as the tile's cell before and after.
fn slides(grid: &Grid, shape: Shape) -> impl Iterator<Item = (usize, usize)> {
    each_bit(shape.occupied.into())
        .flat_map(|from| grid.neighbours(from).map(move |to| (from, to)))
        .filter(move |(_, to)| shape.region >> to & 1 == 1)
}
