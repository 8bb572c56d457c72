//! Taking over a game from an embed.

use super::{Games, RequestedGame, shelf};
use crate::{
    app::{context::Context, trail::Trail},
    play::Mode,
    records::{
        Game, Origin, Outcome, Record, RecordStore, SavedGames, Source,
        link::{Link, Progress},
    },
};

impl Games {
    /// The game that a link carries, as it stands for this player. `None` if that is damaged.
    pub(in crate::app) fn unpack(
        &self,
        link: &Link,
        trail: &Trail,
        records: &RecordStore,
        cx: &mut Context,
    ) -> Option<Game> {
        let progress = Progress::read(link.progress.as_ref()?)?;
        // An embed on the game's own site has saved it here, with its owner and how it was dealt.
        // So has an earlier opening of the link.
        let stored = SavedGames::load(records.store(), progress.id).map(|(game, _)| game);
        let stored = stored.filter(|game| {
            !game.attempt.is_solved() && game.attempt.setup().boards() == link.setup.boards()
        });
        let mut game = match stored {
            Some(game) => game,
            None => self.begin_carried(link, &progress, trail, records, cx)?,
        };
        let attempt = progress.attempt(game.attempt.setup().clone())?;
        if game.attempt.steps().starts_with(attempt.steps()) {
            game.attempt.catch_up(attempt.elapsed_ms(cx.now.ms), attempt.is_assisted(), cx.now.ms);
        } else {
            game.attempt = attempt;
        }
        game.picture = game.picture.or(progress.picture);
        // A win that is here already is only shown.
        let won = game.record(cx.now);
        let is_same = |it: &&Record| (it.outcome, it.time_ms) == (Outcome::Solved, won.time_ms);
        if let Some(result) = records.record(progress.id).filter(is_same)
            && game.attempt.is_solved()
        {
            (game.id, game.source) = (result.id, result.source);
        }
        Some(game)
    }

    /// For a game that was won elsewhere, and may have been recorded since.
    pub(in crate::app) fn record_win_once(&mut self, records: &mut RecordStore, cx: &mut Context) {
        if self.attempt().is_solved() && !records.is_solved(self.game.id) {
            self.finish(records, cx);
        }
    }

    /// A link cannot prove that its board was dealt at random, so the game ranks on that board alone.
    fn begin_carried(
        &self,
        link: &Link,
        progress: &Progress,
        trail: &Trail,
        records: &RecordStore,
        cx: &mut Context,
    ) -> Option<Game> {
        let player = self.player(records);
        let mut game = if let Some(level) = progress.exercise.filter(|it| it.level().is_some()) {
            shelf::new_game(Source::exercise(level), trail.setup(level, &mut cx.dice)?, player, cx)
        } else {
            let request = RequestedGame::board(link.setup.clone(), None);
            shelf::begin(&request, Origin::Chosen, player, Mode::default(), cx)
        };
        if let Some(daily) = progress.daily.filter(|daily| daily.setup() == link.setup) {
            game.source = Source::daily(daily);
        }
        let has_ended = records.is_solved(progress.id);
        if !has_ended {
            game.id = progress.id;
        }
        if has_ended || progress.is_repeat {
            game.source = game.source.repeated();
        }
        game.rival.clone_from(&link.challenge);
        Some(game)
    }
}
