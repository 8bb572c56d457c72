//! Keeps the second half of a double tap from whatever has come under the finger.

use huarong::play::Tap;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, PointerEvent};

use super::{
    Session,
    dom::{attribute, closest},
};

/// Must be called before the listeners that it shields are added.
pub fn listen(session: &Session) {
    let game = &session.dom.game;
    session.listen(game, "pointerdown", |session, event| {
        let press: &PointerEvent = event.unchecked_ref();
        session
            .double_tap
            .borrow_mut()
            .press(&tap(session, press), press.pointer_type() == "mouse");
        swallow_if_stray(session, event);
    });
    session.listen(game, "pointerup", swallow_if_stray);
    // A tap beside a dialog would close it.
    session.listen(game, "cancel", swallow_if_stray);
    session.listen(game, "click", |session, event| {
        let click: &PointerEvent = event.unchecked_ref();
        if session.double_tap.borrow_mut().click(tap(session, click), click.detail()) {
            swallow(event);
        }
    });
    session.listen(game, "keydown", |session, _| _ = session.double_tap.take());
}

fn tap(session: &Session, event: &PointerEvent) -> Tap {
    let controls = "button[name], label, summary, dialog";
    let control = event.target().and_then(|target| closest(target.unchecked_ref(), controls));
    let describe = |it: Element| match attribute(&it, "name") {
        name if name.is_empty() => it.text_content().unwrap_or_default(),
        // Dialogs have buttons of the same name, at much the same place.
        name => {
            let dialog = closest(&it, "dialog").map(|dialog| dialog.id()).unwrap_or_default();
            dialog + &name + &attribute(&it, "value")
        }
    };
    Tap {
        control: control.map(describe),
        at: (event.client_x().into(), event.client_y().into()),
        ms: session.stamp_of(event),
    }
}

fn swallow_if_stray(session: &Session, event: &Event) {
    if session.double_tap.borrow().is_stray() {
        swallow(event);
    }
}

fn swallow(event: &Event) {
    event.prevent_default();
    event.stop_immediate_propagation();
}
