//! What one beam aims at, and how it scores a board on the way. The weights were tuned on random
//! boards from 5×5 to 20×20.

use crate::{
    puzzle::{Board, Dice, Direction, MAX_SIDE},
    solver::grid::{Grid, home},
};

/// For each cell between the blank and the nearest tile that the line still lacks.
const ERRAND_COST: i32 = 25;

/// A board's top row, or its left column. The value indexes a place's row and column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Row = 0,
    Column = 1,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Whole,
    /// Bring one line home. With `tidies`, prefer ways that also help the other tiles.
    Peel {
        line: Line,
        tidies: bool,
    },
}

/// What is known of a board without looking at its tiles.
#[derive(Clone, Copy)]
pub struct Summary {
    /// Lower is better.
    pub score: i32,
    /// The wanted tiles' distances from home, summed.
    pub distance: u16,
    pub blank: u16,
    /// A hash of where the wanted tiles and the blank are.
    pub key: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Wanted,
    /// In a line that is peeled soon.
    Next,
    Bystander,
}

#[derive(Clone, Copy)]
struct Tile {
    home: [u8; 2],
    role: Role,
    /// Where a state lists its cell, if it does.
    slot: Option<u16>,
    key: u64,
}

/// A *state* is a board's tiles in reading order, and then the cell of each tile of the line.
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
    /// For two wanted tiles that are in their own row or column, and must pass each other.
    conflict_cost: i32,
}

impl Stage {
    pub fn new(board: &Board, goal: Goal) -> Self {
        let (size, grid) = (board.size(), Grid::new(board.size()));
        let mut dice = Dice::seeded(0);
        let mut line = Vec::new();
        let mut tiles =
            vec![Tile { home: [u8::MAX; 2], role: Role::Bystander, slot: None, key: dice.id() }];
        for cell in 0..size.area() - 1 {
            let (home, mut slot) = (grid.place(cell), None);
            let role = goal.role(home);
            if role == Role::Wanted && goal != Goal::Whole {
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
            conflict_cost: if goal == Goal::Whole { 800 } else { 300 },
        }
    }

    pub fn state_length(&self) -> usize {
        self.grid.area() + self.line.len()
    }

    pub fn start(&self, board: &Board) -> (Vec<u16>, Summary) {
        let mut state = board.tiles().to_vec();
        state.resize(self.state_length(), 0);
        // Only differences matter in scores and keys, so both can start anywhere.
        let blank = board.blank_index() as u16;
        let mut summary = Summary { score: 0, distance: 0, blank, key: 1 };
        for (cell, &tile) in board.tiles().iter().enumerate() {
            if self.tile(tile).role == Role::Wanted {
                summary.distance += self.grid.distance(cell, home(tile)) as u16;
            }
            self.put(&mut state, tile, cell);
        }
        (state, summary)
    }

    pub fn slide(&self, state: &mut [u16], from: usize, to: usize) {
        let tile = std::mem::take(&mut state[from]);
        self.put(state, tile, to);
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
            distance: before.distance,
            blank: from as u16,
            key: before.key.wrapping_add(key_change),
        };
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
        if let Some(slot) = self.tile(tile).slot {
            state[usize::from(slot)] = cell as u16;
        }
    }
}

impl Goal {
    fn role(self, home: [u8; 2]) -> Role {
        let Self::Peel { line, .. } = self else { return Role::Wanted };
        match (home[line as usize], home[1 - line as usize]) {
            (0, _) => Role::Wanted,
            (1, _) | (_, 0) => Role::Next,
            _ => Role::Bystander,
        }
    }

    /// Squares make far tiles come first, so that none is left for a long trip of its own.
    fn cost(self, role: Role, distance: i32, longest_side: i32) -> i32 {
        let square = distance * distance;
        match (self, role) {
            (Self::Whole, _) => 100 * square,
            (_, Role::Wanted) => 100 * distance + 2 * square,
            (Self::Peel { tidies: false, .. }, _) => 0,
            (_, Role::Next) => 35 * distance + 60 * square / longest_side,
            (_, Role::Bystander) => 60 * square / longest_side,
        }
    }
}
