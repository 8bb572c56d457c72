use std::{fmt::Display, ops::Deref};

use crate::{
    puzzle::Size,
    text::{Catalogue, Phrase},
};

/// One copy of a list's `<template>`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// The text of each `data-cell` element, in order.
    pub cells: Vec<String>,
    pub is_current: bool,
    /// The value of the row's buttons, or of the option that it is.
    pub value: String,
    /// The last button's accessible name.
    pub label: String,
}

/// The markup in `www/game.html` and `www/late.html`, by id. Whatever is written to it stays text.
pub trait Page {
    /// Fills in every `data-text` and `data-label`.
    fn translate(&self, words: &Catalogue);
    fn text(&self, id: &str, text: &str);
    /// Removes the attribute for `None`.
    fn attribute(&self, id: &str, name: &str, value: Option<&str>);
    fn rows(&self, id: &str, rows: &[Row]);
    /// Of the buttons with this name, marks as pressed the one with this value.
    fn press(&self, name: &str, value: &str);
    /// Of the radio buttons or checkboxes with this name, checks the one with this value.
    fn check(&self, name: &str, value: &str);
    /// Sets a text field, a menu or a slider.
    fn field(&self, id: &str, value: &str);
    /// Makes the accessible grid anew, with empty cells.
    fn grid(&self, size: Size);
    fn cell(&self, index: usize, text: &str);
    /// Keeps one frame of this URL in the element, or none.
    fn frame(&self, id: &str, url: Option<&str>);

    fn flag(&self, id: &str, name: &str, is_set: bool) {
        self.attribute(id, name, is_set.then_some("true"));
    }

    fn show(&self, id: &str, is_shown: bool) {
        self.flag(id, "hidden", !is_shown);
    }

    /// Not `disabled`, which would drop the keyboard focus out of the game.
    fn enable(&self, id: &str, is_enabled: bool) {
        self.flag(id, "aria-disabled", !is_enabled);
    }

    fn pressed(&self, id: &str, is_pressed: bool) {
        self.attribute(id, "aria-pressed", Some(if is_pressed { "true" } else { "false" }));
    }
}

/// A page, and the language that it is written in.
#[derive(Clone, Copy)]
pub struct Writer<'a> {
    pub page: &'a dyn Page,
    pub words: &'a Catalogue,
}

impl Writer<'_> {
    pub fn say(self, id: &str, phrase: Phrase) {
        self.text(id, self.words.say(phrase));
    }

    pub fn fill(self, id: &str, phrase: Phrase, values: &[&dyn Display]) {
        self.text(id, &self.words.fill(phrase, values));
    }

    pub fn label(self, id: &str, label: &str) {
        self.attribute(id, "aria-label", Some(label));
    }
}

impl<'a> Deref for Writer<'a> {
    type Target = dyn Page + 'a;

    fn deref(&self) -> &Self::Target {
        self.page
    }
}
