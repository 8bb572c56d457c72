//! Measures the game's box and the stage, for the board to be fitted to.

use huarong::{
    board::{
        FirstScreen, Layout, Placement,
        fit::{GameBox, Stage, offer_zoom},
        metrics::Shape,
    },
    features::{help, playing},
    shell::PlatformEvent,
};
use web_sys::Element;

use super::{Session, dom::css_number};

/// Older iPhones draw nothing on a larger canvas.
const LARGEST_CANVAS: f64 = 4096.0;

/// Tells the styles and the app what the game's box has room for.
pub fn shape_game(session: &Session) {
    let (app, game) = (session.app.borrow(), &session.dom.game);
    let game_box = GameBox {
        width: game.client_width(),
        outer_width: game.offset_width(),
        height: game.client_height(),
        ratio: session.window.device_pixel_ratio(),
    };
    let (size, is_compact) = (help::board(&app).board.size(), app.is_compact());
    let is_narrow = game_box.apply(size, is_compact, &session.dom) != Shape::Wide;
    if is_narrow != app.screens.is_narrow {
        drop(app);
        session.send(PlatformEvent::Reshaped { is_narrow });
    }
}

pub fn place_board(session: &Session, element: &Element) -> (Layout, [Placement; 2]) {
    let (window, bounds) = (&session.window, element.get_bounding_client_rect());
    let stage = Stage {
        origin: [
            bounds.left() + window.scroll_x().unwrap_or_default(),
            bounds.top() + window.scroll_y().unwrap_or_default(),
        ],
        // Unlike the bounds, these are not scaled by a host's transform.
        sides: [element.client_width(), element.client_height()].map(f64::from),
        ratio: window.device_pixel_ratio(),
    };
    let app = session.app.borrow();
    let size = help::board(&app).board.size();
    let zoom = fit_lens(session, stage.sides, stage.layout(size, 1.0), stage.ratio);
    let scale = if zoom > 1.0 {
        zoom
    } else {
        playing::board_share(&app, stage.sides[0].min(stage.sides[1]))
    };
    let layout = stage.layout(size, scale);
    (layout, stage.place(layout, &session.dom))
}

/// Takes the layout that fits the stage, and returns how many times as large to draw the board.
fn fit_lens(session: &Session, stage_px: [f64; 2], layout: Layout, ratio: f64) -> f64 {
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

/// Shifts a zoomed board by whole device pixels, so that the canvas is neither drawn again nor resampled.
pub fn pan(session: &Session) {
    let ratio = session.window.device_pixel_ratio();
    let [x, y] = session.lens.borrow().pan().map(|px| css_number((px * ratio).round() / ratio));
    session.dom.board.style().set_property("--pan", &format!("{x}px,{y}px")).ok();
}
