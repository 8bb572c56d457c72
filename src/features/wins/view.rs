//! What the guide says of a win.

use super::{current, has_set_record, state::headline, win::Suggestion};
use crate::{
    features::{lengths, prelude::*, races},
    game::Listing,
};

pub fn show(app: &App, page: Writer) {
    let (words, win, race) = (page.words, current(app), races::current(app));
    page.flag("game", "data-feat", has_set_record(app));
    page.flag("game", "data-lost", race.is_some_and(|race| race.is_lost()));
    let Some(win) = win else { return };
    page.text("headline", &headline(app).unwrap_or_else(|| win.headline(words)));
    let is_ranked = race.is_none() && app.game().policy().listing == Listing::History;
    page.text("placing", &if is_ranked { win.placing(words) } else { String::new() });
    page.text("nearness", &nearness(app));
    let suggestion = win.suggestion.filter(|_| is_ranked);
    page.show("watch-rival", race.is_some());
    page.show("challenge", suggestion == Some(Suggestion::Challenge));
    page.show("try-mode", matches!(suggestion, Some(Suggestion::Mode(_))));
    if let Some(Suggestion::Mode(mode)) = suggestion {
        page.fill("try-mode", Phrase::TryMode, &[&names::mode(mode, words)]);
        page.attribute("try-mode", "value", Some(&mode.to_text()));
    }
}

/// How near the game came to the rival's, or else to the shortest. Its speed stands in for that.
pub fn nearness(app: &App) -> String {
    let (attempt, words) = (app.attempt(), app.words());
    if let Some(race) = races::current(app) {
        if !attempt.is_timed() {
            return words.fill(Phrase::Them, &[&race.rivals_figures(words)]);
        }
        let gap_ms = attempt.last_step_ms().abs_diff(race.rival.attempt.last_step_ms());
        let gap = number::thousandths(gap_ms.into());
        return words.fill(Phrase::RaceGap, &[&race.rivals_figures(words), &gap]);
    }
    let extra = lengths::of_win(app)
        .map(|best| (attempt.moves().saturating_sub(best.moves), best.is_proved));
    match (extra, current(app).and_then(|win| win.tiles_per_second)) {
        (Some((0, true)), _) => words.say(Phrase::ShortestPossible).into(),
        (Some((extra, true)), _) => words.fill(Phrase::OverShortest, &[&extra]),
        (Some((extra @ 1.., false)), _) => words.fill(Phrase::OverBestFound, &[&extra]),
        (None, _) if lengths::is_awaited(app) => words.say(Phrase::Measuring).into(),
        (Some(_), _) if !attempt.is_timed() => words.say(Phrase::MatchesBestFound).into(),
        (_, Some(speed)) if !attempt.is_assisted() => pace(attempt, speed, words),
        _ => String::new(),
    }
}

/// The speed, and of a marathon the mean time of a board.
fn pace(attempt: &Attempt, speed: u64, words: &Catalogue) -> String {
    let speed = number::thousandths(speed);
    let Series::Marathon(count) = attempt.setup().mode().series else {
        return words.fill(Phrase::TilesPerSecond, &[&speed]);
    };
    let mean = number::exact_time((attempt.last_step_ms() / u32::from(count.max(1))).into());
    words.fill(Phrase::PerBoard, &[&mean, &words.fill(Phrase::PerSecond, &[&speed])])
}
