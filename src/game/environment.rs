use crate::{
    play::{Date, Day, Now},
    puzzle::Dice,
    store::Store,
};

/// Gives the id of the next fresh deal, from which its boards follow. With `None` the dice pick one.
pub type Dealer = Box<dyn Fn(&Store) -> Option<u64>>;

/// What the games need from outside.
pub struct Environment {
    /// The time of the intent that is being handled.
    pub now: Now,
    pub dice: Dice,
    pub dealer: Option<Dealer>,
    /// For a secret. The dice will not do, as the ids in links would give their state away.
    pub random: fn() -> Option<u128>,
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
