use std::fmt::Display;

use super::{Effect, Reaction, Redraw};
use crate::{
    play::{Date, Day, Now},
    puzzle::Dice,
    text::{Catalogue, Phrase},
};

/// What every feature may use while it handles a message: the time, the language, the dice, and
/// the reaction that it adds to. It holds nothing of the game's state.
pub struct Context {
    /// The time of the intent being handled.
    pub now: Now,
    pub words: Catalogue,
    pub dice: Dice,
    /// From milliseconds since 1970.
    pub local_date: fn(u64) -> Date,
    /// Counts grapheme clusters.
    pub count_characters: fn(&str) -> usize,
    pub reaction: Reaction,
}

impl Context {
    pub fn today(&self) -> Day {
        (self.local_date)(self.now.date_ms).into()
    }

    pub fn emit(&mut self, effect: Effect) {
        self.reaction.effects.push(effect);
    }

    pub fn redraw(&mut self, extent: Redraw) {
        self.reaction.redraw = self.reaction.redraw.max(extent);
    }

    pub fn announce(&mut self, phrase: Phrase, values: &[&dyn Display]) {
        self.emit(Effect::Announce(self.words.fill(phrase, values)));
    }
}
