//! Gamepads, which a browser does not tell of a press. They are read only while one is connected.

use std::cell::Cell;

use gloo_timers::callback::Interval;
use huarong::features::playing;
use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::{Session, session::bound};

/// Shorter than a frame, and than any press.
const POLL_MS: u32 = 12;

#[wasm_bindgen]
extern "C" {
    // It throws in a frame that is not allowed gamepads.
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = getGamepads)]
    fn gamepads() -> Result<JsValue, JsValue>;

    type Gamepad;
    #[wasm_bindgen(method, getter)]
    fn buttons(this: &Gamepad) -> Array;

    type Button;
    #[wasm_bindgen(method, getter)]
    fn pressed(this: &Button) -> bool;
}

#[derive(Default)]
pub struct Gamepads {
    polling: Cell<Option<Interval>>,
    /// The numbers of the buttons that were down at the last look.
    held: Cell<Vec<usize>>,
}

pub fn listen(session: &Session) {
    for name in ["gamepadconnected", "gamepaddisconnected"] {
        session.listen(&session.window, name, |session, _| watch(session));
    }
    watch(session);
}

fn watch(session: &Session) {
    let poll = bound(&session.this, |session, ()| poll(session));
    let polling = (!connected().is_empty()).then(|| Interval::new(POLL_MS, move || poll(())));
    session.get::<Gamepads>().polling.set(polling);
}

fn connected() -> Vec<Gamepad> {
    let slots = gamepads().map(|slots| Array::from(&slots)).unwrap_or_default();
    slots.iter().filter(JsValue::is_truthy).map(JsCast::unchecked_into).collect()
}

fn poll(session: &Session) {
    let buttons = connected().into_iter().flat_map(|pad| pad.buttons().into_iter().enumerate());
    let down: Vec<usize> =
        buttons.filter(|(_, it)| it.unchecked_ref::<Button>().pressed()).map(|it| it.0).collect();
    let held = session.get::<Gamepads>().held.replace(down.clone());
    // As with keys, of several games on a page only the one with the focus is played.
    if session.dom.root.active_element().is_none() || !session.scripts.is_board_in_sight() {
        return;
    }
    for &button in down.iter().filter(|button| !held.contains(button)) {
        let intent = playing::interpret_button(&session.app.borrow(), button);
        if let Some(intent) = intent {
            session.send(intent);
        }
    }
}
