//! A review's chart and scrubber, and its report in the panel.

use super::{Row, Writer, charts};
use crate::{
    app::activity::Review,
    named::Named,
    play::{Skill, Span},
    text::{Phrase, number},
    trail::Stage,
};

/// Returns a sentence about the position shown, and the small print under it.
pub fn show_position(review: &Review, is_measuring: bool, page: Writer) -> (String, String) {
    let (words, replay, analysis) = (page.words, review.replay(), review.analysis());
    let (position, total) = (replay.position(), replay.moves().len());
    let phrase = if analysis.is_exact() { Phrase::ExactPlace } else { Phrase::EstimatedPlace };
    let distance = analysis.distance(position).filter(|_| position < total);
    let place = distance.map(|distance| words.fill(phrase, &[&position, &total, &distance]));

    page.attribute("scrubber", "max", Some(&total.to_string()));
    page.field("scrubber", &position.to_string());
    page.attribute("scrubber", "aria-valuetext", place.as_deref());
    let waiting = is_measuring.then(|| words.say(Phrase::Measuring).into());
    (review.verdict(words).or(waiting).unwrap_or_default(), place.unwrap_or_default())
}

pub fn show_findings(review: &Review, is_own: bool, page: Writer) {
    let (words, analysis, rows) = (page.words, review.analysis(), review.parts());
    let total = review.replay().moves().len();
    page.fill("own-length", if is_own { Phrase::YourMoves } else { Phrase::TheirMoves }, &[&total]);
    let best = analysis.best().map(|(length, is_proved)| {
        words.fill(if is_proved { Phrase::Shortest } else { Phrase::BestFound }, &[&length])
    });
    page.text("best-length", &best.unwrap_or_default());

    let chart = charts::distances(analysis, total);
    page.attribute("distances", "viewBox", Some(&chart.view_box));
    page.attribute("distances-gained", "d", Some(&chart.gained));
    page.attribute("distances-lost", "d", Some(&chart.lost));
    let legend = if analysis.is_exact() { Phrase::ExactLegend } else { Phrase::EstimatedLegend };
    let is_series = review.game().attempt.setup().boards().len() > 1;
    page.text("legend", if is_series { "" } else { words.say(legend) });
    page.say("parts-title", if is_series { Phrase::BoardTimes } else { Phrase::RowTimes });

    let has_loss = analysis.next_loss(0).is_some();
    let want = analysis.want_of_losses();
    page.show("next-loss", has_loss);
    page.text("no-loss", if has_loss || want == Phrase::Measuring { "" } else { words.say(want) });
    show_costliest(review.costliest_stage(), page);

    let row_name = |index: usize, _: &Span| match index + 1 {
        number if is_series => words.fill(Phrase::BoardNumber, &[&number]),
        number if number < rows.len() => words.fill(Phrase::RowNumber, &[&number]),
        _ => words.say(Phrase::LastRows).into(),
    };
    page.rows("row-times", &span_rows(rows, row_name));
    page.rows(
        "pauses",
        &span_rows(review.pauses(), |_, span| words.fill(Phrase::AfterMove, &[&span.start])),
    );
}

fn show_costliest(stage: Option<Stage>, page: Writer) {
    page.show("costliest", stage.is_some());
    let Some(Stage { skill, time_ms, moves }) = stage else { return };
    let phrase = match skill {
        Skill::Tile => Phrase::CostlyTiles,
        Skill::Pair => Phrase::CostlyPairs,
        Skill::LastRows => Phrase::CostlyLastRows,
    };
    page.fill("costliest-stage", phrase, &[&page.words.figures(time_ms, moves, false)]);
    page.attribute("drill-it", "value", Some(skill.name()));
}

/// The cells are a name and a time. The button goes to the span's start.
fn span_rows(spans: &[Span], name: impl Fn(usize, &Span) -> String) -> Vec<Row> {
    let row = |(index, span): (usize, &Span)| {
        let cells = vec![name(index, span), number::clock(span.time_ms.into())];
        Row { label: cells.join(": "), cells, value: span.start.to_string(), is_current: false }
    };
    spans.iter().enumerate().map(row).collect()
}
