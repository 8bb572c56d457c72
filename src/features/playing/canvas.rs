//! What the canvas shows, and how large.

use crate::{
    board::metrics,
    features::{help, pictures, prelude::*, settings, wins},
    scene::{Scene, Subject},
};

pub fn subject(app: &App) -> Subject<'_> {
    Subject {
        view: help::board(app),
        face: pictures::face(app),
        scheme: settings::of(app).scheme(),
        slide_ms: settings::slide_ms(app),
        is_feat: wins::is_feat(app),
    }
}

/// How much of a stage, this long on its shorter side, the board should take.
pub fn board_share(app: &App, stage_px: f64) -> f64 {
    let (size, chosen) = (help::board(app).board.size(), settings::of(app).board_size().share());
    if app.is_compact() { 1.0 } else { metrics::board_share(size, chosen, stage_px) }
}

pub fn animate(scene: &mut Scene, effect: &Effect) {
    match *effect {
        Effect::BoardReplaced => scene.animate(None),
        Effect::Slid(slide, _) | Effect::Replayed(slide) => scene.animate(Some(slide)),
        Effect::RowFinished(row) => scene.flash_row(row),
        Effect::PictureChanged => scene.invalidate(),
        Effect::Solved(_) | Effect::WonInOpening => scene.start_celebration(),
        _ => {}
    }
}
