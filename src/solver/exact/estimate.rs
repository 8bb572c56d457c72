//! A lower bound on a board's distance from the goal, kept up move by move.
//!
//! The tiles are split into groups. A move belongs to one group, so their distances add up. A square
//! board is as far from the goal as its mirror image in the diagonal, which gives a second bound.

use super::{
    patterns::{MAX_CELLS, MAX_TILES},
    table::{Entry, Spot, Table},
};
use crate::{
    puzzle::{Board, Cell, Size},
    solver::grid::{Grid, home, owner},
};

const MAX_GROUPS: usize = 3;
/// Other groupings of 4×4 take two to three times as many nodes.
const FIFTEEN_GROUPS: [&[u16]; MAX_GROUPS] =
    [&[1, 5, 6, 9, 10, 13], &[7, 8, 11, 12, 14, 15], &[2, 3, 4]];

/// One way to look at the board: as it is, or mirrored.
struct View {
    /// Where each cell appears.
    cells: [u8; MAX_CELLS],
    /// The group that each tile appears in.
    groups: [u8; MAX_CELLS],
}

/// The groups as one view sees them.
#[derive(Clone, Copy, Default)]
struct Sighting {
    spots: [Spot; MAX_GROUPS],
    total: u8,
}

#[derive(Clone, Copy, Default)]
pub struct Estimate([Sighting; 2]);

/// A slide moves one group.
#[derive(Clone, Copy, Default)]
pub struct Change {
    entry: Entry,
    spot: Spot,
    group: u8,
    /// The other groups' distances.
    others: u8,
}

impl Change {
    /// The view's new bound.
    pub fn total(&self) -> u8 {
        self.others + self.spot.distance
    }
}

impl Estimate {
    #[inline]
    pub fn apply(&mut self, changes: &[Change; 2]) {
        for (sighting, change) in self.0.iter_mut().zip(changes) {
            sighting.spots[usize::from(change.group)] = change.spot;
            sighting.total = change.total();
        }
    }

    pub fn moves(&self) -> u8 {
        self.0[0].total.max(self.0[1].total)
    }
}

/// The tables for one size.
pub struct Estimator {
    pub size: Size,
    pub grid: Grid,
    /// For each cell of the blank, the cells whose tiles can slide there, filled up with 255.
    /// Unlike `Grid::neighbours`, it can be walked with no branch.
    pub sources: [[u8; 4]; MAX_CELLS],
    groups: Vec<Vec<u16>>,
    tables: Vec<Table>,
    views: Vec<View>,
}

impl Estimator {
    pub fn new(size: Size) -> Self {
        let groups = groups(size);
        let view = |appearance: &dyn Fn(usize) -> usize| {
            let mut view = View { cells: [0; _], groups: [0; _] };
            for cell in 0..size.area() {
                view.cells[cell] = appearance(cell) as u8;
                let tile = owner(appearance(cell));
                if let Some(group) = groups.iter().position(|group| group.contains(&tile)) {
                    view.groups[usize::from(owner(cell))] = group as u8;
                }
            }
            view
        };
        let mut views = vec![view(&|cell| cell)];
        if size.width() == size.height() {
            views.push(view(&|cell| cell % size.width() * size.width() + cell / size.width()));
        }
        let (grid, mut sources) = (Grid::new(size), [[u8::MAX; _]; _]);
        for (cell, sources) in sources.iter_mut().enumerate().take(size.area()) {
            for (source, from) in sources.iter_mut().zip(grid.neighbours(cell)) {
                *source = from as u8;
            }
        }
        Self { size, grid, sources, groups, tables: Vec::new(), views }
    }

    /// Builds a little more, and returns whether all was built already.
    pub fn build(&mut self, work: usize) -> bool {
        if let Some(table) = self.tables.last_mut().filter(|table| !table.is_full()) {
            table.fill(&self.grid, work);
        } else if let Some(tiles) = self.groups.get(self.tables.len()) {
            self.tables.push(Table::new(&self.grid, tiles.clone(), &self.tables));
        } else {
            return true;
        }
        false
    }

    pub fn estimate(&self, board: &Board) -> Estimate {
        let mut estimate = Estimate::default();
        for (view, sighting) in self.views.iter().zip(&mut estimate.0) {
            let mut seen = vec![0; self.size.area()];
            for (cell, &tile) in board.tiles().iter().enumerate().filter(|(_, tile)| **tile != 0) {
                seen[usize::from(view.cells[cell])] = owner(view.cells[home(tile)].into());
            }
            for (table, spot) in self.tables.iter().zip(&mut sighting.spots) {
                *spot = table.locate(&self.grid, &seen);
                sighting.total += spot.distance;
            }
        }
        estimate
    }

    pub fn view_count(&self) -> usize {
        self.views.len()
    }

    /// What a slide does to one view's part of an estimate, until [`Self::correct`] has looked it up.
    #[inline]
    pub fn guess(&self, view: usize, estimate: &Estimate, tile: u8, from: u8, to: u8) -> Change {
        let (view, sighting) = (&self.views[view], &estimate.0[view]);
        let group = view.groups[usize::from(tile) % MAX_CELLS];
        let [from, to] = [from, to].map(|cell| view.cells[usize::from(cell) % MAX_CELLS].into());
        let before = sighting.spots[usize::from(group)];
        let (spot, entry) = self.tables[usize::from(group)].guess(before, from, to);
        Change { entry, spot, group, others: sighting.total - before.distance }
    }

    #[inline]
    pub fn correct(&self, change: &mut Change) {
        change.spot =
            change.spot.corrected(self.tables[usize::from(change.group)].bit(change.entry));
    }
}

/// Tiles with homes near each other get in each other's way, so they belong in one group.
fn groups(size: Size) -> Vec<Vec<u16>> {
    if size == Size::default() {
        return FIFTEEN_GROUPS.map(<[u16]>::to_vec).into();
    }
    let place_along = |tile: &u16| {
        let Cell { column, row } = size.cell(home(*tile));
        let is_wide = size.width() > size.height();
        if is_wide { column as usize * size.height() + row as usize } else { home(*tile) }
    };
    let tiles = 1..size.area() as u16;
    let group =
        |number| tiles.clone().filter(|tile| place_along(tile) / MAX_TILES == number).collect();
    (0..tiles.len().div_ceil(MAX_TILES)).map(group).collect()
}
