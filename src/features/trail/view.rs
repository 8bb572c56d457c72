//! The trail, wherever it appears.

use super::{
    HELP_TAB, Level, TRAIL_TAB, TRAINING_TAB, exercise_view, map, progress::TrailProgress,
};
use crate::features::{chooser, prelude::*, ranks, scores, settings};

pub fn show(app: &App, page: Writer) {
    let game = app.game();
    exercise_view::show_frame(app, page);
    // The offer is for someone who has never won, and who has not been given an easy start.
    let is_new = app.records.is_read() && app.records.wins(game.owner).next().is_none();
    let is_offered = is_new && !(app.is_compact() || app.records.is_starting());
    page.show("offer", is_offered && !game.attempt.is_assisted());
    page.show("trail-tabs", app.screens.shown_tab().place == TRAIL_TAB.place);
    let [has_map, has_ranks, has_help] =
        [TRAIL_TAB, TRAINING_TAB, HELP_TAB].map(|tab| app.show_if_open(tab, page));
    if app.is_compact() {
        return;
    }
    if !game.attempt.is_solved() && scores::best_to_beat(app).is_none() {
        show_offer(&TrailProgress::of(app), page);
    }
    if chooser::chosen_mode(app).is_some() {
        show_prizes(&TrailProgress::of(app), page);
    }
    if has_map {
        map::show(app, page);
    } else if has_ranks {
        ranks::show_ladder(app, page);
    } else if has_help {
        settings::show_keys("help-keys", app, page);
    } else if app.screens.tab() == Tab::PLAY && game.source.is_in_course() {
        page.press("place", TRAIL_TAB.place);
    }
}

/// The way back to the trail, for a player who has no best time to be told of instead.
fn show_offer(progress: &TrailProgress, page: Writer) {
    match progress.next().filter(|_| progress.is_begun()) {
        Some(level) => {
            page.fill("offer", Phrase::ContinueWith, &[&level]);
            page.show("offer", true);
        }
        None => page.say("offer", Phrase::TrailOffer),
    }
}

/// The pictures that finished chapters have added to the gallery.
fn show_prizes(progress: &TrailProgress, page: Writer) {
    for level in Level::all() {
        if let Some(prize) = level.picture() {
            page.show(prize.name(), progress.stars(level) > 0);
        }
    }
}
