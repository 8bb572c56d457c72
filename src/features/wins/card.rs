//! The parts of the card that any feature may write. The last to write one has it.

use crate::features::prelude::*;

/// The card's one red button.
pub struct NextStep<'a> {
    pub words: String,
    /// Small print under the words.
    pub detail: String,
    /// The name and the value of the control that it works.
    pub control: (&'a str, &'a str),
    /// Whose portrait it has, by their place in `rivals.png`.
    pub portrait: Option<usize>,
}

impl<'a> NextStep<'a> {
    pub fn new(words: impl Into<String>, control: (&'a str, &'a str)) -> Self {
        Self { words: words.into(), detail: String::new(), control, portrait: None }
    }

    pub fn show(self, page: Writer) {
        let (name, value) = self.control;
        page.text("next-step-words", &self.words);
        page.text("next-step-detail", &self.detail);
        page.attribute("next-step", "name", Some(name));
        page.attribute("next-step", "value", Some(value));
        page.show("next-portrait", self.portrait.is_some());
        page.style("next-portrait", "--index", self.portrait.unwrap_or_default() as f64, "");
        // No other button does the same.
        page.show("card-next", value != "new");
        page.show("card-share", value != "share-dialog");
    }
}

/// Where the player stands, and how near the next goal is.
pub struct Standing {
    /// By its place in `badges.png`.
    pub badge: usize,
    pub name: String,
    pub goal: String,
    pub percent: u32,
}

impl Standing {
    pub fn show(self, page: Writer) {
        page.style("standing-badge", "--index", self.badge as f64, "");
        page.text("standing-name", &self.name);
        page.text("standing-goal", &self.goal);
        page.attribute("standing-bar", "value", Some(&self.percent.to_string()));
    }
}
