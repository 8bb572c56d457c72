use std::collections::BTreeSet;

/// The positions of a game that have yet to be measured, and which comes next.
pub struct Order {
    waiting: BTreeSet<usize>,
    /// The position that the player is looking at, if that decides the order.
    focus: Option<usize>,
}

impl Order {
    /// Every position, from the one on show onwards, as a replay would meet them.
    pub fn from_focus(moves: usize) -> Self {
        Self { waiting: (0..moves).collect(), focus: Some(0) }
    }

    /// For estimates, since a board's solution is most of one for a board before it.
    pub fn backwards(moves: usize, spacing: usize) -> Self {
        Self { waiting: (0..moves).step_by(spacing).collect(), focus: None }
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn look_at(&mut self, position: usize) {
        self.focus = self.focus.and(Some(position));
    }

    /// Returns whether the position was waiting.
    pub fn remove(&mut self, position: usize) -> bool {
        self.waiting.remove(&position)
    }
}

impl Iterator for Order {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let ahead = self.focus.and_then(|focus| self.waiting.range(focus..).next());
        let position = *ahead.or(self.waiting.last())?;
        self.waiting.take(&position)
    }
}
