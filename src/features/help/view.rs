//! What a hint, the coach or a review says in the bubble, and the playback buttons.

use super::{
    activity::Activity,
    activity_of,
    coach::Coach,
    plan::{Plan, describe_move},
    report,
    state::can_help,
};
use crate::{
    features::{prelude::*, settings},
    play::Playback,
};

pub fn show(app: &App, page: Writer) {
    let activity = activity_of(app);
    let kind = match activity {
        Activity::Playing(_) => None,
        Activity::Hint(_) => Some("hint"),
        Activity::Watch(_) => Some("watch"),
        Activity::Coach(_) => Some("coach"),
        Activity::Review(_) => Some("review"),
    };
    page.attribute("game", "data-guide", kind);
    page.show("transport", activity.playback().is_some());
    page.enable("coach-this", can_help(app));
    page.enable("watch-this", can_help(app) && app.attempt().setup().rules().target.is_whole());
    app.show_if_open(Tab::REPORT, page);
    if let Some(review) = activity.review() {
        let roster = app.records.roster();
        let is_own = review.game.is_own(app.player(), roster);
        let name = match roster.name_of(&review.game.owner) {
            _ if is_own => page.words.say(Phrase::Review),
            "" => page.words.say(Phrase::PastedSolve),
            name => name,
        };
        match &review.game.average {
            Some(average) => {
                page.fill("mode", Phrase::NamedAverage, &[&name, &average.solves.len()]);
            }
            None => page.text("mode", name),
        }
        report::show_findings(review, is_own, settings::of(app).splits(), page);
    }
}

pub fn show_move(app: &App, page: Writer) {
    let (activity, attempt) = (activity_of(app), app.attempt());
    let (words, progress) = (page.words, activity.progress());
    let (sentence, detail) = match activity {
        Activity::Playing(_) => return page.flag("game", "data-thinking", false),
        Activity::Review(review) => report::show_position(review, progress.is_some(), page),
        _ if attempt.status() == Status::Paused => {
            (words.say(Phrase::Paused).into(), String::new())
        }
        _ => speak(activity, attempt, words)
            .unwrap_or_else(|| (words.say(Phrase::Thinking).into(), String::new())),
    };
    page.text("guide-words", &sentence);
    let speed = activity.playback().and_then(Playback::speed_name);
    let speed = speed.map(|speed| words.fill(Phrase::PlaybackSpeed, &[&speed]));
    page.text("guide-detail", &words.join(&detail, &speed.unwrap_or_default()));
    page.show("assisted", activity.review().is_none() && attempt.is_assisted());
    let shows_move = activity.as_coach().and_then(Coach::arrow).is_some();
    page.say("show-me", if shows_move { Phrase::MoveForMe } else { Phrase::ShowMe });
    page.flag("show-me", "data-offered", activity.as_coach().is_some_and(Coach::offers_to_show));

    page.flag("game", "data-thinking", progress.is_some());
    page.show("progress", progress.is_some());
    page.attribute("progress", "value", Some(&progress.unwrap_or_default().to_string()));

    if let Some(playback) = activity.playback() {
        page.flag("transport", "data-playing", playback.is_playing());
        page.label(
            "play",
            words.say(if playback.is_playing() { Phrase::Pause } else { Phrase::Play }),
        );
        page.enable("slower", !playback.is_slowest());
        page.enable("faster", !playback.is_fastest());
    }
}

/// A sentence and the small print under it, once the solver has answered.
fn speak(activity: &Activity, attempt: &Attempt, words: &Catalogue) -> Option<(String, String)> {
    let to_go = |plan: &Plan| words.fill(Phrase::ToGo, &[&plan.moves.len()]);
    match activity {
        Activity::Hint(plan) => Some((
            describe_move(Phrase::HintMove, attempt.board(), plan.next()?, words)?,
            to_go(plan),
        )),
        Activity::Watch(watch) => {
            let phrase = if watch.is_pasted { Phrase::PlayingPasted } else { Phrase::Watching };
            watch.plan.next().map(|_| (words.say(phrase).into(), to_go(&watch.plan)))
        }
        Activity::Coach(coach) => Some(coach.speech(attempt, words)),
        Activity::Playing(_) | Activity::Review(_) => None,
    }
}
