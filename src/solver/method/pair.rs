//! Two tiles that can only go in together: a row's last two, or a column of the last two rows.

use super::{Aim, cursor::MethodCursor};
use crate::solver::grid::owner;

/// The pair's homes, and the way to the open part of the board. For a row that looks like this; for
/// a column it is mirrored in the diagonal. The upper four cells are the pair's *square*.
///
/// ```text
/// first  second
/// mouth  wait
/// far    far
/// ```
#[derive(Clone, Copy)]
pub struct Pair {
    pub first: usize,
    pub second: usize,
    /// What to add to a cell to go one further from the homes.
    pub outward: usize,
}

impl Pair {
    /// Plays the pair's next step, and returns its aim, tiles and targets.
    pub fn advance(self, cursor: &mut MethodCursor) -> Option<(Aim, Vec<u16>, Vec<usize>)> {
        let window @ [first, second, wait, _, near_far, far] = self.window();
        let (square, tiles) = (&window[..4], [owner(first), owner(second)]);
        let cells @ [blank, first_at, second_at] =
            [0, tiles[0], tiles[1]].map(|it| cursor.find(it));

        let (aim, targets) = if cells == [second, first, wait] {
            cursor.lead_blank(&[wait], &[])?;
            return Some((Aim::Place, vec![tiles[1]], vec![second]));
        } else if [first_at, second_at] == [second, wait] {
            cursor.lead_blank(&[first], &[second, wait])?;
            cursor.lead_blank(&[second], &[])?;
            cursor.lead_blank(&[wait], &[])?;
            (Aim::Turn, vec![first])
        } else if self.is_tangled(cells) {
            cursor.lead_blank(&window, &cells[1..])?;
            cursor.shuffle_within([&window, square], tiles, |[.., at]| !square.contains(&at))?;
            (Aim::Free, vec![near_far, far])
        } else if first_at == second {
            cursor.locked[second] = true;
            cursor.carry(tiles[1], wait)?;
            cursor.locked[second] = false;
            (Aim::Fetch, vec![wait])
        } else {
            // Circling within the square cannot draw the second tile back into it.
            if square.contains(&blank) && square.contains(&first_at) {
                cursor.shuffle_within([square; 2], tiles, |[_, one, _]| one == second)?;
            } else {
                cursor.carry(tiles[0], second)?;
            }
            (Aim::Park, vec![second])
        };
        Some((aim, tiles.to_vec(), targets))
    }

    /// Whether the second tile must leave the square before the first can be parked.
    ///
    /// Circling never changes the order of the square's three tiles. If the first comes straight
    /// after the second, parking it shuts the second in the dead end of the first's home.
    fn is_tangled(self, [blank, first_at, second_at]: [usize; 3]) -> bool {
        let window = self.window();
        let (square, entrances) = (&window[..4], &window[2..4]);
        if !(square.contains(&first_at) && square.contains(&second_at)) {
            return false;
        }
        let is_clear = |cell: &&usize| ![first_at, second_at].contains(cell);
        let gap = square.iter().find(|&&cell| cell == blank).or(entrances.iter().find(is_clear));
        let mut round = square.iter().cycle().skip_while(|&&cell| cell != second_at).skip(1);
        gap.is_none() || round.find(|&cell| Some(cell) != gap) == Some(&first_at)
    }

    /// The square's cells in order round it, and then the far ones.
    fn window(self) -> [usize; 6] {
        let Self { first, second, outward } = self;
        [
            first,
            second,
            second + outward,
            first + outward,
            first + 2 * outward,
            second + 2 * outward,
        ]
    }
}
