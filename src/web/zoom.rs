//! Joins the lens to the board's box and its pointers.

use huarong::{
    board::fit::offer_zoom,
    play::{Point, Pointer, PointerPhase, Touch, Verdict},
    puzzle::Cell,
    view::{FirstScreen, art::Layout},
};

use web_sys::PointerEvent;

use super::{Session, dom::decimal};

/// Older iPhones draw nothing on a larger canvas.
const LARGEST_CANVAS: f64 = 4096.0;

/// Takes the layout that fits the stage, and returns how many times as large to draw the board.
pub fn fit(session: &Session, stage_px: [f64; 2], layout: Layout, ratio: f64) -> f64 {
    let (mut lens, canvas) = (session.lens.borrow_mut(), layout.canvas());
    let board_px = [canvas.width, canvas.height].map(|length| f64::from(length) / ratio);
    lens.fit(stage_px, board_px, f64::from(layout.cell) / ratio);
    offer_zoom(lens.is_wanted(), &session.dom);
    session.dom.pressed("zoom", lens.is_zoomed());
    session.dom.flag("game", "data-zoomed", lens.is_zoomed());
    let zoom =
        lens.zoom().min(LARGEST_CANVAS / f64::from(canvas.width.max(canvas.height))).max(1.0);
    drop(lens);
    pan(session);
    zoom
}

pub fn toggle(session: &Session) {
    session.lens.borrow_mut().toggle(blank_from_middle(session));
    session.canvas.refit(session);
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
    let stage = session.canvas.stage().get_bounding_client_rect();
    let at = [
        client[0] - stage.left() - stage.width() / 2.0,
        client[1] - stage.top() - f64::from(session.canvas.stage().client_height()) / 2.0,
    ];
    let is_on_blank = pointer.at.cell() == session.app.borrow().board().board.blank();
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
        Verdict::Withhold if has_zoomed => session.canvas.refit(session),
        Verdict::Withhold => pan(session),
    }
    Vec::new()
}

/// By whole device pixels, so that the canvas is neither drawn again nor resampled.
fn pan(session: &Session) {
    let ratio = session.window.device_pixel_ratio();
    let [x, y] = session.lens.borrow().pan().map(|px| decimal((px * ratio).round() / ratio));
    session.dom.board.style().set_property("--pan", &format!("{x}px,{y}px")).ok();
}

/// In cells.
fn blank_from_middle(session: &Session) -> [f64; 2] {
    let app = session.app.borrow();
    let (Cell { column, row }, size) = (app.board().board.blank(), app.board().board.size());
    [(column, size.width()), (row, size.height())]
        .map(|(place, count)| f64::from(place) + 0.5 - count as f64 / 2.0)
}
