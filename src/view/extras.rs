//! The way into the screens that load late: guides, reviews, dialogs and all tabs but the first.

use super::{Page, daily, dialogs, guide, review, stats, tables};
use crate::{
    app::{App, Redraw, Tab},
    named::Named,
};

#[inline(never)]
pub fn show(app: &App, extent: Redraw, page: &dyn Page) {
    if extent >= Redraw::Board {
        guide::show_step(app, page);
    }
    if extent == Redraw::Everything {
        guide::show_frame(app, page);
        show_panel(app, page);
        dialogs::show(app, page);
    }
}

fn show_panel(app: &App, page: &dyn Page) {
    let open_tab = app.open_tab();
    for &tab in Tab::ALL {
        page.show(tab.name(), Some(tab) == open_tab);
    }
    page.show("report", app.review.is_some());
    let is_list = matches!(open_tab, Some(Tab::Ranking | Tab::Friends | Tab::Stats));
    page.show("toolbar", is_list);
    if !is_list {
        page.show("show-more", false);
    }
    match (&app.review, app.panel.tab) {
        (Some(review), _) => review::show_findings(app, review, page),
        (None, Tab::Ranking) => {}
        (None, Tab::Daily) => daily::show(app, page),
        (None, Tab::Friends) => tables::show_friends(app, page),
        (None, Tab::Stats) => stats::show(app, page),
        (None, Tab::Help) => page.rows("help-keys", &dialogs::key_rows(app)),
    }
}
