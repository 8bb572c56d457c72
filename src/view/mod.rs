//! What the state looks like: pixels for the canvas in [`art`], and text for the page in the rest.

pub mod art;
mod charts;
mod daily;
mod dialogs;
mod extras;
mod grid;
mod guide;
mod hud;
mod page;
mod race;
mod review;
mod sharing;
mod stats;
mod tables;
pub mod tunes;

pub use dialogs::prefill;
pub use page::{Page, Row};

use crate::{
    app::{App, Redraw},
    text::Language,
};

/// Keeps the page in step with the app.
#[derive(Default)]
pub struct Screen {
    /// The language that the markup is in, and whether the extras were there to be translated.
    translated: Option<(Language, bool)>,
    grid: grid::Grid,
    ghost_position: Option<usize>,
}

impl Screen {
    pub fn update(&mut self, app: &App, extent: Redraw, page: &dyn Page) {
        let wanted = (app.language(), app.has_extras());
        if self.translated.replace(wanted) != Some(wanted) {
            page.translate(app.language());
            self.grid = grid::Grid::default();
        }
        if extent == Redraw::Everything {
            self.ghost_position = None;
            hud::show_surroundings(app, page);
            race::show_card(app, page);
            tables::show_tabs(app, page);
        }
        if extent >= Redraw::Board {
            hud::show_moves(app, page);
            self.grid.update(app, page);
        }
        if extent >= Redraw::Clock {
            hud::show_clock(app, page);
            race::show_ghost(app, page, &mut self.ghost_position);
        }
        if app.has_extras() {
            extras::show(app, extent, page);
        }
    }
}
