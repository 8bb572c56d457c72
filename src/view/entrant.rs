//! What stands round the board during an entry to a contest.

use super::{Writer, sharing::show_copied};
use crate::{
    app::sharing::{Outbox, Parcel},
    records::{Game, RecordStore},
    text::Phrase,
};

pub fn show_countdown(seconds_left: Option<u32>, page: Writer) {
    page.flag("game", "data-counting", seconds_left.is_some());
    page.text("count", &seconds_left.map(|it| it.max(1).to_string()).unwrap_or_default());
}

/// It takes the place of the rule, and of what the guide says of a win.
pub fn show(game: &Game, records: &RecordStore, outbox: &Outbox, page: Writer) {
    let Game { id, source, attempt, .. } = game;
    page.flag("game", "data-contest", source.contest.is_some());
    let Some(contest) = source.contest else { return };
    let (solved, count) = (attempt.splits().len(), attempt.setup().boards().len());
    page.fill("rule", Phrase::EntryProgress, &[&count.min(solved + 1), &count]);
    page.say("headline", Phrase::EntryFinished);
    page.text("placing", "");
    let is_deleted = attempt.is_solved() && records.is_read() && records.record(*id).is_none();
    let next_step = match outbox.has_copied(Parcel::Entry) {
        _ if is_deleted => Phrase::EntrySpent,
        true => Phrase::PasteInChat,
        false => Phrase::SendToOrganiser,
    };
    page.say("nearness", next_step);
    page.show("send-entry", !is_deleted);
    page.attribute("to-contest", "value", Some(&contest.number().to_string()));
    show_copied(outbox, Parcel::Entry, Phrase::SendResult, page);
}
