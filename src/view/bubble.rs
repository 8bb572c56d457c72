//! What the guide's bubble is about, and its two plainest subjects.

use super::Writer;
use crate::{
    app::{Scores, activity::Activity, games::Games},
    play::Variant,
    records::{Game, Head, Order, Origin, Record, Table},
    text::{Phrase, number},
};

/// The styles show only the part of the bubble that this names.
pub fn show_subject(games: &Games, activity: &Activity, has_way_back: bool, page: Writer) {
    let subject = match games.game() {
        _ if !activity.is_playing() => "advice",
        game if game.attempt.is_solved() => "result",
        Game { rival: Some(_), .. } => "rival",
        _ if has_way_back => "way-back",
        _ => "greeting",
    };
    page.attribute("game", "data-says", Some(subject));
}

/// The offer to return to another game.
pub fn show_way_back(head: Option<&Head>, page: Writer) {
    let Some(Head { record, is_given_up, .. }) = head else { return };
    let (report, action) = match (is_given_up, record.source.origin) {
        // Giving up a daily's first attempt costs more than the usual words tell.
        (true, Origin::Daily) => (Phrase::DailyWasGivenUp, Phrase::BringBack),
        (true, _) => (Phrase::GameWasGivenUp, Phrase::BringBack),
        (false, _) => (Phrase::GameIsWaiting, Phrase::GoBack),
    };
    page.fill("way-back-words", report, &[&number::size(record.mode.size)]);
    page.say("go-back", action);
    page.attribute("go-back", "value", Some(&record.id.to_string()));
}

/// The rule, and the way to the trail for someone who has never won.
pub fn show_greeting(game: &Game, scores: &Scores, page: Writer) {
    let is_new = scores.records.is_read() && scores.records.wins(game.owner).next().is_none();
    let rule = match game.attempt.setup().mode().variant {
        Variant::Standard => Phrase::Rule,
        Variant::Blind => Phrase::BlindRule,
        Variant::Picture => Phrase::PictureRule,
        Variant::Fewest => Phrase::FewestRule,
    };
    page.say("rule", rule);
    page.show("offer", is_new && !game.attempt.is_assisted());
}

/// The player's result to beat. Returns whether they have one.
pub fn show_best(game: &Game, scores: &Scores, page: Writer) -> bool {
    let (words, table) = (page.words, Table::of(game));
    let figure = |best: &Record| match (table, best.time(), best.extra_moves()) {
        (_, Some(time_ms), _) => number::clock(time_ms.into()),
        (Table::Mode(_), _, Some(extra)) => format!("+{extra}"),
        _ => words.fill(Phrase::MoveCount, &[&best.moves]),
    };
    let best = scores.own_best(table, Order::Time);
    let best = best.map(|best| words.fill(Phrase::BestTime, &[&figure(best)]));
    page.text("best", best.as_deref().unwrap_or_default());
    best.is_some()
}
