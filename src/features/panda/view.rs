use super::state::Panda;
use crate::features::{help, prelude::*};

pub fn show(app: &App, page: Writer) {
    let (attempt, is_first) = (app.attempt(), app.records.is_first_visit());
    // The first board does without Retry and Pause, which a game of five moves has no use for.
    let is_first_board = is_first && *attempt.setup() == Setup::first();
    page.flag("game", "data-first", is_first_board);
    page.show("first-tip", is_first_board && attempt.steps().is_empty());
    page.show("panda-offers", !app.game().forbids_help());
}

pub fn show_move(app: &App, page: Writer) {
    if let Some(speech) = app.get::<Panda>().speech
        && help::activity_of(app).is_playing()
    {
        page.attribute("game", "data-says", Some("panda"));
        page.text("panda-words", &speech.words(app));
    }
}
