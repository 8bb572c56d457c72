//! The statistics tab.

use super::{
    Page, Row, charts,
    tables::{mode_name, record_row, show_toolbar},
};
use crate::{
    app::App,
    named::Named,
    records::{self, Metric, Record, Score, Table, WINDOWS},
    text::{Phrase, number},
};

pub fn show(app: &App, page: &dyn Page) {
    let (mode, metric) = (app.game.setup().mode(), app.settings.metric);
    let table = Table::Mode(mode);
    let history = records::history(app.vault.records(), mode);
    let mut attempts = history.clone();
    attempts.retain(|record| table.covers(record));
    let scores = records::scores(&attempts, metric);

    page.show("figures", !scores.is_empty());
    page.press("metric", metric.name());
    page.rows("averages", &WINDOWS.map(|window| average_row(app, &scores, window)));
    show_charts(app, page, &scores);

    let rows = history_rows(app, &history);
    page.show("history", !rows.is_empty());
    page.rows("attempts", &rows);
    page.text("caption", &mode_name(app, table));
    show_toolbar(app, page, (rows.len(), history.len()), ("no-stats", Phrase::NoStats));
}

fn average_row(app: &App, scores: &[Score], window: usize) -> Row {
    let name = match window {
        1 => app.language().say(Phrase::Single).into(),
        _ => format!("Ao{window}"),
    };
    let figure = |score: Score| match score.thousandths() {
        Some(value) => figure(app.settings.metric, value, window > 1),
        None => number::DNF.into(),
    };
    let (current, best) = match records::average(scores, window) {
        Some(average) => (figure(average.current), figure(average.best)),
        None => ("--".into(), "--".into()),
    };
    Row { cells: vec![name, current, best], ..Row::default() }
}

fn figure(metric: Metric, thousandths: u64, is_average: bool) -> String {
    match metric {
        Metric::Time => number::exact_time(thousandths),
        Metric::Moves if !is_average => (thousandths / 1000).to_string(),
        Metric::Moves | Metric::Speed => number::thousandths(thousandths),
    }
}

fn show_charts(app: &App, page: &dyn Page, scores: &[Score]) {
    let language = app.language();
    let describe = |(low, high): (u64, u64)| {
        let [low, high] = [low, high].map(|value| figure(app.settings.metric, value, false));
        if low == high { low } else { language.fill(Phrase::ChartRange, &[&low, &high]) }
    };

    let latest = &scores[scores.len().saturating_sub(charts::MAX_BARS)..];
    let progress = charts::progress(latest);
    page.text("progress-title", &language.fill(Phrase::Progress, &[&latest.len()]));
    page.text("progress-range", &charts::range(latest).map(describe).unwrap_or_default());
    page.attribute("progress-bars", "d", Some(&progress.bars));
    page.attribute("progress-best", "d", Some(&progress.best));
    page.attribute("progress-dnfs", "d", Some(&progress.dnfs));

    page.text("histogram-range", &charts::range(scores).map(describe).unwrap_or_default());
    page.attribute("histogram-bars", "d", Some(&charts::histogram(scores)));
}

/// Latest first.
fn history_rows(app: &App, history: &[&Record]) -> Vec<Row> {
    let mut rows = Vec::new();
    for (index, record) in history.iter().enumerate().rev().take(app.panel.row_limit()) {
        let mut row = record_row(app, (index + 1).to_string(), record);
        let remark = if record.is_assisted { Phrase::Assisted } else { Phrase::Unranked };
        let is_ranked = Table::Mode(record.mode).covers(record);
        row.cells.push(if is_ranked { "" } else { app.language().say(remark) }.into());
        rows.push(row);
    }
    rows
}
