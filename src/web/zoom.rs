//! Joins the lens to the board's box and its pointers.

use huarong::{
    features::help,
    play::{Point, Pointer, PointerPhase, Touch, Verdict},
    puzzle::Cell,
};
use web_sys::PointerEvent;

use super::{Session, canvas::Canvas, fit::pan};

pub fn toggle(session: &Session) {
    session.lens.borrow_mut().toggle(blank_from_middle(session));
    session.get::<Canvas>().refit(session);
}

pub fn reset(session: &Session) {
    if session.lens.borrow().is_zoomed() {
        toggle(session);
    }
}

pub fn follow_blank(session: &Session, margin_cells: f64) {
    if session.lens.borrow().is_zoomed() {
        session.lens.borrow_mut().follow(blank_from_middle(session), margin_cells);
        pan(session);
    }
}

/// Returns what the game is to hear of a pointer. `client` is its place in the window.
pub fn filter(
    session: &Session,
    pointer: Pointer,
    client: [f64; 2],
    event: &PointerEvent,
) -> Vec<Pointer> {
    let mut lens = session.lens.borrow_mut();
    let is_mouse = event.pointer_type() == "mouse";
    let is_lens_pointer = if is_mouse { lens.is_zoomed() } else { lens.is_wanted() };
    if !is_lens_pointer || matches!(pointer.phase, PointerPhase::Hover | PointerPhase::Pass) {
        return vec![pointer];
    }
    let stage = session.get::<Canvas>().surface.stage.get_bounding_client_rect();
    let at = [
        client[0] - stage.left() - stage.width() / 2.0,
        client[1]
            - stage.top()
            - f64::from(session.get::<Canvas>().surface.stage.client_height()) / 2.0,
    ];
    let is_on_blank = pointer.at.cell() == help::board(&session.app.borrow()).board.blank();
    let zoom = lens.zoom();
    let verdict = lens.touch(Touch {
        id: pointer.id,
        phase: pointer.phase,
        at,
        is_first: event.is_primary(),
        is_on_blank,
    });
    let has_zoomed = (lens.zoom() - zoom).abs() > f64::EPSILON;
    drop(lens);
    match verdict {
        Verdict::Pass => return vec![pointer],
        Verdict::PressAt([x, y]) => {
            let (right, down) = ((x - at[0]) / pointer.cell_px, (y - at[1]) / pointer.cell_px);
            let at = Point { x: pointer.at.x + right, y: pointer.at.y + down };
            return vec![Pointer { phase: PointerPhase::Press, at, ..pointer }, pointer];
        }
        Verdict::Withhold if has_zoomed => session.get::<Canvas>().refit(session),
        Verdict::Withhold => pan(session),
    }
    Vec::new()
}

/// In cells.
fn blank_from_middle(session: &Session) -> [f64; 2] {
    let app = session.app.borrow();
    let (Cell { column, row }, size) =
        (help::board(&app).board.blank(), help::board(&app).board.size());
    [(column, size.width()), (row, size.height())]
        .map(|(place, count)| f64::from(place) + 0.5 - count as f64 / 2.0)
}
