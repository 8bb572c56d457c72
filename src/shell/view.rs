//! Keeping the page in step with the app.

use super::{App, Dialog, Page, Redraw, Tab, Writer};

/// What the page has been given that later updates depend on.
#[derive(Default)]
pub struct Screen {
    /// The tag of the language that the markup is in.
    language: String,
    /// The id of the element that shows a dialog's error.
    error_id: Option<String>,
}

impl Screen {
    pub fn update(&mut self, app: &App, extent: Redraw, page: &dyn Page) {
        let page = Writer { page, words: app.words() };
        if extent == Redraw::Everything {
            if self.language != page.words.tag() {
                self.language = page.words.tag().into();
                page.translate(page.words);
            }
            show_places(app, page);
            show_notices(app, page);
            self.show_error(app, page);
            app.features.iter().for_each(|feature| (feature.show)(app, page));
        }
        if extent >= Redraw::Board {
            app.features.iter().for_each(|feature| (feature.show_move)(app, page));
        }
        if extent >= Redraw::Clock {
            app.features.iter().for_each(|feature| (feature.show_tick)(app, page));
        }
    }

    fn show_error(&mut self, app: &App, page: Writer) {
        let error = app.screens.dialog().zip(app.screens.error.as_ref());
        let id = error.map(|(dialog, _)| format!("{dialog}-error"));
        if let Some(old) = self.error_id.take().filter(|old| Some(old) != id.as_ref()) {
            page.text(&old, "");
        }
        if let Some((id, (_, message))) = id.as_ref().zip(error) {
            page.text(id, &message.text(page.words));
        }
        self.error_id = id;
    }
}

impl App {
    pub fn prefill(&self, dialog: Dialog, page: &dyn Page) {
        let page = Writer { page, words: self.words() };
        self.features.iter().for_each(|feature| (feature.prefill)(self, dialog, page));
    }

    /// Shows or hides a tab's element, and returns whether it is shown.
    pub(crate) fn show_if_open(&self, tab: Tab, page: Writer) -> bool {
        let is_open = self.screens.shown_tab() == tab;
        page.show(tab.name, is_open);
        is_open
    }
}

fn show_places(app: &App, page: Writer) {
    let tab = app.screens.shown_tab();
    page.press("place", tab.place);
    page.press("tab", tab.name);
    page.attribute("game", "data-tab", Some(tab.name));
    page.flag("game", "data-away", app.screens.hides_board());
    // The page keeps an entry of the browser's history for each thing that Back can close.
    let depth =
        app.screens.depth() + app.features.iter().filter(|it| (it.awaits_back)(app)).count();
    page.attribute("game", "data-depth", Some(&depth.to_string()));
    page.flag("game", "data-compact", app.is_compact());
    page.flag("game", "data-moved-on", app.host.is_outdated_by(app.game()));
    page.flag("game", "data-link-spent", app.host.is_link_spent);
}

fn show_notices(app: &App, page: Writer) {
    let shown = &app.notices.0;
    let texts = shown.iter().map(|notice| notice.message.text(page.words));
    page.text("message", &texts.fold(String::new(), |all, next| page.words.join(&all, &next)));
    page.show("notice", !shown.is_empty());
    page.show("try-again", shown.iter().any(|notice| notice.offers_retry));
}
