//! Buttons, settings and dialogs. The markup names what each one means.

use huarong::{
    app::{Dialog, Intent},
    named::Named,
};
use js_sys::Reflect;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement, KeyboardEvent, PointerEvent};

use super::{
    Session,
    dom::{attribute, closest, select},
};

pub fn listen(session: &Session) {
    let game = &session.dom.game;
    session.listen(game, "click", |session, event| _ = click(session, event));
    session.listen(game, "change", |session, event| _ = change(session, event));
    session.listen(game, "keydown", |session, event| _ = enter(session, event));
    // `cancel` comes at once but not always; `close` always comes, but maybe after the next opening.
    session.listen(game, "cancel", |session, event| session.send_for(Intent::CloseDialog, event));
    session.listen(game, "close", |session, _| {
        if select(&session.dom.game, "dialog[open]").is_empty() {
            session.send(Intent::CloseDialog);
        }
    });
}

fn click(session: &Session, event: &Event) -> Option<()> {
    let event: &PointerEvent = event.unchecked_ref();
    let target: Element = event.target()?.unchecked_into();
    let is_from_pointer = event.detail() > 0;
    let Some(button) = closest(&target, "button[name]:not([aria-disabled])") else {
        // A real press has moved its tile already.
        let index = session.dom.cell_index(&target).filter(|_| !is_from_pointer)?;
        session.send_for(Intent::Choose(index), event);
        return Some(());
    };
    let name = attribute(&button, "name");
    if name == "confirm" {
        return confirm(session, &button, event);
    }
    let intent = Intent::from_button(&name, &attribute(&button, "value"))?;
    // Or the next Space would press this button again, where the player means a new game.
    let is_from_mouse =
        is_from_pointer && Reflect::get(event, &"pointerType".into()).ok()? != "touch";
    if is_from_mouse && !matches!(intent, Intent::Open(_)) && closest(&button, "dialog").is_none() {
        session.dom.focus_board();
    }
    session.send_for(intent, event);
    Some(())
}

fn change(session: &Session, event: &Event) -> Option<()> {
    let input: HtmlInputElement = event.target()?.unchecked_into();
    let name = input.get_attribute("name")?;
    let value = if input.checked() { input.value() } else { attribute(&input, "data-off") };
    session.send_for(Intent::Set(name, value), event);
    Some(())
}

/// The dialogs are not forms, because a sandboxed frame may not submit one.
fn enter(session: &Session, event: &Event) -> Option<()> {
    let key: &KeyboardEvent = event.dyn_ref()?;
    // An input method takes Enter for itself, with this key code.
    if key.key() != "Enter" || key.is_composing() || key.key_code() == 229 {
        return None;
    }
    let input = closest(event.target()?.unchecked_ref(), "input")?;
    event.prevent_default();
    confirm(session, &input, event)
}

fn confirm(session: &Session, inside: &Element, event: &Event) -> Option<()> {
    let dialog = Dialog::from_name(&closest(inside, "dialog")?.id())?;
    let field = |id: &str| {
        session.dom.by_id::<HtmlInputElement>(id).map(|input| input.value()).unwrap_or_default()
    };
    session.send_for(Intent::from_fields(dialog, &field), event);
    Some(())
}
