//! What the state looks like: pixels for the canvas in [`art`], and text for the page in the rest.

pub mod art;
mod charts;
mod dialogs;
mod grid;
mod guide;
mod hud;
mod page;
mod review;
mod stats;
mod tables;
pub mod tunes;

pub use dialogs::prefill;
pub use page::{Page, Row};

use crate::{
    app::{App, Redraw, Tab},
    named::Named,
    text::Language,
};

/// Keeps the page in step with the app.
#[derive(Default)]
pub struct Screen {
    language: Option<Language>,
    grid: grid::Grid,
}

impl Screen {
    pub fn update(&mut self, app: &App, extent: Redraw, page: &dyn Page) {
        let language = app.language();
        if self.language.replace(language) != Some(language) {
            page.translate(language);
            self.grid = grid::Grid::default();
        }
        if extent >= Redraw::Clock {
            hud::show_clock(app, page);
        }
        if extent >= Redraw::Board {
            hud::show_moves(app, page);
            guide::show_step(app, page);
            self.grid.update(app, page);
        }
        if extent == Redraw::Everything {
            hud::show_surroundings(app, page);
            guide::show_frame(app, page);
            show_panel(app, page);
            dialogs::show(app, page);
        }
    }
}

fn show_panel(app: &App, page: &dyn Page) {
    let open_tab = app.review.is_none().then_some(app.panel.tab);
    page.press("tab", app.panel.tab.name());
    for &tab in Tab::ALL {
        page.show(tab.name(), Some(tab) == open_tab);
    }
    page.show("report", app.review.is_some());
    let is_list = matches!(open_tab, Some(Tab::Ranking | Tab::Stats));
    page.show("toolbar", is_list);
    if !is_list {
        page.show("show-more", false);
    }
    match (&app.review, app.panel.tab) {
        (Some(review), _) => review::show_findings(app, review, page),
        (None, Tab::Ranking) => tables::show_ranking(app, page),
        (None, Tab::Stats) => stats::show(app, page),
        (None, Tab::Help) => page.rows("help-keys", &dialogs::key_rows(app)),
    }
}
