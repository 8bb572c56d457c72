//! The tab of today's boards.

use super::{Row, Writer, sharing::show_receipt};
use crate::{
    app::{
        daily::{Entry, Today},
        sharing::{Outbox, Parcel},
    },
    records::{Game, Source},
    text::{Catalogue, Phrase, number},
};

pub fn show(today: &Today, on_board: &Game, outbox: &Outbox, page: Writer) {
    page.text("daily-date", &number::date(today.date));
    page.fill("streak", Phrase::Streak, &[&today.streak]);
    page.rows("dailies", &today.entries.each_ref().map(|entry| row(entry, on_board, page.words)));
    page.show("send-daily", today.entries.iter().any(|entry| entry.record.is_some()));
    show_receipt(outbox, Parcel::Daily, Phrase::ShareResults, page);
}

/// The cells are the size, the result, and what the button does.
fn row(entry: &Entry, on_board: &Game, words: &Catalogue) -> Row {
    let (result, action) = match entry.result(words) {
        Some(result) => (result, Phrase::Retry),
        None if entry.is_under_way => (words.say(Phrase::InProgress).into(), Phrase::Resume),
        None => (words.say(Phrase::NotPlayed).into(), Phrase::Start),
    };
    let size = entry.daily.size();
    let cells = vec![number::size(size), result, words.say(action).into()];
    let is_current = on_board.source == Source::daily(entry.daily) && !on_board.attempt.is_solved();
    Row { label: cells.join(", "), cells, is_current, value: size.to_string() }
}
