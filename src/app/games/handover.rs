//! Taking in the games that were played in the opening, in this visit or an earlier one.

use super::{Games, Shelf};
use crate::{
    app::{Handover, context::Context},
    encoding::OpeningGame,
    records::{Challenge, Game, Origin, PlayerId, RecordStore, Source, key::Kind, nickname},
};

impl Games {
    /// Saves or records each of them. Any whose player is unknown here go to `player`. Returns the one
    /// that is on the board, and the friends' results that must wait until the records are read.
    pub(in crate::app) fn take_over(
        Handover { played, on_board, running_since_ms, .. }: Handover,
        player: PlayerId,
        records: &mut RecordStore,
        cx: &mut Context,
    ) -> (Option<Game>, Vec<Challenge>) {
        let mut rivals = Vec::new();
        let mut on_board = on_board.map(|game| as_game(game, player, records, cx));
        for game in played {
            let id = game.id;
            let Self { game: filed, unlisted, .. } = Self::file(game, player, records, cx);
            rivals.extend(unlisted);
            records.store().remove_copied(&Kind::Opening.key(&id));
            if on_board.as_ref().is_some_and(|game| game.id == id) {
                on_board = Some(filed);
            }
        }
        if let Some((game, since_ms)) = on_board.as_mut().zip(running_since_ms) {
            game.attempt.resume(since_ms);
        }
        (on_board, rivals)
    }

    /// Files a game by the same rules as any other, as of the time when it was played.
    fn file(
        played: OpeningGame,
        fallback: PlayerId,
        records: &mut RecordStore,
        cx: &mut Context,
    ) -> Self {
        let (shelf, is_given_up) = (Shelf::open(played.place, records), played.is_given_up);
        let date_ms = std::mem::replace(&mut cx.now.date_ms, played.date_ms);
        let mut games = Self::holding(as_game(played, fallback, records, cx), shelf);
        games.unlisted.extend(games.game.rival.clone());
        games.list_rivals(records, cx);
        games.mark_help_and_repeat(records, cx);
        if games.attempt().is_solved() {
            games.record_win_once(records, cx);
        } else if !is_given_up {
            games.keep(records, cx);
        } else if !games.shelf.is_given_up(games.game.id) {
            games.give_up(false, records, cx);
        }
        cx.now.date_ms = date_ms;
        games
    }
}

fn as_game(played: OpeningGame, fallback: PlayerId, records: &RecordStore, cx: &Context) -> Game {
    let owner = records.roster().player(played.player).map_or(fallback, |_| played.player);
    let origin = if played.is_dealt { Origin::Fresh } else { Origin::Given };
    let source = played.daily.map_or(Source::first(origin), Source::daily);
    let mut game = Game::new(played.id, owner, source, played.attempt, played.dealt_date_ms);
    game.replaced = played.replaced;
    // The opening has shown the name as the link had it.
    game.rival = played.rival.and_then(|rival| {
        Some(Challenge {
            nickname: nickname::tidy(&rival.nickname, cx.count_characters).ok()?,
            ..rival
        })
    });
    game
}
