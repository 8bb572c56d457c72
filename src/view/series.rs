//! How far a marathon or a relay has got.

use super::Writer;
use crate::{
    app::profile::Settings,
    play::Replay,
    records::Game,
    text::{Phrase, number},
};

/// It takes the place of the rule, and has the last board's split.
pub fn show(Game { attempt, source, .. }: &Game, settings: &Settings, page: Writer) {
    let (words, solved, count) =
        (page.words, attempt.splits().len(), attempt.setup().boards().len());
    if count == 1 || source.contest.is_some() || attempt.is_solved() {
        return;
    }
    let progress = words.fill(Phrase::BoardProgress, &[&(solved + 1), &count]);
    let detail = match solved.checked_sub(1) {
        None => words.say(Phrase::SeriesRule).into(),
        Some(_) if settings.hide_meters().is_on() => String::new(),
        Some(last) => {
            let time = number::exact_time(Replay::of(attempt).boards()[last].time_ms.into());
            words.fill(Phrase::LastSplit, &[&time])
        }
    };
    page.show("offer", false);
    page.text("rule", &words.join(&progress, &detail));
}
