//! Numbers the patterns that a group of tiles can make.
//!
//! A pattern is a *shape* (the cells that the group is on, and the region of the other cells that
//! the blank is in) and an *order* (which tile is which, read along those cells).

use crate::{puzzle::Direction, solver::grid::Grid};

pub const MAX_CELLS: usize = 16;
pub const MAX_TILES: usize = 6;
pub const MAX_ORDERS: usize = 720;

/// One bit for each cell.
pub type Cells = u16;
/// What each order becomes.
pub type Reordering = [u16; MAX_ORDERS];

#[derive(Clone, Copy)]
pub struct Shape {
    pub occupied: Cells,
    /// For each cell, a bit for each neighbour that its tile can slide to.
    slides: u64,
}

impl Shape {
    /// `region` is where the blank can go without moving a tile of the group.
    fn new(grid: &Grid, occupied: Cells, region: Cells) -> Self {
        let mut slides = 0;
        for from in each_bit(occupied.into()) {
            for (way, direction) in Direction::ALL.into_iter().enumerate() {
                let is_open = grid.source(from, direction).is_some_and(|to| region >> to & 1 == 1);
                slides |= u64::from(is_open) << (4 * from + way);
            }
        }
        Self { occupied, slides }
    }

    /// Each slide that the blank can reach, as the tile's cell before and after.
    pub fn slides(self, grid: &Grid) -> impl Iterator<Item = (usize, usize)> {
        each_bit(self.slides)
            .filter_map(|bit| Some((bit / 4, grid.source(bit / 4, Direction::ALL[bit % 4])?)))
    }
}

/// Sixteen cells hold at most eight regions, as no two may touch.
const REGION_BITS: usize = 3;

/// A search waits mostly for memory, so this is packed to stay in a processor's cache.
pub struct Patterns {
    pub shapes: Vec<Shape>,
    /// For each set of occupied cells, in ascending order: its first shape's number in the low 16
    /// bits, and above that the region of each cell.
    rows: Vec<u64>,
    /// A set's row is the first for its high byte, plus the rank of its low byte.
    first_rows: [u16; 256],
    low_ranks: [u8; 256],
    /// For a tile that goes from one place in the reading to another, what each order becomes.
    pub reorderings: Vec<Reordering>,
}

impl Patterns {
    pub fn new(grid: &Grid, tile_count: usize) -> Self {
        let mut patterns = Self {
            shapes: Vec::new(),
            rows: Vec::new(),
            first_rows: [0; _],
            low_ranks: [0; _],
            reorderings: reorderings(tile_count),
        };
        for occupied in 0..1usize << grid.area() {
            let (high, low, row) = (occupied / 256, occupied % 256, patterns.rows.len() as u16);
            if low == 0 {
                patterns.first_rows[high] = row;
            }
            if occupied.count_ones() as usize == tile_count {
                patterns.low_ranks[low] = (row - patterns.first_rows[high]) as u8;
                patterns.add_shapes(grid, occupied as Cells);
            }
        }
        patterns
    }

    pub fn shape(&self, occupied: Cells, blank: usize) -> usize {
        let [low, high] = occupied.to_le_bytes().map(usize::from);
        let row = self.rows[usize::from(self.first_rows[high]) + usize::from(self.low_ranks[low])];
        let region = (row >> (16 + REGION_BITS * blank)) as usize % (1 << REGION_BITS);
        usize::from(row as u16) + region
    }

    /// What each order becomes when a tile slides.
    #[inline]
    pub fn reordering(&self, occupied: Cells, from: usize, to: usize) -> &Reordering {
        let others = occupied & !(1 << from);
        let [before, after] = [from, to].map(|cell| (others & ((1 << cell) - 1)).count_ones());
        &self.reorderings[before as usize * MAX_TILES + after as usize]
    }

    /// Whether a sliding tile passes no other in the reading, and so changes no order.
    pub fn keeps_orders(occupied: Cells, from: usize, to: usize) -> bool {
        let between = (1 << from.max(to)) - (2 << from.min(to));
        u32::from(occupied) & between == 0
    }

    fn add_shapes(&mut self, grid: &Grid, occupied: Cells) {
        let first = self.shapes.len();
        let mut row = first as u64;
        let mut unvisited = !occupied & Cells::MAX >> (MAX_CELLS - grid.area());
        while unvisited != 0 {
            let mut frontier = unvisited & unvisited.wrapping_neg();
            let mut region = 0;
            while let Some(cell) = each_bit(frontier.into()).next() {
                row |= ((self.shapes.len() - first) as u64) << (16 + REGION_BITS * cell);
                region |= 1 << cell;
                frontier = grid.neighbours(cell).fold(frontier, |cells, next| cells | 1 << next);
                frontier &= !(occupied | region);
            }
            unvisited &= !region;
            self.shapes.push(Shape::new(grid, occupied, region));
        }
        self.rows.push(row);
    }
}

/// The positions of the bits that are set, lowest first.
pub fn each_bit(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        (bits != 0).then(|| {
            let position = bits.trailing_zeros();
            bits &= bits - 1;
            position as usize
        })
    })
}

/// A sequence's number among all the orders of its items. Ascending is 0. The larger an item, the more
/// its place weighs, so each run of 24 numbers differs only in the order of the smallest four.
pub fn order_of(items: &[u16]) -> u16 {
    let weight = |(index, item): (usize, &u16)| {
        let smaller = |others: &[u16]| others.iter().filter(|other| *other < item).count();
        smaller(&items[index..]) * order_count(smaller(items))
    };
    items.iter().enumerate().map(weight).sum::<usize>() as u16
}

pub fn order_count(items: usize) -> usize {
    (1..=items).product()
}

fn reorderings(count: usize) -> Vec<Reordering> {
    let mut tables = vec![std::array::from_fn(|order| order as u16); MAX_TILES * MAX_TILES];
    for number in 0..order_count(count) {
        let mut items = Vec::new();
        (0..count).fold(number, |rest, item| {
            items.insert(rest % (item + 1), item as u16);
            rest / (item + 1)
        });
        let order = usize::from(order_of(&items));
        for (before, after) in (0..count * count).map(|pair| (pair / count, pair % count)) {
            let mut moved = items.clone();
            let item = moved.remove(before);
            moved.insert(after, item);
            tables[before * MAX_TILES + after][order] = order_of(&moved);
        }
    }
    tables
}
