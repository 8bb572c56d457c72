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

/// A move takes one tile to a cell of the other colour, as on a chessboard. So each shape occurs only
/// at even depths or only at odd ones, and one array can hold both a depth's patterns and the next's.
struct Filling {
    seen: Vec<Orders>,
    reached: Vec<Orders>,
    /// The shapes of the even depths, and of the odd.
    shapes: [Vec<u16>; 2],
    depth: usize,
    /// How many of this depth's shapes have been expanded.
    cursor: usize,
    has_grown: bool,
    /// The orders of the shape in hand. It is kept only to spare allocation.
    listed: Vec<u16>,
}

impl Table {
    /// `tiles` are in ascending order. Tables of as many tiles share their numbering, to spare the cache.
    pub fn new(grid: &Grid, tiles: Vec<u16>, others: &[Self]) -> Self {
        let patterns = match others.iter().find(|other| other.tiles.len() == tiles.len()) {
            Some(other) => Rc::clone(&other.patterns),
            None => Rc::new(Patterns::new(grid, tiles.len())),
        };
        let filling = Filling::new(grid, &patterns, homes(&tiles));
        Self {
            tiles,
            bits: vec![NO_ORDERS; patterns.shapes.len()],
            patterns,
            filling: Some(filling),
        }
    }

    pub fn is_full(&self) -> bool {
        self.filling.is_none()
    }

    /// Does about `work` patterns' worth of the search.
    pub fn fill(&mut self, grid: &Grid, work: usize) {
        let Some(filling) = &mut self.filling else { return };
        let mut done = 0;
        while let Some(&shape) = filling.shapes[filling.depth % 2].get(filling.cursor) {
            if done >= work {
                return;
            }
            let shape = usize::from(shape);
            done += 1 + filling.expand(shape, &mut self.bits[shape], grid, &self.patterns);
            filling.cursor += 1;
        }
        (filling.depth, filling.cursor) = (filling.depth + 1, 0);
        if !std::mem::take(&mut filling.has_grown) {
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
    fn new(grid: &Grid, patterns: &Patterns, homes: Cells) -> Self {
        let seen = vec![NO_ORDERS; patterns.shapes.len()];
        let mut reached = seen.clone();
        reached[patterns.shape(homes, grid.area() - 1)][0] = 1;
        let mut shapes = [Vec::new(), Vec::new()];
        for (number, shape) in (0..).zip(&patterns.shapes) {
            let cells = each_bit((shape.occupied ^ homes).into());
            shapes[cells.map(|cell| grid.distance(cell, 0)).sum::<usize>() % 2].push(number);
        }
        Self { seen, reached, shapes, depth: 0, cursor: 0, has_grown: false, listed: Vec::new() }
    }

    /// Notes the distance of one shape's new patterns in its `bits`, and reaches their neighbours.
    /// Returns how many were new.
    fn expand(
        &mut self,
        number: usize,
        bits: &mut Orders,
        grid: &Grid,
        patterns: &Patterns,
    ) -> usize {
        let (reached, seen) = (&self.reached[number], &mut self.seen[number]);
        let orders: Orders = std::array::from_fn(|word| reached[word] & !seen[word]);
        if orders.iter().fold(0, |any, word| any | word) == 0 {
            return 0;
        }
        add(seen, &orders);
        self.has_grown = true;
        if self.depth & 2 != 0 {
            add(bits, &orders);
        }
        self.listed.clear();
        for (index, &word) in (0..).zip(&orders) {
            self.listed.extend(each_bit(word).map(|bit| index * 64 + bit as u16));
        }
        let shape = patterns.shapes[number];
        for (from, to) in slides(grid, shape) {
            let next = patterns.shape(shape.occupied ^ (1 << from | 1 << to), from);
            if Patterns::keeps_orders(shape.occupied, from, to) {
                add(&mut self.reached[next], &orders);
            } else {
                let reordering = patterns.reordering(shape.occupied, from, to);
                add_reordered(&mut self.reached[next], &self.listed, reordering);
            }
        }
        self.listed.len()
    }
}

fn add(orders: &mut Orders, more: &Orders) {
    orders.iter_mut().zip(more).for_each(|(word, more)| *word |= more);
}

/// Neighbours in the list mostly land in one word, where each must wait for the last. So this takes
/// them from four places in turn.
fn add_reordered(orders: &mut Orders, listed: &[u16], reordering: &[u16; MAX_ORDERS]) {
    let mut add = |order: u16| {
        let order = reordering[usize::from(order)];
        orders[usize::from(order / 64)] |= 1 << (order % 64);
    };
    let quarter = listed.len() / 4;
    for index in 0..quarter {
        for part in 0..4 {
            add(listed[part * quarter + index]);
        }
    }
    listed[4 * quarter..].iter().copied().for_each(add);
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
