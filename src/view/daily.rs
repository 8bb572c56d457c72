//! The tab of today's boards.

use super::{Page, Row, sharing::show_receipt};
use crate::{
    app::{App, Parcel},
    records::Daily,
    text::{Phrase, number},
};

pub fn show(app: &App, page: &dyn Page) {
    let (language, dailies) = (app.language(), Daily::all_of(app.today()));
    page.text("daily-date", &number::date(app.today()));
    page.text("streak", &language.fill(Phrase::Streak, &[&app.streak()]));
    page.rows("dailies", &dailies.map(|daily| row(app, daily)));
    page.show("send-daily", dailies.iter().any(|daily| app.vault.record(daily.id()).is_some()));
    show_receipt(app, page, Parcel::Daily, Phrase::ShareResults);
}

/// The cells are the size, the result, and what the button does.
fn row(app: &App, daily: Daily) -> Row {
    let (language, result) = (app.language(), app.daily_result(daily));
    let is_current = app.game.setup().id == daily.id() && app.win.is_none();
    let action = match result {
        Some(_) => Phrase::Retry,
        None if is_current && app.game.is_under_way() => Phrase::Resume,
        None => Phrase::Start,
    };
    let result = result.unwrap_or_else(|| language.say(Phrase::NotPlayed).into());
    let cells = vec![number::size(daily.size()), result, language.say(action).into()];
    Row { label: cells.join(", "), cells, is_current, value: daily.size().to_string() }
}
