use std::{fmt::Display, ops::Deref};

use super::{Effect, Reaction, Redraw};
use crate::{
    game::Environment,
    text::{Catalogue, Phrase},
};

/// The time, the language, the dice, and the reaction to the intent that is being handled.
pub struct Context {
    pub env: Environment,
    pub words: Catalogue,
    pub(crate) reaction: Reaction,
}

impl Context {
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

impl Deref for Context {
    type Target = Environment;

    fn deref(&self) -> &Environment {
        &self.env
    }
}
