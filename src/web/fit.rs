//! Measures the game's box and the stage, for the board to be fitted to.

use huarong::{
    app::PlatformEvent,
    board::{
        Layout, Placement,
        fit::{GameBox, Stage},
        metrics::Shape,
    },
    view::board_share,
};
use web_sys::Element;

use super::{Session, zoom};

/// Tells the styles and the app what the game's box has room for.
pub fn shape_game(session: &Session) {
    let (app, game) = (session.app.borrow(), &session.dom.game);
    let game_box = GameBox {
        width: game.client_width(),
        outer_width: game.offset_width(),
        height: game.client_height(),
        ratio: session.window.device_pixel_ratio(),
    };
    let (size, is_compact) = (app.board().board.size(), app.host().attributes().is_compact);
    let is_narrow = game_box.apply(size, is_compact, &session.dom) != Shape::Wide;
    if is_narrow != app.screens().is_narrow() {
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
    let size = app.board().board.size();
    let zoom = zoom::fit(session, stage.sides, stage.layout(size, 1.0), stage.ratio);
    let scale =
        if zoom > 1.0 { zoom } else { board_share(&app, stage.sides[0].min(stage.sides[1])) };
    let layout = stage.layout(size, scale);
    (layout, stage.place(layout, &session.dom))
}
