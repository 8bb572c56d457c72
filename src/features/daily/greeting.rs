//! Telling a player who returns what is new today.

use super::diary::Diary;
use crate::{features::prelude::*, play::is_today};

pub fn show(app: &App, page: Writer) {
    let (game, roster) = (app.game(), app.records.roster());
    let is_today = |date_ms| is_today(date_ms, app.cx.now.date_ms, app.cx.local_date);
    let is_returning = !app.is_compact()
        && app.records.is_read()
        && roster.player(app.player()).is_some_and(|player| !is_today(player.added_date_ms));
    let diary = is_returning.then(|| Diary::of(app)).filter(|it| !it.is_stamped(it.today));
    page.flag("game", "data-has-dailies", diary.is_some());

    // The greeting is over once they have played a game of their own today.
    let player = roster.ids(game.owner);
    let has_played =
        || app.records.all().iter().rev().any(|it| player.own(it) && is_today(it.date_ms));
    let is_idle = game.attempt.status() != Status::Playing && game.source.occasion.is_none();
    let streak = diary.filter(|_| is_idle && !has_played()).map(|diary| diary.streak());
    page.show("to-dailies", streak.is_some());
    // It stands in for the rule that everyone knows, and for no other.
    page.show("welcome", streak.is_some() && game.attempt.setup().mode().is_plain());
    match streak {
        Some(0) | None => page.say("welcome", Phrase::WelcomeBack),
        Some(days) => page.fill("welcome", Phrase::KeepStreak, &[&(days + 1)]),
    }
}
