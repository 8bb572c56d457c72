//! Where the keyboard's focus is kept.

use huarong::board::FirstScreen;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, Window};

use super::dom::{Dom, closest};

/// NVDA keeps the arrow keys for itself while a grid has the focus, and passes them on for a cell.
/// So the board is the stop for Tab, and hands the focus to its first cell.
///
/// Does nothing unless the board or one of its cells has the focus.
pub fn hand_to_cell(dom: &Dom) -> Option<()> {
    let focused = dom.root.active_element()?;
    let cell = closest(&focused, "#board")?.query_selector("[role=gridcell]").ok()??;
    let is_ringed = focused.matches(":focus-visible").unwrap_or_default();
    cell.set_attribute("tabindex", "-1").ok()?;
    focus(cell.unchecked_ref());
    // Or else Shift+Tab would lead from the cell to the board, and so back to the cell.
    dom.attribute("board", "tabindex", Some("-1"));
    dom.flag("board", "data-ringed", is_ringed);
    Some(())
}

pub fn on_board_left(dom: &Dom) {
    dom.attribute("board", "tabindex", Some("0"));
    dom.flag("board", "data-ringed", false);
}

pub fn focus_board(dom: &Dom) {
    if dom.root.active_element().and_then(|it| closest(&it, "#board")).is_none() {
        focus(&dom.board);
    }
}

/// Where the focus should go if the control that has it now is hidden or removed, the best first.
pub fn fallbacks(dom: &Dom) -> Option<[&'static str; 2]> {
    let is_in_sheet = closest(&dom.root.active_element()?, "#sheet").is_some();
    Some(if is_in_sheet { ["sheet", "board"] } else { ["board", "sheet"] })
}

pub fn rescue(dom: &Dom, window: &Window, fallbacks: [&str; 2]) {
    let is_shown = |element: &Element| {
        let style = window.get_computed_style(element).ok().flatten();
        element.client_width() > 0
            && style.is_some_and(|it| {
                it.get_property_value("visibility").is_ok_and(|it| it != "hidden")
            })
    };
    let is_lost = match dom.root.active_element() {
        Some(focused) => !is_shown(&focused),
        None => window
            .document()
            .is_some_and(|document| document.active_element() == document.body().map(Into::into)),
    };
    let mut elements = fallbacks.iter().filter_map(|id| dom.by_id::<HtmlElement>(id));
    if is_lost && let Some(element) = elements.find(|it| is_shown(it)) {
        focus(&element);
    }
}

fn focus(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    element.focus_with_options(&options).ok();
}
