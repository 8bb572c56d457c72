//! Shortens a solution by solving random stretches of it again.

use std::ops::Range;

use super::{goal::Weights, shortcut::Shortcut};
use crate::puzzle::{Dice, Direction};

const SHORTEST_STRETCH: usize = 60;
const LONGEST_STRETCH: usize = 400;
/// Every second shortcut is twice as wide as this, every fourth four times, and so on. So each width
/// gets as much time, and a long search comes to wider ones.
const FIRST_WIDTH: usize = 60;
/// One shortcut in so many may be a detour, which frees the search from a solution that it is stuck on.
const DETOUR_ODDS: usize = 3;
/// Detours leave the draft at most this many moves longer than the best solution.
const DETOUR_MOVES: usize = 4;
/// Setting a shortcut up takes about as long as looking at this many boards.
const SETUP_NODES: u64 = 200;

struct Trial {
    shortcut: Shortcut,
    stretch: Range<usize>,
    longest: usize,
}

pub struct Polish {
    /// The solution that is being worked on.
    draft: Vec<Direction>,
    trial: Option<Trial>,
    trials: u32,
    width: usize,
    dice: Dice,
}

impl Polish {
    pub fn new(draft: Vec<Direction>) -> Self {
        Self { draft, trial: None, trials: 0, width: 0, dice: Dice::seeded(0) }
    }

    /// That of the shortcut in hand.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Goes one move further, and returns the draft when it changes. `best` is the length of the
    /// best solution. Adds the boards that it looked at to `nodes`.
    pub fn advance(&mut self, best: usize, widest: usize, nodes: &mut u64) -> Option<&[Direction]> {
        let Some(trial) = &mut self.trial else {
            *nodes += SETUP_NODES;
            self.trial = self.choose(best, widest);
            return None;
        };
        if trial.shortcut.advance(self.width, trial.longest, nodes) {
            return None;
        }
        let Trial { shortcut, stretch, .. } = self.trial.take()?;
        let way = shortcut.way()?;
        let rest = self.draft.split_off(stretch.end);
        self.draft.truncate(stretch.start);
        for direction in way.into_iter().chain(rest) {
            direction.append_to(&mut self.draft);
        }
        Some(&self.draft)
    }

    fn choose(&mut self, best: usize, widest: usize) -> Option<Trial> {
        let (total, dice) = (self.draft.len(), &mut self.dice);
        // Most of a solution at once would only repeat the passes, and more narrowly.
        let most = LONGEST_STRETCH.min(total * 3 / 4);
        let least = SHORTEST_STRETCH.min(most);
        // The lesser of two draws, as short stretches are quicker.
        let length = least + dice.below(most - least + 1).min(dice.below(most - least + 1));
        // Fewer stretches can cover a move near either end, so those at the ends are chosen more.
        let overhang = length / 10;
        let start = dice.below(total - length + 2 * overhang + 1).saturating_sub(overhang);
        let start = start.min(total - length);
        let is_detour = dice.below(DETOUR_ODDS) == 0;
        let longest =
            length + if is_detour { (best + DETOUR_MOVES).saturating_sub(total) } else { 0 };

        self.trials += 1;
        self.width = (FIRST_WIDTH << self.trials.trailing_zeros().min(10)).min(widest);
        let (stretch, is_backward) = (start..start + length, dice.below(2) == 0);
        let shortcut = Shortcut::new(
            &self.draft[stretch.clone()],
            is_backward,
            Weights::random(dice),
            self.width,
        )?;
        Some(Trial { shortcut, stretch, longest })
    }
}
