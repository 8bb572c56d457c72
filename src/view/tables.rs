//! The leaderboard and the friends' results, and the rows that the history shares with them.

use super::{Page, Row};
use crate::{
    app::{App, Tab},
    named::Named,
    play::{Origin, Variant},
    puzzle::Deal,
    records::{self, Outcome, Record, Table},
    text::{Phrase, number},
};

/// Of a result's row: the cell that says what pressing it does.
const OFFER_CELL: usize = 3;

pub fn show_tabs(app: &App, page: &dyn Page) {
    let has_friends = app.vault.records().iter().any(|record| record.origin == Origin::Friend);
    page.show("friends-tab", has_friends || app.panel.tab == Tab::Friends);
    page.press("tab", app.panel.tab.name());
    if app.open_tab() == Some(Tab::Ranking) {
        show_ranking(app, page);
    }
}

fn show_ranking(app: &App, page: &dyn Page) {
    let table = Table::of(app.game.setup());
    let ranked = table.ranked(app.vault.records(), app.settings.order);
    let own = ranked.iter().filter(|record| record.origin != Origin::Friend);
    let latest = own.max_by_key(|record| record.date_ms).map(|record| record.id);

    let mut rows = Vec::new();
    for (index, record) in ranked.iter().enumerate() {
        let is_current = Some(record.id) == latest;
        // The latest result is always listed, however far down it came.
        if index < app.panel.row_limit() || is_current {
            let mut row = record_row(app, (index + 1).to_string(), record);
            if record.origin == Origin::Friend {
                row.cells.push(app.language().say(Phrase::Friend).into());
            }
            rows.push(Row { is_current, ..row });
        }
    }
    page.rows("ranks", &rows);
    page.press("order", app.settings.order.name());
    page.show("leaderboard", !rows.is_empty());
    page.text("caption", &mode_name(app, table));
    show_toolbar(app, page, (rows.len(), ranked.len()), ("no-results", Phrase::NoResults));
}

pub fn show_friends(app: &App, page: &dyn Page) {
    let (language, friends) = (app.language(), records::friends(app.vault.records()));
    let mut rows = Vec::new();
    for record in friends.iter().take(app.panel.row_limit()) {
        let mut row = record_row(app, number::size(record.mode.size), record);
        row.cells[OFFER_CELL] = language.say(Phrase::Race).into();
        row.cells.extend(record.is_assisted.then(|| language.say(Phrase::Assisted).into()));
        rows.push(row);
    }
    page.rows("friend-rows", &rows);
    page.show("friend-table", !rows.is_empty());
    page.text("caption", language.say(Phrase::FriendsCaption));
    show_toolbar(app, page, (rows.len(), friends.len()), ("no-friends", Phrase::NoFriends));
}

/// What stands above and below a list: its delete buttons, and its empty state.
pub fn show_toolbar(
    app: &App,
    page: &dyn Page,
    (listed, total): (usize, usize),
    (empty_id, when_empty): (&str, Phrase),
) {
    let (language, panel) = (app.language(), &app.panel);
    page.flag("panel", "data-deleting", panel.is_deleting);
    page.show("toggle-deleting", total > 0 || panel.is_deleting);
    let toggle = if panel.is_deleting { Phrase::Done } else { Phrase::Delete };
    page.text("toggle-deleting", language.say(toggle));
    page.show("restore", !panel.deleted.is_empty());
    page.show("show-more", listed < total);
    let empty = if app.vault.is_read() { when_empty } else { Phrase::Loading };
    page.text(empty_id, if total == 0 { language.say(empty) } else { "" });
}

/// The cells are `lead`, nickname, date, an offer to review, time, speed and moves.
pub fn record_row(app: &App, lead: String, record: &Record) -> Row {
    let language = app.language();
    let date = number::date_and_time((app.local_date)(record.date_ms));
    let (time, speed) = match record.outcome {
        Outcome::Solved => (number::clock(record.time_ms.into()), record.tiles_per_second()),
        Outcome::Dnf => (number::DNF.into(), None),
    };
    let speed = speed.map(|speed| language.fill(Phrase::PerSecond, &[&number::thousandths(speed)]));
    Row {
        value: record.id.to_string(),
        label: language.fill(Phrase::DeleteResult, &[&time, &record.nickname]),
        cells: vec![
            lead,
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
        (Table::Board { .. }, _) if app.game.setup().origin == Origin::Daily => Phrase::Daily,
        (Table::Board { .. }, _) => Phrase::ThisBoard,
        (_, Deal::Shuffle) => Phrase::Shuffle,
        (_, Deal::Easy) => Phrase::Easy,
        (_, Deal::Medium) => Phrase::Medium,
    });
    let name = format!("{} {kind}", number::size(mode.size));
    match mode.variant {
        Variant::Standard => name,
        Variant::Blind => format!("{name} {}", language.say(Phrase::Blind)),
    }
}
