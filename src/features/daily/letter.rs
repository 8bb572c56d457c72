//! A day's results in words, with a link that carries them.

use super::{DayLink, diary::Diary};
use crate::features::{
    prelude::*,
    sharing::{Letter, with_fitting_timing},
};

pub fn write(app: &App, day: Day) -> Letter {
    let (diary, words, host) = (Diary::of(app), app.words(), &app.host);
    let mut lines = vec![words.fill(Phrase::DailyTitle, &[&number::date(day)])];
    let mut results = Vec::new();
    for status in diary.statuses(day) {
        results.extend(status.win().and_then(|win| app.records.challenge(win.id)));
        let size = number::size(status.daily.size());
        let stars = status.stars().map(|stars| format!(" {}", number::stars(stars)));
        let stars = stars.unwrap_or_default();
        lines.extend(status.result(words).map(|result| format!("{size} {result}{stars}")));
    }
    lines.push(match diary.streak() {
        0 => words.say(Phrase::DailyTeaser).into(),
        days => words.fill(Phrase::Streak, &[&days]),
    });
    let (link, text) = (DayLink { day, results }, lines.join("\n"));
    // Without results, the friend is still led to a daily.
    let plain = Delivery::message(text.clone(), host.url("daily"));
    let with =
        |timing| Some(Delivery::message(text.clone(), Some(host.url_or_link(link.write(timing)?))));
    let whole = with_fitting_timing(with);
    Letter::new(whole.unwrap_or_else(|| plain.clone()), || (plain, Phrase::LetterLacksMoves))
}
