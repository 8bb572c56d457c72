//! What the guide says of a win.

use super::{Writer, names};
use crate::{
    app::{
        Shortest,
        games::{Games, Suggestion, Win},
    },
    play::{Attempt, Series},
    text::{Catalogue, Phrase, number},
    trail::Par,
};

pub fn show(games: &Games, shortest: &Shortest, page: Writer) {
    let (words, win, race) = (page.words, games.win(), games.race());
    page.flag("game", "data-feat", win.is_some_and(|win| win.feat.is_some()));
    page.flag("game", "data-lost", race.is_some_and(|race| race.is_lost()));
    let Some(win) = win else { return };
    page.text("headline", &games.headline(words).unwrap_or_else(|| win.headline(words)));
    let (attempt, source) = (games.attempt(), games.game().source);
    let is_ranked = race.is_none() && source.exercise.is_none();
    page.text("placing", &if is_ranked { win.placing(words) } else { String::new() });
    let par = source.daily.and(shortest.found()).map(Par::of_daily);
    let stars =
        par.map(|par| number::stars(par.stars(attempt.moves(), attempt.is_assisted())) + " ");
    page.text("nearness", &(stars.unwrap_or_default() + &nearness(games, win, shortest, words)));

    let suggestion = win.suggestion.filter(|_| is_ranked);
    page.show("watch-rival", race.is_some());
    page.show("challenge", suggestion == Some(Suggestion::Challenge));
    page.show("to-dailies", suggestion == Some(Suggestion::Dailies));
    page.show("try-mode", matches!(suggestion, Some(Suggestion::Mode(_))));
    if let Some(Suggestion::Mode(mode)) = suggestion {
        page.fill("try-mode", Phrase::TryMode, &[&names::mode(mode, words)]);
        page.attribute("try-mode", "value", Some(&mode.to_text()));
    }
}

/// What a card says of the win, to whoever receives it.
pub fn boast(games: &Games, words: &Catalogue) -> Option<String> {
    match games.race() {
        Some(race) => race.boast(words),
        None => games.win().filter(|win| win.feat.is_some()).map(|win| win.headline(words)),
    }
}

/// How near the game came to the rival's, or else to the shortest. Its speed stands in for that.
fn nearness(games: &Games, win: Win, shortest: &Shortest, words: &Catalogue) -> String {
    let attempt = games.attempt();
    if let Some(race) = games.race() {
        if !attempt.is_timed() {
            return words.fill(Phrase::Them, &[&race.rivals_figures(words)]);
        }
        let gap_ms = attempt.last_step_ms().abs_diff(race.rival.attempt.last_step_ms());
        let gap = number::thousandths(gap_ms.into());
        return words.fill(Phrase::RaceGap, &[&race.rivals_figures(words), &gap]);
    }
    let extra =
        shortest.found().map(|best| (attempt.moves().saturating_sub(best.moves), best.is_proved));
    match (extra, win.tiles_per_second) {
        (Some((0, true)), _) => words.say(Phrase::ShortestPossible).into(),
        (Some((extra, true)), _) => words.fill(Phrase::OverShortest, &[&extra]),
        (Some((extra @ 1.., false)), _) => words.fill(Phrase::OverBestFound, &[&extra]),
        (None, _) if shortest.is_awaited() => words.say(Phrase::Measuring).into(),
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
