//! Carries out the app's effects. No borrow is held while the page's own code can run.

use huarong::{app::Effect, view::tunes};
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, CustomEventInit};

use super::{Session, extras, sound, values};

pub fn perform(session: &Session, effect: &Effect) {
    if let Some(tune) = tunes::tune(&session.app.borrow(), effect) {
        session.speaker.play(tune);
    }
    if let Some(duration_ms) = tunes::vibration_ms(&session.app.borrow(), effect) {
        sound::vibrate(&session.window, duration_ms);
    }
    let has_extras = session.app.borrow().has_extras();
    match effect {
        Effect::Slid(_, state) => dispatch(session, "huarong-move", &values::state(state)),
        Effect::Solved(solve) => dispatch(session, "huarong-solve", &values::solve(solve)),
        Effect::Failed(failure) => dispatch(session, "huarong-error", &values::failure(failure)),
        Effect::Announce(text) => announce(session, text),
        Effect::FocusBoard => session.dom.focus_board(),
        Effect::LoadExtras => session.shell.load_extras(),
        _ if has_extras => _ = extras::perform(session, effect),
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
    region.set_text_content(Some(&[text, if is_repeat { "\u{a0}" } else { "" }].concat()));
}
