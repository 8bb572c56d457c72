use std::{
    cell::RefCell,
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

use huarong::{
    board::FirstScreen,
    puzzle::Size,
    shell::{Page, Row},
    text::Catalogue,
};

use super::MARKUP;

/// Each attribute in the markup, with its value.
static ATTRIBUTES: LazyLock<HashSet<(&str, &str)>> = LazyLock::new(|| {
    let attribute = |(at, _): (usize, &str)| {
        Some((MARKUP[..at].rsplit(' ').next()?, MARKUP[at..].split('"').nth(1)?))
    };
    MARKUP.match_indices("=\"").filter_map(attribute).collect()
});

/// Remembers what the view wrote, and fails if the real markup has no such id or name.
#[derive(Default)]
pub struct FakePage {
    values: RefCell<HashMap<String, String>>,
    lists: RefCell<HashMap<String, Vec<Row>>>,
    cells: RefCell<Vec<String>>,
}

impl FakePage {
    /// An id's text, or an attribute as `id@name`. What is absent is empty.
    pub fn read(&self, key: &str) -> String {
        self.values.borrow().get(key).cloned().unwrap_or_default()
    }

    /// All that has been written, by the keys that [`Self::read`] takes.
    pub fn written(&self) -> HashMap<String, String> {
        self.values.borrow().clone()
    }

    pub fn list(&self, id: &str) -> Vec<Row> {
        self.lists.borrow()[id].clone()
    }

    pub fn column(&self, id: &str, cell: usize) -> Vec<String> {
        self.list(id).into_iter().map(|row| row.cells[cell].clone()).collect()
    }

    pub fn grid_text(&self) -> String {
        self.cells.borrow().join(" ")
    }

    fn write(&self, key: String, value: &str) {
        self.values.borrow_mut().insert(key, value.into());
    }
}

fn require(attribute: &str, value: &str) {
    assert!(ATTRIBUTES.contains(&(attribute, value)), "no {attribute} {value}");
}

impl FirstScreen for FakePage {
    fn text(&self, id: &str, text: &str) {
        require("id", id);
        self.write(id.into(), text);
    }

    fn attribute(&self, id: &str, name: &str, value: Option<&str>) {
        require("id", id);
        self.write(format!("{id}@{name}"), value.unwrap_or_default());
    }

    fn style(&self, id: &str, property: &str, value: f64, unit: &str) {
        self.attribute(id, property, Some(&format!("{value}{unit}")));
    }

    fn grid(&self, size: Size) {
        self.cells.replace(vec![String::new(); size.area()]);
    }

    fn cell(&self, index: usize, text: &str) {
        self.cells.borrow_mut()[index] = text.into();
    }
}

impl Page for FakePage {
    fn translate(&self, _: &Catalogue) {}

    fn rows(&self, id: &str, rows: &[Row]) {
        require("id", id);
        self.lists.borrow_mut().insert(id.into(), rows.to_vec());
    }

    fn press(&self, name: &str, _: &str) {
        require("name", name);
    }

    fn check(&self, name: &str, _: &str) {
        require("name", name);
    }

    fn field(&self, id: &str, value: &str) {
        self.text(id, value);
    }

    fn frame(&self, id: &str, url: Option<&str>) {
        self.attribute(id, "src", url);
    }
}
