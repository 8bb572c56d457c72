use crate::{
    play::{Date, Day, Now},
    puzzle::Dice,
};

/// What the games need from outside.
pub struct Environment {
    /// The time of the intent that is being handled.
    pub now: Now,
    pub dice: Dice,
    /// From milliseconds since 1970.
    pub local_date: fn(u64) -> Date,
    /// Counts grapheme clusters.
    pub count_characters: fn(&str) -> usize,
    /// Set when the game on the board changes in more than its tiles and its clock.
    pub has_game_changed: bool,
}

impl Environment {
    pub fn today(&self) -> Day {
        (self.local_date)(self.now.date_ms).into()
    }
}
