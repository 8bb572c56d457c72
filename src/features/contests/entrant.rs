//! What stands round the board during an entry to a contest.

use super::{ContestView, contest::ContestId, placing::Placing, state::Sending};
use crate::features::{
    prelude::*,
    sharing::{self, Outbox},
};

/// Shows the entry's progress in place of the rule, and how to send it in place of a win's praise.
pub fn show_entrant(app: &App, page: Writer) {
    let (Game { id, source, attempt, .. }, records) = (app.game(), &app.records);
    let contest = ContestId::played_in(*source);
    page.flag("game", "data-contest", contest.is_some());
    let Some(contest) = contest else { return };
    let (solved, count) = (attempt.splits().len(), attempt.setup().boards().len());
    page.fill("rule", Phrase::EntryProgress, &[&count.min(solved + 1), &count]);
    let view = attempt.is_solved().then(|| ContestView::of(app, contest)).flatten();
    // The server has a live round's result already.
    let is_live = view.as_ref().is_some_and(|it| it.stored.live_round().is_some());
    let verdict = view.map(|it| verdict_here(&it, &it.standings(), page.words)).unwrap_or_default();
    page.text("headline", &page.words.join(page.words.say(Phrase::EntryFinished), &verdict));

    let is_deleted = attempt.is_solved() && records.is_read() && records.record(*id).is_none();
    let next_step = match app.get::<Outbox>().has_copied(Sending::Entry.name()) {
        _ if is_live => Phrase::LiveTrust,
        _ if is_deleted => Phrase::EntrySpent,
        true => Phrase::PasteInChat,
        false => Phrase::SendToOrganiser,
    };
    page.say("nearness", next_step);
    page.show("entry-sending", !is_deleted && !is_live);
    page.attribute("to-contest", "value", Some(&contest.number().to_string()));
    sharing::show_sending(app, Sending::Entry.name(), Phrase::SendResult, page);
}

/// Who has won among those who entered on this device. It is empty unless several have.
pub fn verdict_here(contest: &ContestView, standings: &[Placing], words: &Catalogue) -> String {
    let winners = contest.winners_here(standings);
    let names: Vec<String> = winners.iter().map(|it| it.distinct_name()).collect();
    let phrase = match names.len() {
        0 => return String::new(),
        1 => Phrase::WinnerHere,
        _ => Phrase::TiedHere,
    };
    words.fill(phrase, &[&names.join(" / ")])
}
