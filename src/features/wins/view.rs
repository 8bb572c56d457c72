//! The card of a win, or in its place a brief line in the guide's bubble.

use super::{NextStep, Par, current, is_event, is_feat, news, state::Wins};
use crate::{
    features::{friend_races, lengths, pictures, prelude::*, scores},
    game::Listing,
    scene::Face,
};

pub fn show(app: &App, page: Writer) {
    let (words, race, wins) = (page.words, friend_races::current(app), app.get::<Wins>());
    // A level and a contest have their own ways on.
    let is_listed = app.game().policy().listing == Listing::History;
    let has_card = wins.win.is_some()
        && is_listed
        && !(wins.is_folded || app.screens.has_overlay || scores::is_in_session(app));
    let size = if app.is_compact() { "small" } else { "full" };
    page.attribute("game", "data-card", has_card.then_some(size));
    page.flag("game", "data-feat", is_feat(app));
    page.flag("game", "data-event", is_event(app));
    page.flag("game", "data-lost", race.is_some_and(|race| race.is_lost()));
    let Some(win) = wins.win else { return };
    let mut news = news::all(app).into_iter();
    page.text("headline", &news.next().unwrap_or_else(|| words.say(Phrase::Solved).into()));
    page.text("more-news", &news.fold(String::new(), |all, next| words.join(&all, &next)));
    page.text(
        "placing",
        &if is_listed && race.is_none() { win.placing(words) } else { String::new() },
    );
    page.text("nearness", &nearness(app, has_card));
    page.show("watch-rival", race.is_some());
    if has_card {
        let has_picture = matches!(pictures::face(app), Face::Picture { .. });
        page.flag("result", "data-waits", has_picture && wins.is_fresh);
        show_card(app, page);
    }
}

fn show_card(app: &App, page: Writer) {
    let (attempt, words) = (app.attempt(), page.words);
    let moves = words.fill(Phrase::MoveCount, &[&attempt.moves()]);
    if attempt.is_timed() {
        page.text("card-figure", &number::clock(attempt.last_step_ms().into()));
        page.fill("card-moves", Phrase::CardMoves, &[&moves]);
    } else {
        page.text("card-figure", &moves);
        page.text("card-moves", "");
    }
    let stars = lengths::of_win(app)
        .map(|best| Par::against(best).stars(attempt.moves(), attempt.is_assisted()));
    page.attribute("card-stars", "data-stars", stars.map(|it| it.to_string()).as_deref());
    page.label("card-stars", &words.fill(Phrase::StarCount, &[&stars.unwrap_or_default()]));
    let step = match friend_races::current(app) {
        Some(_) => NextStep::new(words.say(Phrase::SendBack), ("open", "share-dialog")),
        None => NextStep::new(words.say(Phrase::Next), ("act", "new")),
    };
    step.show(page);
}

/// How near the game came to the rival's, or else to the shortest. Its speed stands in for
/// that, though a card spares a casual player the figure.
fn nearness(app: &App, has_card: bool) -> String {
    let (attempt, words) = (app.attempt(), app.words());
    if let Some(race) = friend_races::current(app) {
        if !attempt.is_timed() {
            return words.fill(Phrase::Them, &[&race.rivals_figures(words)]);
        }
        let gap_ms = attempt.last_step_ms().abs_diff(race.rival.attempt.last_step_ms());
        let gap = number::seconds(gap_ms.into());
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
        _ if has_card && attempt.setup().boards().len() == 1 => String::new(),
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
