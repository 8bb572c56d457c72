//! Buttons, settings and dialogs. The markup names what each one means.

use huarong::{
    features::playing::BoardIntent,
    shell::{PlatformEvent, ScreenIntent},
};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement, KeyboardEvent, PointerEvent};

use super::{
    Session,
    dom::{attribute, closest, select},
};

/// A real click comes sooner than this after its pointer lifts.
const LATEST_CLICK_MS: f64 = 1000.0;

pub fn listen(session: &Session) {
    let game = &session.dom.game;
    session.listen(game, "click", |session, event| _ = click(session, event));
    session.listen(game, "change", |session, event| _ = change(session, event));
    session.listen(game, "input", |session, event| _ = slide(session, event));
    session.listen(game, "keydown", |session, event| _ = enter(session, event));
    session.listen(game, "toggle", |session, event| {
        if let Some(fold) =
            event.target().and_then(|it| closest(it.unchecked_ref(), "details[open]"))
        {
            session.operate("unfold", &fold.id(), None);
        }
    });
    if let Some(link) = session.dom.by_id::<Element>("full-game") {
        // Each of these brings the link up to date before the browser reads it.
        for name in ["click", "auxclick", "contextmenu"] {
            session.listen(&link, name, |session, _| session.send(PlatformEvent::FullGame));
        }
        for name in ["pointerenter", "focus"] {
            session.listen(&link, name, |session, _| session.send(PlatformEvent::NearFullGame));
        }
    }
    // The page sends this for the browser's Back button.
    session.listen(game, "back", |session, _| session.send(ScreenIntent::Back));
    // `cancel` comes at once but not always; `close` always comes, but maybe after the next opening.
    session.listen(game, "cancel", |session, event| {
        // A file chooser that is dismissed sends one too.
        if event.target().is_some_and(|target| closest(target.unchecked_ref(), "input").is_none()) {
            session.send(ScreenIntent::Close);
        }
    });
    session.listen(game, "close", |session, _| {
        if select(&session.dom.game, "dialog[open]").is_empty() {
            session.send(ScreenIntent::Close);
        }
    });
}

fn click(session: &Session, event: &Event) -> Option<()> {
    let event: &PointerEvent = event.unchecked_ref();
    let target: Element = event.target()?.unchecked_into();
    let follows_press = session.stamp_of(event) - session.pointed_ms.get() < LATEST_CLICK_MS;

    let Some(button) = closest(&target, "button[name]:not([aria-disabled])") else {
        // Only assistive technology's click: a real press has moved its tile already.
        let index =
            session.dom.cell_index(&target).filter(|_| !follows_press || event.detail() == 0)?;
        session.send_for(BoardIntent::Choose(index), event);
        return Some(());
    };
    match attribute(&button, "name").as_str() {
        _ if event.detail() == 2 && button.has_attribute("data-once") => None,
        "confirm" => confirm(session, &button, event),
        name => session.operate(name, &attribute(&button, "value"), Some(event)),
    }
}

fn change(session: &Session, event: &Event) -> Option<()> {
    let input: HtmlInputElement = event.target()?.unchecked_into();
    let name = input.get_attribute("name")?;
    let is_chosen = input.checked() || closest(&input, "select").is_some();
    let value = if is_chosen { input.value() } else { attribute(&input, "data-off") };
    session.operate(&name, &value, Some(event))
}

fn slide(session: &Session, event: &Event) -> Option<()> {
    let slider: HtmlInputElement =
        closest(event.target()?.unchecked_ref(), "[type=range]")?.unchecked_into();
    session.operate(&attribute(&slider, "name"), &slider.value(), Some(event))
}

/// The dialogs are not forms, because a sandboxed frame may not submit one.
fn enter(session: &Session, event: &Event) -> Option<()> {
    let key: &KeyboardEvent = event.dyn_ref()?;
    // An input method takes Enter for itself, with this key code.
    if key.key() != "Enter" || key.is_composing() || key.key_code() == 229 {
        return None;
    }
    let input = closest(event.target()?.unchecked_ref(), "input:not([type=file], [type=color])")?;
    event.prevent_default();
    confirm(session, &input, event)
}

fn confirm(session: &Session, inside: &Element, event: &Event) -> Option<()> {
    session.operate("confirm", &closest(inside, "dialog")?.id(), Some(event))
}
