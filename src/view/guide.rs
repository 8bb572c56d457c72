//! The card that a hint, the coach or a review speaks from, and the playback buttons.

use super::{Page, review};
use crate::{
    app::{App, Guide},
    solver::Part,
    text::Phrase,
};

/// What changes only when a guide comes or goes.
pub fn show_frame(app: &App, page: &dyn Page) {
    let kind = match &app.guide {
        Some(Guide::Hint) => Some("hint"),
        Some(Guide::Watch(_)) => Some("watch"),
        Some(Guide::Coach { .. }) => Some("coach"),
        None => app.review.is_some().then_some("review"),
    };
    page.attribute("game", "data-guide", kind);
    page.show("guide", kind.is_some());
    page.show("transport", app.playback().is_some());
    for id in ["coach-this", "watch-this"] {
        page.enable(id, !app.game.board().is_solved());
    }
}

/// What may change with each move.
pub fn show_step(app: &App, page: &dyn Page) {
    let language = app.language();
    let (words, detail) = match (&app.review, &app.guide) {
        (Some(review), _) => review::show_position(app, review, page),
        (None, Some(guide)) => speak(app, guide),
        (None, None) => return,
    };
    page.text("guide-words", &words);
    page.text("guide-detail", &detail);
    page.show("assisted", app.review.is_none() && app.game.is_assisted());

    // The coach's later answers come too quickly to wait for.
    let progress = app.consultation.progress.filter(|_| app.lesson().is_none());
    page.show("progress", progress.is_some());
    page.attribute("progress", "value", Some(&progress.unwrap_or_default().to_string()));

    if let Some(playback) = app.playback() {
        page.flag("transport", "data-playing", playback.is_playing());
        let action = if playback.is_playing() { Phrase::Pause } else { Phrase::Play };
        page.attribute("play", "aria-label", Some(language.say(action)));
        let speed = playback.speed_name();
        page.text("playback-speed", &format!("{speed}×"));
        let label = language.fill(Phrase::PlaybackSpeed, &[&speed]);
        page.attribute("playback-speed", "aria-label", Some(&label));
    }
}

/// A sentence, and the small print under it.
fn speak(app: &App, guide: &Guide) -> (String, String) {
    let language = app.language();
    let to_go = || language.fill(Phrase::ToGo, &[&app.plan.moves_left()]);
    let said = match guide {
        _ if app.is_covered() => Some((language.say(Phrase::Paused).into(), String::new())),
        Guide::Hint => app.advice().map(|advice| (advice, to_go())),
        Guide::Watch(_) => {
            let phrase = if app.plan.is_pasted { Phrase::PlayingPasted } else { Phrase::Watching };
            app.plan.next().map(|_| (language.say(phrase).into(), to_go()))
        }
        Guide::Coach { lesson, .. } => {
            app.teaching().zip(lesson.as_ref().map(|lesson| match lesson.part {
                Part::Row(row) => language.fill(Phrase::CoachRow, &[&(u16::from(row) + 1)]),
                Part::Column(column) => {
                    language.fill(Phrase::CoachColumn, &[&(u16::from(column) + 1)])
                }
                Part::Corner => language.say(Phrase::CoachCorner).into(),
            }))
        }
    };
    said.unwrap_or_else(|| (language.say(Phrase::Thinking).into(), String::new()))
}
