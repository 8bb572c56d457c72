//! A review's chart and scrubber, and its report in the panel.

use super::{Review, Skill, analysis::Analysis, stages::Stage};
use crate::{
    features::prelude::*,
    game::tiles_per_second,
    play::Span,
    puzzle::Layering,
    scene::{CHART_HEIGHT, CHART_WIDTH, chart_column},
};

/// Returns a sentence about the position shown, and the small print under it.
pub fn show_position(review: &Review, is_measuring: bool, page: Writer) -> (String, String) {
    let (words, replay, analysis) = (page.words, &review.replay, &review.analysis);
    let (position, total) = (replay.position(), replay.moves().len());
    let phrase =
        if analysis.at(position).0.is_exact { Phrase::ExactPlace } else { Phrase::EstimatedPlace };
    let distance = analysis.distance(position).filter(|_| position < total);
    let summary = distance.map(|distance| words.fill(phrase, &[&position, &total, &distance]));

    page.attribute("scrubber", "max", Some(&total.to_string()));
    page.field("scrubber", &position.to_string());
    page.attribute("scrubber", "aria-valuetext", summary.as_deref());
    let waiting = is_measuring.then(|| words.say(Phrase::Measuring).into());
    (review.verdict(words).or(waiting).unwrap_or_default(), summary.unwrap_or_default())
}

pub fn show_findings(review: &Review, is_own: bool, layering: Layering, page: Writer) {
    let (words, analysis) = (page.words, &review.analysis);
    let total = review.replay.moves().len();
    page.fill("own-length", if is_own { Phrase::YourMoves } else { Phrase::TheirMoves }, &[&total]);
    let best =
        analysis.best().map(|(length, is_proved)| words.best_length(length as u32, is_proved));
    page.text("best-length", &best.unwrap_or_default());

    show_chart(analysis, total, page);
    let legend = if analysis.is_exact() { Phrase::ExactLegend } else { Phrase::EstimatedLegend };
    page.say("legend", legend);

    let may_have_loss = analysis.next_loss(0).is_some();
    page.show("next-loss", analysis.has_loss());
    page.text("no-loss", if may_have_loss { "" } else { words.say(analysis.why_no_loss()) });
    show_costliest(review, page);
    show_totals(review, page);
    show_splits(review, layering, page);

    let pause = |span: &Span| {
        let name = words.fill(Phrase::AfterMove, &[&span.start]);
        Row::with_button(vec![name, number::clock(span.time_ms.into())], &span.start)
    };
    page.show("pause-list", !review.pauses.is_empty());
    page.rows("pauses", &review.pauses.iter().map(pause).collect::<Vec<_>>());
}

fn show_totals(review: &Review, page: Writer) {
    let (words, attempt) = (page.words, &review.game.attempt);
    let (moves, time_ms) = (attempt.moves(), attempt.last_step_ms());
    let count = words.fill(Phrase::MoveCount, &[&moves]);
    let slides = words.fill(Phrase::SlideCount, &[&attempt.slides(moves)]);
    let counts = words.fill(Phrase::Totals, &[&count, &slides]);
    let timing = speed(moves as usize, time_ms).map(|speed| {
        let speed = words.fill(Phrase::PerSecond, &[&speed]);
        let time = number::exact_time(review.game.time_ms().into());
        match &review.game.average {
            Some(average) => words.fill(Phrase::AverageTime, &[&average.solves.len(), &time]),
            None => words.fill(Phrase::TimeAndSpeed, &[&time, &speed]),
        }
    });
    page.text("totals", &words.join(&timing.unwrap_or_default(), &counts));
}

/// The cells are a part's name, time, moves and speed.
fn show_splits(review: &Review, layering: Layering, page: Writer) {
    let (words, parts, is_timed) = (page.words, review.parts(layering), review.replay.is_timed());
    let setup = review.game.attempt.setup();
    let (layer, last_layer) = match layering {
        Layering::Rows => (Phrase::RowNumber, Phrase::LastRows),
        _ => (Phrase::FringeNumber, Phrase::LastCorner),
    };
    let name = |index: usize| match setup.mode().series {
        _ if review.game.average.is_some() => words.fill(Phrase::SolveNumber, &[&(index + 1)]),
        Series::Relay => number::size(setup.boards()[index].size()),
        Series::Marathon(_) => words.fill(Phrase::BoardNumber, &[&(index + 1)]),
        Series::Single if index + 1 < parts.len() => words.fill(layer, &[&(index + 1)]),
        Series::Single => words.say(last_layer).into(),
    };
    let row = |(index, span): (usize, &Span)| {
        let time = if is_timed { number::exact_time(span.time_ms.into()) } else { String::new() };
        let speed = speed(span.moves, span.time_ms).filter(|_| is_timed).unwrap_or_default();
        Row::with_button(vec![name(index), time, span.moves.to_string(), speed], &span.start)
    };
    page.flag("panel", "data-untimed", !is_timed);
    page.show("split-list", !parts.is_empty());
    page.show("splits-by", setup.boards().len() == 1);
    page.check("splits", layering.name());
    page.rows("row-times", &parts.iter().enumerate().map(row).collect::<Vec<_>>());
}

fn speed(moves: usize, time_ms: u32) -> Option<String> {
    tiles_per_second(moves, time_ms).map(number::thousandths)
}

fn show_costliest(review: &Review, page: Writer) {
    let stage = review.costliest_stage();
    page.show("costliest", stage.is_some());
    let Some(Stage { skill, time_ms, moves }) = stage else { return };
    let time_ms = review.replay.is_timed().then_some(time_ms);
    let phrase = match skill {
        Skill::Tile => Phrase::CostlyTiles,
        Skill::Pair => Phrase::CostlyPairs,
        Skill::LastRows => Phrase::CostlyLastRows,
    };
    page.fill("costliest-stage", phrase, &[&page.words.figures(time_ms, moves, false)]);
    page.attribute("drill-it", "value", Some(skill.name()));
}

/// A column for each move of a game, or for each few moves of a long one, as far as they are known.
pub fn show_chart(analysis: &Analysis, moves: usize, page: Writer) {
    let columns = moves.min(CHART_WIDTH);
    let start = |column: usize| column * moves / columns;
    let distance = |column| analysis.distance(start(column)).map(u64::from);
    // With the best solution's length in it, the scale changes little as the columns arrive.
    let shortest = analysis.longest_start().unwrap_or(1) as u64;
    let highest = (0..columns).filter_map(distance).fold(shortest, u64::max).max(1);

    let (mut gains, mut losses) = (String::new(), String::new());
    for column in 0..columns {
        let Some(distance) = distance(column) else { continue };
        let positions = start(column)..start(column + 1);
        let samples = positions.clone().step_by(positions.len().div_ceil(8));
        let lost = samples.clone().filter(|&position| analysis.is_lost(position)).count();
        let path = if 2 * lost >= samples.len() { &mut losses } else { &mut gains };
        let height = (distance * CHART_HEIGHT / highest).max(1);
        *path += &chart_column(column, 1, CHART_HEIGHT - height, height);
    }
    page.attribute("distances", "viewBox", Some(&format!("0 0 {columns} {CHART_HEIGHT}")));
    page.attribute("distances-gained", "d", Some(&gains));
    page.attribute("distances-lost", "d", Some(&losses));
}
