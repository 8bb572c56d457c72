use std::fmt::Display;

use super::effect::{Effect, Reaction, Redraw};
use crate::{
    game::Environment,
    play::{Date, Day, Now},
    puzzle::Dice,
    text::{Catalogue, Phrase},
};

/// The time, the language, the dice, and the reaction to the intent that is being handled.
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

impl Environment for Context {
    fn now(&self) -> Now {
        self.now
    }

    fn today(&self) -> Day {
        Self::today(self)
    }

    fn dice(&mut self) -> &mut Dice {
        &mut self.dice
    }

    fn character_counter(&self) -> fn(&str) -> usize {
        self.count_characters
    }

    fn replace_date(&mut self, date_ms: u64) -> u64 {
        std::mem::replace(&mut self.now.date_ms, date_ms)
    }

    fn on_game_changed(&mut self) {
        self.redraw(Redraw::Everything);
    }
}
