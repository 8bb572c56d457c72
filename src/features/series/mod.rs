//! How far a marathon or a relay has got.

use crate::{
    features::{playing, prelude::*, settings},
    shell::Replacement,
};

pub const FEATURE: Feature = Feature { on_event, show, ..Feature::EMPTY };

fn on_event(app: &mut App, event: Event) {
    if let Event::Replaced(Replacement::NextBoard) = event {
        let (solved, count) = (app.attempt().splits().len(), app.attempt().setup().boards().len());
        app.cx.announce(Phrase::BoardProgress, &[&(solved + 1), &count]);
    }
}

/// Shows the series' progress and the last board's time in place of the rule.
fn show(app: &App, page: Writer) {
    let (words, game @ Game { attempt, .. }) = (page.words, app.game());
    let (solved, count) = (attempt.splits().len(), attempt.setup().boards().len());
    if game.listed_mode().series == Series::Single || count == 1 || attempt.is_solved() {
        return;
    }
    if attempt.is_under_way() && !app.screens.has_overlay {
        let name = names::game(attempt.setup().mode(), game.source, words);
        playing::show_name(game, &format!("{}/{count} {name}", solved + 1), page);
    }
    let progress = words.fill(Phrase::BoardProgress, &[&(solved + 1), &count]);
    let detail = match solved.checked_sub(1) {
        None => words.say(Phrase::SeriesRule).into(),
        Some(_) if settings::of(app).hide_meters().is_on() => String::new(),
        Some(last) => {
            let time = number::exact_time(Replay::of(attempt).boards()[last].time_ms.into());
            words.fill(Phrase::LastSplit, &[&time])
        }
    };
    page.show("offer", false);
    page.text("rule", &words.join(&progress, &detail));
}
