//! The leaderboard, and the rows that the history shares with it.

use super::{Page, Row};
use crate::{
    app::App,
    named::Named,
    play::Variant,
    puzzle::Deal,
    records::{Outcome, Record, Table},
    text::{Phrase, number},
};

pub const DNF: &str = "DNF";

pub fn show_ranking(app: &App, page: &dyn Page) {
    let table = Table::of(app.game.setup());
    let ranked = table.ranked(app.vault.records(), app.settings.order);
    let latest = ranked.iter().max_by_key(|record| record.date_ms).map(|record| record.id);

    let mut rows = Vec::new();
    for (index, record) in ranked.iter().enumerate() {
        let is_current = Some(record.id) == latest;
        // The latest result is always listed, however far down it came.
        if index < app.panel.row_limit() || is_current {
            rows.push(Row { is_current, ..record_row(app, page, index + 1, record) });
        }
    }
    page.rows("ranks", &rows);
    page.press("order", app.settings.order.name());
    page.show("leaderboard", !rows.is_empty());
    show_toolbar(app, page, table, (rows.len(), ranked.len()), ("no-results", Phrase::NoResults));
}

/// What stands above and below either list: its name, its delete buttons, and its empty state.
pub fn show_toolbar(
    app: &App,
    page: &dyn Page,
    table: Table,
    (listed, total): (usize, usize),
    (empty_id, when_empty): (&str, Phrase),
) {
    let (language, panel) = (app.language(), &app.panel);
    page.text("caption", &mode_name(app, table));
    page.flag("panel", "data-deleting", panel.is_deleting);
    page.show("toggle-deleting", total > 0 || panel.is_deleting);
    let toggle = if panel.is_deleting { Phrase::Done } else { Phrase::Delete };
    page.text("toggle-deleting", language.say(toggle));
    page.show("restore", !panel.deleted.is_empty());
    page.show("show-more", listed < total);
    let empty = if app.vault.is_read() { when_empty } else { Phrase::Loading };
    page.text(empty_id, if total == 0 { language.say(empty) } else { "" });
}

/// The cells are the number, nickname, date, an offer to review, time, speed and moves.
pub fn record_row(app: &App, page: &dyn Page, position: usize, record: &Record) -> Row {
    let language = app.language();
    let [year, month, day, hour, minute] = page.local_date(record.date_ms);
    let date = format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}");
    let (time, speed) = match record.outcome {
        Outcome::Solved => (number::clock(record.time_ms.into()), record.tiles_per_second()),
        Outcome::Dnf => (DNF.into(), None),
    };
    let speed = speed.map(|speed| language.fill(Phrase::PerSecond, &[&number::thousandths(speed)]));
    Row {
        value: record.id.to_string(),
        label: language.fill(Phrase::DeleteResult, &[&time, &record.nickname]),
        cells: vec![
            position.to_string(),
            record.nickname.clone(),
            date,
            if record.outcome == Outcome::Solved { language.say(Phrase::Review) } else { "" }
                .into(),
            time,
            speed.unwrap_or_default(),
            record.moves.to_string(),
        ],
        is_current: false,
    }
}

/// Such as `4×4 Shuffle Blind`.
pub fn mode_name(app: &App, table: Table) -> String {
    let (language, mode) = (app.language(), app.game.setup().mode());
    let kind = language.say(match (table, mode.deal) {
        (Table::Board { .. }, _) => Phrase::ThisBoard,
        (_, Deal::Shuffle) => Phrase::Shuffle,
        (_, Deal::Easy) => Phrase::Easy,
        (_, Deal::Medium) => Phrase::Medium,
    });
    let name = format!("{}×{} {kind}", mode.size.width(), mode.size.height());
    match mode.variant {
        Variant::Standard => name,
        Variant::Blind => format!("{name} {}", language.say(Phrase::Blind)),
    }
}
