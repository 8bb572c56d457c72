//! Carries out the app's effects. No borrow is held while the page's own code can run.

use huarong::{
    app::Effect,
    named::Named,
    solver::message,
    view::{prefill, tunes},
};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::{
    CustomEvent, CustomEventInit, Element, HtmlDialogElement, ScrollIntoViewOptions,
    ScrollLogicalPosition,
};

use super::{Session, sound};

pub fn perform(session: &Session, effect: &Effect) {
    let dom = &session.dom;
    if let Some(tune) = tunes::tune(&session.app.borrow(), effect) {
        session.speaker.play(tune);
    }
    if let Some(duration_ms) = tunes::vibration_ms(&session.app.borrow(), effect) {
        sound::vibrate(&session.window, duration_ms);
    }
    match effect {
        Effect::Dealt | Effect::Replayed(_) => {}
        Effect::Consult(request) => session.solver.post(&message::encode(request)),
        Effect::Slid(_, state) => dispatch(session, "huarong-move", &to_js(state)),
        Effect::Solved(solve) => dispatch(session, "huarong-solve", &to_js(solve)),
        Effect::Failed(failure) => dispatch(session, "huarong-error", &to_js(failure)),
        Effect::Announce(text) => announce(session, text),
        Effect::Opened(dialog) => {
            prefill(&session.app.borrow(), *dialog, dom);
            if let Some(element) = dom.by_id::<HtmlDialogElement>(dialog.name()) {
                element.show_modal().ok();
            }
        }
        Effect::Closed(dialog) => {
            if let Some(element) = dom.by_id::<HtmlDialogElement>(dialog.name()) {
                element.close();
            }
        }
        Effect::FocusBoard => dom.focus_board(),
        Effect::Reveal(region) => {
            if let Some(sheet) = dom.by_id::<Element>("sheet") {
                sheet.set_scroll_top(0);
            }
            if let Some(element) = dom.by_id::<Element>(region.name()) {
                let options = ScrollIntoViewOptions::new();
                options.set_block(ScrollLogicalPosition::Nearest);
                element.scroll_into_view_with_scroll_into_view_options(&options);
            }
        }
    }
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_default()
}

fn dispatch(session: &Session, name: &str, detail: &JsValue) {
    let init = CustomEventInit::new();
    init.set_bubbles(true);
    init.set_composed(true);
    init.set_detail(detail);
    if let Ok(event) = CustomEvent::new_with_event_init_dict(name, &init) {
        session.dom.root.host().dispatch_event(&event).ok();
    }
}

/// An open dialog makes the rest of the page inert, so it has a live region of its own.
fn announce(session: &Session, text: &str) {
    let find = |selector| session.dom.root.query_selector(selector).ok().flatten();
    let Some(region) = find("dialog[open] [aria-live]").or_else(|| find("#announcer")) else {
        return;
    };
    // Screen readers skip text that has not changed.
    let is_repeat = region.text_content().as_deref() == Some(text);
    region.set_text_content(Some(&[text, if is_repeat { "\u{a0}" } else { "" }].concat()));
}
