//! Keys, heard only while the focus is inside the game.

use huarong::{
    board::{Focus, KeyPress},
    features::{
        help::HelpIntent,
        playing::{self, BoardIntent},
    },
};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent};

use super::{
    Session,
    dom::{closest, select},
    focus::{self, focus_board},
};

pub fn listen(session: &Session) {
    session.listen(&session.dom.game, "keydown", press);
    session.listen(&session.dom.board, "focus", |session, _| _ = focus::hand_to_cell(&session.dom));
    session.listen(&session.dom.board, "blur", |session, _| focus::on_board_left(&session.dom));
    // The focus stays where a click leaves it, as a screen reader's click looks like a mouse's.
    session.listen(&session.dom.game, "pointerdown", |session, _| session.is_pointing.set(true));
}

fn press(session: &Session, event: &Event) {
    // Autofill sends a plain `Event` by this name.
    let (Some(event), Some(target)) = (event.dyn_ref::<KeyboardEvent>(), event.target()) else {
        return;
    };
    let target: &Element = target.unchecked_ref();
    if event.key() == "Tab" {
        session.is_pointing.set(false);
    }
    let focus = if closest(target, "#panel, #scrubber, button, a").is_none() {
        Focus::Board
    } else if session.is_pointing.get() {
        Focus::Clicked
    } else if closest(target, "#panel, #scrubber").is_some() {
        Focus::Panel
    } else {
        Focus::Button
    };
    if !session.scripts.is_board_in_sight() && closest(target, "dialog").is_none() {
        // The key is the page's. Only someone who came to a control by Tab means to work it.
        if matches!(focus, Focus::Board | Focus::Clicked) && event.key() != "Tab" {
            session.scripts.release_focus();
        }
        return;
    }
    let intent = playing::interpret_key(
        &session.app.borrow(),
        KeyPress {
            code: &event.code(),
            typed: &event.key(),
            focus,
            is_repeat: event.repeat(),
            is_chord: event.ctrl_key() || event.alt_key() || event.meta_key(),
        },
    );
    if let Some(intent) = intent {
        event.prevent_default();
        // The player is playing, so the next Space must not press the button that had the focus.
        let is_playing = match focus {
            Focus::Button => matches!(intent.get(), Some(BoardIntent::Act(_))),
            Focus::Clicked => {
                intent.get::<BoardIntent>().is_some() || intent.get::<HelpIntent>().is_some()
            }
            Focus::Board | Focus::Panel => false,
        };
        if is_playing {
            focus_board(&session.dom);
        }
        session.send_for(intent, event);
    } else if event.key() == "Tab" {
        wrap_focus(event, target);
    }
}

/// A modal dialog lets Tab leave for the browser's own controls. Each of ours begins and ends with
/// a button or a fold's summary, so this joins those two.
fn wrap_focus(event: &KeyboardEvent, target: &Element) -> Option<()> {
    let mut buttons = select(&closest(target, "dialog")?, "button, summary");
    let is_folded = |it: &Element| closest(it, "details:not([open]) > :not(summary)").is_some();
    buttons.retain(|button| button.client_width() > 0 && !is_folded(button));
    let (first, last) = (buttons.first()?, buttons.last()?);
    let (edge, other_edge) = if event.shift_key() { (first, last) } else { (last, first) };
    if target == edge {
        event.prevent_default();
        other_edge.unchecked_ref::<HtmlElement>().focus().ok()?;
    }
    Some(())
}
