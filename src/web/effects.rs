//! Carries out the app's effects. No borrow is held while the page's own code can run.

use huarong::app::{Effect, Resource};
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, CustomEventInit};

use super::{Session, late_effects, values};

pub fn perform(session: &Session, effect: &Effect) {
    session.late_code().map(|late| late.run(|| late_effects::perform(session, effect)));
    match effect {
        Effect::Slid(_, state) => dispatch(session, "huarong-move", &values::state(state)),
        Effect::Solved(solve) => dispatch(session, "huarong-solve", &values::solve(solve)),
        Effect::Failed(failure) => dispatch(session, "huarong-error", &values::failure(failure)),
        Effect::Announce(text) => announce(session, text),
        Effect::FocusBoard => session.dom.focus_board(),
        Effect::Load(Resource::Code) => session.shell.load_code(),
        Effect::Load(Resource::Language(tag)) => session.shell.load_language(tag),
        _ => {}
    }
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
    region.set_text_content(Some(&(text.to_owned() + if is_repeat { "\u{a0}" } else { "" })));
}
