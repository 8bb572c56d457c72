//! A review's chart and scrubber, and its report in the panel.

use super::{Page, Row, charts};
use crate::{
    app::{App, Review},
    play::Span,
    text::{Phrase, number},
};

/// The clock at the position shown. It runs on between moves while the replay plays.
pub fn time_ms(Review { replay, playback, .. }: &Review) -> u32 {
    if playback.is_playing() {
        playback.playhead_ms as u32
    } else {
        replay.time_ms(replay.position())
    }
}

/// Returns a sentence about the position shown, and the small print under it.
pub fn show_position(app: &App, review: &Review, page: &dyn Page) -> (String, String) {
    let (language, Review { replay, analysis, .. }) = (app.language(), review);
    let (position, total) = (replay.position(), replay.moves().len());
    let phrase = if analysis.is_exact { Phrase::ExactPlace } else { Phrase::EstimatedPlace };
    let distance = analysis.distance(position).filter(|_| position < total);
    let place = distance.map(|distance| language.fill(phrase, &[&position, &total, &distance]));

    page.attribute("scrubber", "max", Some(&total.to_string()));
    page.field("scrubber", &position.to_string());
    page.attribute("scrubber", "aria-valuetext", place.as_deref());
    let waiting = app.consultation.progress.map(|_| language.say(Phrase::Measuring).into());
    (app.verdict().or(waiting).unwrap_or_default(), place.unwrap_or_default())
}

pub fn show_findings(app: &App, review: &Review, page: &dyn Page) {
    let (language, Review { replay, analysis, rows, pauses, .. }) = (app.language(), review);
    let total = replay.moves().len();
    let played = if review.friend.is_some() { Phrase::TheirMoves } else { Phrase::YourMoves };
    page.text("own-length", &language.fill(played, &[&total]));
    let best = analysis.best.map(|(length, is_proved)| {
        language.fill(if is_proved { Phrase::Shortest } else { Phrase::BestFound }, &[&length])
    });
    page.text("best-length", &best.unwrap_or_default());

    let chart = charts::distances(analysis, total);
    page.attribute("distances", "viewBox", Some(&chart.view_box));
    page.attribute("distances-gained", "d", Some(&chart.gained));
    page.attribute("distances-lost", "d", Some(&chart.lost));
    let legend = if analysis.is_exact { Phrase::ExactLegend } else { Phrase::EstimatedLegend };
    page.text("legend", language.say(legend));

    let row_name = |index: usize, _: &Span| match index + 1 {
        number if number < rows.len() => language.fill(Phrase::RowNumber, &[&number]),
        _ => language.say(Phrase::LastRows).into(),
    };
    page.rows("row-times", &span_rows(rows, &row_name));
    page.rows(
        "pauses",
        &span_rows(pauses, &|_, span| language.fill(Phrase::AfterMove, &[&span.start])),
    );
}

/// The cells are a name and a time. The button goes to the span's start.
fn span_rows(spans: &[Span], name: &dyn Fn(usize, &Span) -> String) -> Vec<Row> {
    let row = |(index, span): (usize, &Span)| {
        let cells = vec![name(index, span), number::clock(span.time_ms.into())];
        Row { label: cells.join(": "), cells, value: span.start.to_string(), is_current: false }
    };
    spans.iter().enumerate().map(row).collect()
}
