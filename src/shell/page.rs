use std::{fmt::Display, ops::Deref};

use crate::{
    board::FirstScreen,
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

/// The first screen, with the lists and forms that the app adds.
pub trait Page: FirstScreen {
    /// Fills in every `data-text` and `data-label`.
    fn translate(&self, words: &Catalogue);
    fn rows(&self, id: &str, rows: &[Row]);
    /// Of the buttons with this name, marks as pressed the one with this value.
    fn press(&self, name: &str, value: &str);
    /// Of the radio buttons or checkboxes with this name, checks the one with this value.
    fn check(&self, name: &str, value: &str);
    /// Sets a text field, a menu or a slider.
    fn field(&self, id: &str, value: &str);
    /// Keeps one frame of this URL in the element, or none.
    fn frame(&self, id: &str, url: Option<&str>);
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
}

impl<'a> Deref for Writer<'a> {
    type Target = dyn Page + 'a;

    fn deref(&self) -> &Self::Target {
        self.page
    }
}

impl Row {
    pub fn of(cells: Vec<String>) -> Self {
        Self { cells, ..Self::default() }
    }

    /// Its button has this value, and is named by all of its cells.
    pub fn with_button(cells: Vec<String>, value: &dyn Display) -> Self {
        let said: Vec<&str> =
            cells.iter().map(String::as_str).filter(|it| !it.is_empty()).collect();
        Self { label: said.join(", "), value: value.to_string(), ..Self::of(cells) }
    }
}
