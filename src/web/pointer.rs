//! Mouse, touch and pen on the board.

use huarong::{
    features::{
        help,
        playing::{self, BoardIntent},
        settings,
    },
    play::{Point, Pointer, PointerPhase},
};
use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::{Event, PointerEvent};

use super::{Session, focus::focus_board, zoom};

pub fn listen(session: &Session) {
    let board = &session.dom.board;
    session.listen(board, "pointerdown", press);
    session.listen(&session.dom.game, "pointermove", travel);
    session.listen(board, "pointerup", |session, event| {
        // The browser cancels a touch that scrolls, so one that ends was a tap.
        if may_scroll(session, event.unchecked_ref()) {
            focus_board(&session.dom);
            sample(session, event, PointerPhase::Press);
        }
        sample(session, event, PointerPhase::Release);
    });
    session.listen(board, "pointercancel", |session, event| {
        sample(session, event, PointerPhase::Cancel);
    });
    // A second finger on a trackpad, or a long press, would open it over a running clock.
    session.listen(board, "contextmenu", |_, event| event.prevent_default());
    // A fast sweep can leave the board between samples, and still owes the tiles on its way out.
    session.listen(board, "pointerleave", |session, event| {
        if event.target() == event.current_target() {
            travel(session, event);
        }
    });
}

fn press(session: &Session, event: &Event) {
    let event: &PointerEvent = event.unchecked_ref();
    if event.button() == 0 && !may_scroll(session, event) {
        // So that a gesture which ends off the board still counts.
        session.dom.board.set_pointer_capture(event.pointer_id()).ok();
        focus_board(&session.dom);
        sample(session, event, PointerPhase::Press);
    }
}

fn may_scroll(session: &Session, event: &PointerEvent) -> bool {
    playing::lets_page_scroll(&session.app.borrow()) && event.pointer_type() != "mouse"
}

fn travel(session: &Session, event: &Event) {
    let event: &PointerEvent = event.unchecked_ref();
    let phase = if event.buttons() != 0 {
        PointerPhase::Drag
    } else if !settings::of(&session.app.borrow()).hover().is_on()
        || event.pointer_type() == "touch"
    {
        return;
    } else if event.ctrl_key()
        || !session.dom.board.contains(event.target().as_ref().map(JsCast::unchecked_ref))
    {
        PointerPhase::Pass
    } else {
        PointerPhase::Hover
    };
    // The samples since the last frame. Pages on plain http are not given them.
    let has_samples = Reflect::has(event, &"getCoalescedEvents".into()).unwrap_or(false);
    match has_samples.then(|| event.get_coalesced_events()).filter(|samples| samples.length() > 0) {
        Some(samples) => send(session, event, &samples.to_vec(), phase),
        None => sample(session, event, phase),
    }
}

fn sample(session: &Session, event: &JsValue, phase: PointerPhase) {
    send(session, event.unchecked_ref(), std::slice::from_ref(event), phase);
}

/// Measures the board once, because measuring after a move would force a layout. Only the `event`
/// can tell which pointer it is, as iOS 18.2 gives all its samples the id 0.
fn send(session: &Session, event: &PointerEvent, samples: &[JsValue], phase: PointerPhase) {
    let grid = session.dom.board.get_bounding_client_rect();
    let cell_px = grid.width() / help::board(&session.app.borrow()).board.size().width() as f64;
    for sample in samples {
        let (sample, position): (&Event, &Position) =
            (sample.unchecked_ref(), sample.unchecked_ref());
        session.pointed_ms.set(session.stamp_of(sample));
        let (x, y) = (position.x(), position.y());
        let at = Point { x: (x - grid.left()) / cell_px, y: (y - grid.top()) / cell_px };
        let pointer = Pointer { id: event.pointer_id(), phase, at, cell_px };
        let pass_on = |pointer| session.send_for(BoardIntent::Pointer(pointer), sample);
        zoom::filter(session, pointer, [x, y], event).into_iter().for_each(pass_on);
    }
}

#[wasm_bindgen]
extern "C" {
    /// web-sys drops the fraction, which matters when a cell is 14 pixels wide.
    type Position;
    #[wasm_bindgen(method, getter = clientX)]
    fn x(this: &Position) -> f64;
    #[wasm_bindgen(method, getter = clientY)]
    fn y(this: &Position) -> f64;
}
