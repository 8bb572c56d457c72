//! Taking over a game from an embed.

use super::{
    Environment, Game, Games, Occasion, Outcome, Record, RecordStore, RequestedGame, SavedGames,
    shelf,
};
use crate::{
    encoding::{
        Origin,
        link::{Link, Progress},
    },
    play::Mode,
};

impl Games {
    /// The game that a link carries, as it stands for this player. `None` if that is damaged.
    pub fn unpack(
        &self,
        link: &Link,

        records: &RecordStore,
        env: &mut Environment,
    ) -> Option<Game> {
        let progress = Progress::read(link.progress.as_ref()?)?;
        // An embed on the game's own site has saved it here, with its owner and how it was dealt.
        // So has an earlier opening of the link.
        let stored = SavedGames::load(records, progress.id).map(|(game, _)| game);
        let stored = stored.filter(|game| {
            !game.attempt.is_solved() && game.attempt.setup().boards() == link.setup.boards()
        });
        let mut game = match stored {
            Some(game) => game,
            None => self.begin_carried(link, &progress, records, env),
        };
        let attempt = progress.attempt(game.attempt.setup().clone())?;
        if game.attempt.steps().starts_with(attempt.steps()) {
            game.attempt.catch_up(
                attempt.elapsed_ms(env.now.ms),
                attempt.is_assisted(),
                env.now.ms,
            );
        } else {
            game.attempt = attempt;
        }
        game.face = game.face.or(progress.face);
        // A win that is here already is only shown.
        let won = game.record(env.now);
        let is_same = |it: &&Record| (it.outcome, it.time_ms) == (Outcome::Solved, won.time_ms);
        if let Some(result) = records.record(progress.id).filter(is_same)
            && game.attempt.is_solved()
        {
            (game.id, game.source) = (result.id, result.source);
        }
        Some(game)
    }

    /// For a game that was won elsewhere, and may have been recorded since.
    pub fn record_win_once(&mut self, records: &mut RecordStore, env: &mut Environment) {
        if self.attempt().is_solved() && !records.is_solved(self.game.id) {
            self.finish(records, env);
        }
    }

    /// A link cannot prove that its board was dealt at random, so the game ranks on that board alone.
    fn begin_carried(
        &self,
        link: &Link,
        progress: &Progress,

        records: &RecordStore,
        env: &mut Environment,
    ) -> Game {
        let (player, request) =
            (self.player(records), RequestedGame::board(link.setup.clone(), None));
        let mut game =
            shelf::begin(&request, Origin::Chosen, player, Mode::default(), records, env);
        let occasion = progress.occasion.and_then(|it| records.policies().find(it));
        if let Some(occasion) =
            occasion.filter(|it| (it.policy.setup)(it.number).as_ref() == Some(&link.setup))
        {
            game.source = occasion.into();
        }
        let has_ended = records.is_solved(progress.id);
        if !has_ended {
            game.id = progress.id;
        }
        if has_ended || progress.is_repeat {
            game.source = game.source.repeated();
        }
        game.rival.clone_from(&link.challenge);
        game
    }
}

impl Game {
    /// How far it has got, for a link that carries it.
    pub fn progress(&self, now_ms: f64) -> Progress {
        let Self { id, source, attempt, .. } = self;
        // An official attempt counts only from its first move.
        let has_begun = source.origin != Origin::Official || !attempt.steps().is_empty();
        let occasion = source.occasion.filter(|it| source.origin == it.policy.origin && has_begun);
        let mut progress = Progress::of(*id, attempt, occasion.map(Occasion::stored), now_ms);
        progress.is_repeat = source.is_repeat;
        progress.face.clone_from(&self.face);
        progress
    }
}
