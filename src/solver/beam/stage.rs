//! Scores the boards of one beam, move by move.

use super::{
    goal::{Goal, Role},
    strays::Strays,
};
use crate::{
    puzzle::{Dice, Direction, MAX_SIDE, Size},
    solver::grid::{Grid, home, owner},
};

/// For each cell between the blank and the nearest tile that the line still lacks.
const ERRAND_COST: i32 = 25;
/// On a board no larger, no island is far enough away to be worth the time of counting it.
const ISLANDLESS_AREA: usize = 36;

/// What is known of a board without looking at its tiles.
#[derive(Clone, Copy)]
pub struct Summary {
    /// Lower is better.
    pub score: i32,
    /// The wanted tiles' distances from home, summed.
    pub distance: u16,
    pub blank: u16,
    /// The part of the score that is for islands of wrong cells.
    islands: i32,
    /// A hash of where the wanted tiles and the blank are.
    pub key: u64,
}

#[derive(Clone, Copy)]
struct Tile {
    home: [u8; 2],
    role: Role,
    /// Where a state lists its cell, if it does.
    slot: Option<u16>,
    key: u64,
}

/// A *state* is a board's tiles in reading order. After them comes the cell of each tile of the line
/// that is peeled, or else the board's [`Strays`].
pub struct Stage {
    pub grid: Grid,
    /// A column's length, then a row's.
    sides: [usize; 2],
    /// By number. The blank has a key and nothing else.
    tiles: Vec<Tile>,
    cell_keys: Vec<u64>,
    /// The cells of the line.
    line: Vec<u16>,
    /// By role and distance from home.
    costs: [[i32; 2 * MAX_SIDE]; 3],
    conflict_cost: i32,
    is_whole: bool,
}

impl Stage {
    pub fn new(size: Size, goal: Goal) -> Self {
        let grid = Grid::new(size);
        let mut dice = Dice::seeded(0);
        let mut line = Vec::new();
        let mut tiles =
            vec![Tile { home: [u8::MAX; 2], role: Role::Bystander, slot: None, key: dice.id() }];
        // The last cell has a tile too, when a shortcut's blank ends elsewhere.
        for cell in 0..size.area() {
            let (home, mut slot) = (grid.place(cell), None);
            let role = goal.role(home);
            if role == Role::Wanted && !goal.is_whole() {
                slot = Some((size.area() + line.len()) as u16);
                line.push(cell as u16);
            }
            let key = if role == Role::Wanted { dice.id() } else { 0 };
            tiles.push(Tile { home, role, slot, key });
        }
        let longest = size.width().max(size.height()) as i32;
        Self {
            grid,
            sides: [size.height(), size.width()],
            tiles,
            cell_keys: (0..size.area()).map(|_| dice.id()).collect(),
            line,
            costs: [Role::Wanted, Role::Next, Role::Bystander].map(|role| {
                std::array::from_fn(|distance| goal.cost(role, distance as i32, longest))
            }),
            conflict_cost: goal.conflict_cost(),
            is_whole: goal.is_whole(),
        }
    }

    pub fn state_length(&self) -> usize {
        self.grid.area()
            + if self.is_whole { Strays::words(self.sides[0]) } else { self.line.len() }
    }

    pub fn start(&self, tiles: &[u16]) -> (Vec<u16>, Summary) {
        let mut state = tiles.to_vec();
        state.resize(self.state_length(), 0);
        // Only differences matter in scores and keys, so both can start anywhere.
        let mut summary = Summary { score: 0, distance: 0, blank: 0, islands: 0, key: 1 };
        for (cell, &tile) in tiles.iter().enumerate() {
            if tile == 0 {
                summary.blank = cell as u16;
            } else if self.tile(tile).role == Role::Wanted {
                summary.distance += self.grid.distance(cell, home(tile)) as u16;
            }
            self.put(&mut state, tile, cell);
        }
        if self.is_whole {
            let blank = self.grid.place(summary.blank.into());
            summary.islands = self.strays(&state).island_cost(blank, None);
        }
        (state, summary)
    }

    pub fn slide(&self, state: &mut [u16], from: usize, to: usize) {
        self.put(state, state[from], to);
        self.put(state, 0, from);
    }

    /// The summary once the tile at `from` has slid into the blank.
    #[inline]
    pub fn after(
        &self,
        state: &[u16],
        before: Summary,
        direction: Direction,
        from: usize,
    ) -> Summary {
        let (to, tile) = (usize::from(before.blank), self.tile(state[from]));
        let places = [self.grid.place(from), self.grid.place(to)];
        let distance =
            |place: [u8; 2]| place[0].abs_diff(tile.home[0]) + place[1].abs_diff(tile.home[1]);
        let (old, new) = (distance(places[0]), distance(places[1]));
        let costs = &self.costs[tile.role as usize];
        let key_change = (self.cell_keys[to].wrapping_sub(self.cell_keys[from]))
            .wrapping_mul(tile.key.wrapping_sub(self.tile(0).key));
        let mut after = Summary {
            score: before.score + costs[usize::from(new)] - costs[usize::from(old)],
            blank: from as u16,
            key: before.key.wrapping_add(key_change),
            ..before
        };
        if self.is_whole && (old == 0 || new == 0) {
            self.score_strays(state, &mut after, places, new == 0);
        }
        if tile.role == Role::Wanted {
            after.distance = before.distance + u16::from(new) - u16::from(old);
            let crossed = usize::from(matches!(direction, Direction::Left | Direction::Right));
            if places[0][crossed] == tile.home[crossed] {
                after.score -= self.conflicts(state, tile, places[0], crossed);
            } else if places[1][crossed] == tile.home[crossed] {
                after.score += self.conflicts(state, tile, places[1], crossed);
            }
        }
        after
    }

    /// Draws the blank toward the line's tiles. On a large board it would otherwise wander.
    #[inline]
    pub fn errand(&self, state: &[u16], blank: usize) -> i32 {
        let astray =
            state[self.grid.area()..].iter().zip(&self.line).filter(|(at, home)| at != home);
        let nearest = astray.map(|(&at, _)| self.grid.distance(blank, at.into())).min();
        ERRAND_COST * nearest.unwrap_or_default() as i32
    }

    /// For a tile that comes home, or else leaves it. Counting islands is slow, so it is skipped
    /// where their number cannot have grown from none.
    fn score_strays(
        &self,
        state: &[u16],
        summary: &mut Summary,
        [from, to]: [[u8; 2]; 2],
        comes_home: bool,
    ) {
        let strays = self.strays(state);
        summary.score += if comes_home { -strays.edge_cost(to) } else { strays.edge_cost(from) };
        if self.grid.area() > ISLANDLESS_AREA
            && (summary.islands > 0 || (comes_home && strays.is_bridge(to)))
        {
            let islands = strays.island_cost(from, comes_home.then_some(to));
            summary.score += islands - std::mem::replace(&mut summary.islands, islands);
        }
    }

    fn strays<'a>(&self, state: &'a [u16]) -> Strays<'a> {
        Strays(&state[self.grid.area()..])
    }

    /// The cost of a tile's conflicts at `place`, in its row (`axis` 0) or its column.
    fn conflicts(&self, state: &[u16], tile: &Tile, place: [u8; 2], axis: usize) -> i32 {
        let (along, strides) = (1 - axis, [self.sides[1], 1]);
        let start = usize::from(place[axis]) * strides[axis];
        let mut count = 0;
        for position in 0..self.sides[along] {
            let other = self.tile(state[start + position * strides[along]]);
            let is_rival = other.home[axis] == tile.home[axis];
            let is_before = position < place[along].into();
            let must_pass = if is_before {
                other.home[along] > tile.home[along]
            } else {
                other.home[along] < tile.home[along]
            };
            // `&&` would branch, and unpredictably.
            count += i32::from(other.role == Role::Wanted) & i32::from(is_rival & must_pass);
        }
        self.conflict_cost * count
    }

    fn tile(&self, number: u16) -> &Tile {
        &self.tiles[usize::from(number)]
    }

    fn put(&self, state: &mut [u16], tile: u16, cell: usize) {
        state[cell] = tile;
        if self.is_whole {
            Strays::mark(
                &mut state[self.grid.area()..],
                self.grid.place(cell),
                tile != owner(cell),
            );
        } else if let Some(slot) = self.tile(tile).slot {
            state[usize::from(slot)] = cell as u16;
        }
    }
}
