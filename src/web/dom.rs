use std::cell::RefCell;

use huarong::{
    board::FirstScreen,
    puzzle::Size,
    shell::{Page, Row},
    text::Catalogue,
};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, HtmlInputElement, HtmlTemplateElement, NodeList, ShadowRoot};

use super::long_text::LongTexts;

/// The element's shadow tree.
pub struct Dom {
    pub root: ShadowRoot,
    pub game: HtmlElement,
    pub board: HtmlElement,
    pub long_texts: LongTexts,
    cells: RefCell<Vec<Element>>,
}

impl Dom {
    pub fn new(root: ShadowRoot) -> Option<Self> {
        let game = root.get_element_by_id("game")?.unchecked_into();
        let board = root.get_element_by_id("board")?.unchecked_into();
        Some(Self {
            root,
            game,
            board,
            long_texts: LongTexts::default(),
            cells: RefCell::default(),
        })
    }

    /// The markup is our own, so an id fixes its element's type.
    pub fn by_id<T: JsCast>(&self, id: &str) -> Option<T> {
        self.root.get_element_by_id(id).map(JsCast::unchecked_into)
    }

    pub fn cell_index(&self, element: &Element) -> Option<usize> {
        self.cells.borrow().iter().position(|cell| cell == element)
    }

    /// What a text field holds.
    pub fn typed(&self, id: &str) -> String {
        let shown = self.by_id::<HtmlInputElement>(id).map(|input| input.value());
        self.long_texts.restore(shown.unwrap_or_default())
    }

    fn named(&self, name: &str) -> Vec<Element> {
        select(&self.game, &format!("[name={name}]"))
    }

    /// Gives `parent` exactly `count` children, reusing those it has so that focus stays put.
    fn repeat(&self, parent: &Element, template: &str, count: usize) -> Option<Vec<Element>> {
        let model = self.by_id::<HtmlTemplateElement>(template)?.content().first_element_child()?;
        for _ in parent.child_element_count() as usize..count {
            parent.append_child(&model.clone_node_with_deep(true).ok()?).ok()?;
        }
        let mut children = select(parent, ":scope > *");
        for extra in children.split_off(count) {
            extra.remove();
        }
        Some(children)
    }
}

pub fn select(within: &Element, selector: &str) -> Vec<Element> {
    let items = |list: NodeList| (0..list.length()).filter_map(move |index| list.item(index));
    within
        .query_selector_all(selector)
        .map(items)
        .into_iter()
        .flatten()
        .map(JsCast::unchecked_into)
        .collect()
}

pub fn closest(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok()?
}

pub fn attribute(element: &Element, name: &str) -> String {
    element.get_attribute(name).unwrap_or_default()
}

/// As JavaScript writes it, which a media query for the pixel ratio must match.
pub fn css_number(value: f64) -> String {
    js_sys::Number::from(value).to_string_with_radix(10).map(String::from).unwrap_or_default()
}

/// Writing what is already there would still cost a layout, and repeat a live region.
fn set_text(element: &Element, text: &str) {
    if element.text_content().as_deref() != Some(text) {
        element.set_text_content(Some(text));
    }
}

/// A cell that names a custom property sets that, and not its text.
fn set_cell(cell: &Element, text: &str) {
    match attribute(cell, "data-cell").as_str() {
        "" => set_text(cell, text),
        property => _ = cell.unchecked_ref::<HtmlElement>().style().set_property(property, text),
    }
}

fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    if element.get_attribute(name).as_deref() != value {
        match value {
            Some(value) => element.set_attribute(name, value).ok(),
            None => element.remove_attribute(name).ok(),
        };
    }
}

impl FirstScreen for Dom {
    fn text(&self, id: &str, text: &str) {
        if let Some(element) = self.by_id(id) {
            set_text(&element, text);
        }
    }

    fn attribute(&self, id: &str, name: &str, value: Option<&str>) {
        if let Some(element) = self.by_id(id) {
            set_attribute(&element, name, value);
        }
    }

    fn style(&self, id: &str, property: &str, value: f64, unit: &str) {
        if let Some(element) = self.by_id::<HtmlElement>(id) {
            element.style().set_property(property, &(css_number(value) + unit)).ok();
        }
    }

    fn grid(&self, size: Size) {
        let rows =
            self.by_id("cells").and_then(|grid| self.repeat(&grid, "grid-row", size.height()));
        let cells =
            rows.iter().flatten().filter_map(|row| self.repeat(row, "grid-cell", size.width()));
        self.cells.replace(cells.flatten().collect());
    }

    fn cell(&self, index: usize, text: &str) {
        if let Some(cell) = self.cells.borrow().get(index) {
            cell.set_text_content(Some(text));
        }
    }
}

impl Page for Dom {
    fn translate(&self, words: &Catalogue) {
        for element in select(&self.game, "[data-text], [data-label]") {
            let phrase = |name| words.named(&attribute(&element, name));
            if let Some(text) = phrase("data-text") {
                set_text(&element, text);
            }
            if let Some(label) = phrase("data-label") {
                set_attribute(&element, "aria-label", Some(label));
            }
        }
    }

    fn press(&self, name: &str, value: &str) {
        for button in self.named(name) {
            let is_pressed = attribute(&button, "value") == value;
            set_attribute(&button, "aria-pressed", Some(if is_pressed { "true" } else { "false" }));
        }
    }

    fn field(&self, id: &str, value: &str) {
        if let Some(input) = self.by_id::<HtmlInputElement>(id) {
            // A field that is there to be copied from must have it all.
            let is_for_copying = input.has_attribute("readonly");
            input.set_value(&if is_for_copying {
                value.into()
            } else {
                self.long_texts.shorten(value)
            });
        }
    }

    fn check(&self, name: &str, value: &str) {
        for input in self.named(name) {
            input
                .unchecked_ref::<HtmlInputElement>()
                .set_checked(attribute(&input, "value") == value);
        }
    }

    fn rows(&self, id: &str, rows: &[Row]) {
        let Some(list) = self.by_id::<Element>(id) else { return };
        let elements = self.repeat(&list, &attribute(&list, "data-template"), rows.len());
        for (element, row) in elements.unwrap_or_default().iter().zip(rows) {
            set_attribute(element, "aria-current", row.is_current.then_some("true"));
            for (index, cell) in select(element, "[data-cell]").iter().enumerate() {
                set_cell(cell, row.cells.get(index).map_or("", String::as_str));
            }
            if element.has_attribute("value") {
                set_text(element, &row.cells.concat());
                set_attribute(element, "value", Some(&row.value));
            }
            let buttons = select(element, "button");
            for button in &buttons {
                set_attribute(button, "value", Some(&row.value));
            }
            if let Some(button) = buttons.last() {
                set_attribute(button, "aria-label", Some(&row.label));
            }
        }
    }

    /// A new frame each time, because a new `src` would add to the page's history.
    fn frame(&self, id: &str, url: Option<&str>) {
        let Some(holder) = self.by_id::<Element>(id) else { return };
        if holder.first_element_child().and_then(|frame| frame.get_attribute("src")).as_deref()
            != url
        {
            let template = attribute(&holder, "data-template");
            self.repeat(&holder, &template, 0);
            for frame in self.repeat(&holder, &template, url.iter().len()).unwrap_or_default() {
                set_attribute(&frame, "src", url);
                set_attribute(&frame, "title", holder.get_attribute("aria-label").as_deref());
            }
        }
    }
}
