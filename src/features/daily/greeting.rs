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
    let diary = diary.filter(|_| is_idle && !has_played());
    page.show("to-dailies", diary.is_some());
    // It stands in for the rule that everyone knows, and for no other.
    page.show("welcome", diary.is_some() && game.attempt.setup().mode().is_plain());
    let Some(diary) = diary else { return };
    match diary.streak() {
        0 => page.say("welcome", Phrase::WelcomeBack),
        days if diary.at_stake().is_some() => page.fill("welcome", Phrase::StreakAtStake, &[&days]),
        days => page.fill("welcome", Phrase::KeepStreak, &[&(days + 1)]),
    }
}
