//! Two tiles that can only go in together: a row's last two, or a column of the last two rows.

use super::{Aim, cursor::MethodCursor};
use crate::solver::grid::owner;

/// The pair's homes, and the way to the open part of the board. For a row that looks like this; for
/// a column it is mirrored in the diagonal.
///
/// ```text
/// first  second
/// mouth  wait
/// ·      ·
/// ```
#[derive(Clone, Copy)]
pub struct Pair {
    pub first: usize,
    pub second: usize,
    /// What to add to a cell to go one further from the homes.
    pub outward: usize,
}

impl Pair {
    pub fn tiles(self) -> [u16; 2] {
        [owner(self.first), owner(self.second)]
    }

    /// Plays the pair's next step, and returns its aim and targets.
    pub fn advance(self, cursor: &mut MethodCursor) -> Option<(Aim, Vec<usize>)> {
        let Self { first, second, outward } = self;
        let (tiles, wait) = (self.tiles(), second + outward);
        let cells = [0, tiles[0], tiles[1]].map(|tile| cursor.find(tile));
        let is_parked = cells[1] == second;

        if cells[2] == wait && (is_parked || cells[..2] == [second, first]) {
            if is_parked {
                cursor.lead_blank(&[first], &[second, wait])?;
            }
            cursor.lead_blank(&[second], &[])?;
            cursor.lead_blank(&[wait], &[])?;
            Some((Aim::Turn, vec![first, second]))
        } else if self.is_trapped(cells) {
            cursor.lead_blank(&self.window(), &cells[1..])?;
            self.park_with_care(cursor)?;
            Some((Aim::Free, Vec::new()))
        } else if is_parked {
            cursor.locked[second] = true;
            cursor.carry(tiles[1], wait)?;
            cursor.locked[second] = false;
            Some((Aim::Fetch, vec![wait]))
        } else {
            if cells.iter().all(|cell| self.window().contains(cell)) {
                self.park_with_care(cursor)?;
            } else {
                cursor.carry(tiles[0], second)?;
            }
            Some((Aim::Park, vec![second]))
        }
    }

    /// With the first tile parked, its home is a dead end. The second cannot get out of that, and
    /// must go in if it stands in the mouth with the blank behind it.
    fn is_trapped(self, [blank, first, second]: [usize; 3]) -> bool {
        let is_at_mouth = blank == self.first && second == self.first + self.outward;
        first == self.second && (second == self.first || is_at_mouth)
    }

    fn park_with_care(self, cursor: &mut MethodCursor) -> Option<()> {
        let is_safely_parked =
            |cells: [usize; 3]| cells[1] == self.second && !self.is_trapped(cells);
        cursor.shuffle_within(&self.window(), self.tiles(), &is_safely_parked)
    }

    /// Room enough to put the pair in any order.
    fn window(self) -> [usize; 6] {
        std::array::from_fn(|n| [self.first, self.second][n % 2] + n / 2 * self.outward)
    }
}
