use crate::{
    play::{Day, Now},
    puzzle::Dice,
};

/// What the games need from outside.
pub trait Environment {
    fn now(&self) -> Now;
    fn today(&self) -> Day;
    fn dice(&mut self) -> &mut Dice;
    /// Counts grapheme clusters.
    fn character_counter(&self) -> fn(&str) -> usize;
    /// Changes the date that [`Self::now`] gives, and returns the one that it gave before.
    fn replace_date(&mut self, date_ms: u64) -> u64;
    /// Called when the game on the board has changed in more than its tiles and its clock.
    fn on_game_changed(&mut self);
}
