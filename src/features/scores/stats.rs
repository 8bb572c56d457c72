//! The statistics tab, which is the present player's alone.

use super::{Average, History, Results, Score, WINDOWS, charts, tables::NO_FIGURE};
use crate::features::prelude::*;

pub fn show(results: &Results, history: &History, metric: Metric, page: Writer) {
    let (averages, scores) = (history.averages.all(), &history.averages.scores);
    page.show("figures", !scores.is_empty());
    page.press("metric", metric.name());
    let row = |index: usize| average_row(averages[index], metric, WINDOWS[index], page.words);
    page.rows("averages", &std::array::from_fn::<_, { WINDOWS.len() }, _>(row));
    show_charts(scores, metric, page);

    let rows = history_rows(results, history, page.words);
    page.show("history", !rows.is_empty());
    page.rows("attempts", &rows);
    let listed = history.attempts(results.scores.records).rev().take(rows.len());
    results.warn_of_stars(listed, page);
    let total = history.attempts(results.scores.records).len();
    results.show_toolbar((rows.len(), total), ("no-stats", Phrase::NoStats), page);
}

fn average_row(average: Option<Average>, metric: Metric, window: usize, words: &Catalogue) -> Row {
    let name = match window {
        1 => words.say(Phrase::Single).into(),
        _ => format!("Ao{window}"),
    };
    let [current, best] = [average.map(|it| it.current), average.map(|it| it.best)]
        .map(|score| written(score, metric, window > 1));
    Row::of(vec![name, current, best])
}

pub fn written(score: Option<Score>, metric: Metric, is_average: bool) -> String {
    match score.map(Score::thousandths) {
        Some(Some(value)) => figure(metric, value, is_average),
        Some(None) => number::DNF.into(),
        None => NO_FIGURE.into(),
    }
}

fn figure(metric: Metric, thousandths: u64, is_average: bool) -> String {
    match metric {
        Metric::Time => number::exact_time(thousandths),
        Metric::Extra => format!("+{}", figure(Metric::Moves, thousandths, is_average)),
        Metric::Moves if !is_average => (thousandths / 1000).to_string(),
        Metric::Moves | Metric::Speed => number::thousandths(thousandths),
    }
}

fn show_charts(scores: &[Score], metric: Metric, page: Writer) {
    let describe = |(low, high): (u64, u64)| {
        let [low, high] = [low, high].map(|value| figure(metric, value, false));
        if low == high { low } else { page.words.fill(Phrase::ChartRange, &[&low, &high]) }
    };

    let latest = &scores[scores.len().saturating_sub(charts::MAX_BARS)..];
    charts::show_progress(latest, page);
    page.fill("progress-title", Phrase::Progress, &[&latest.len()]);
    page.text("progress-range", &charts::range(latest).map(describe).unwrap_or_default());

    let range = charts::range(scores);
    page.text("histogram-range", &range.map(describe).unwrap_or_default());
    let bars = range.map(|range| charts::histogram(scores, range)).unwrap_or_default();
    page.attribute("histogram-bars", "d", Some(&bars));
}

/// Latest first.
fn history_rows(results: &Results, history: &History, words: &Catalogue) -> Vec<Row> {
    let mut rows = Vec::new();
    let attempts = history.attempts(results.scores.records).enumerate();
    for (index, record) in attempts.rev().take(results.list.row_limit()) {
        let mut row = results.row((index + 1).to_string(), record, words);
        let remark = match record.source.reword(Phrase::Unranked) {
            Phrase::Unranked if record.is_assisted => Phrase::Assisted,
            remark => remark,
        };
        let is_ranked = Table::Mode(record.mode).covers(record);
        row.cells.push(if is_ranked { "" } else { words.say(remark) }.into());
        rows.push(row);
    }
    rows
}
