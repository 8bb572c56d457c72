//! Taking in the games that were played in the opening, in this visit or an earlier one.

use super::{Environment, Game, Games, RecordStore, Source, nickname, shelf::Shelf};
use crate::{
    encoding::{Challenge, Kind, OpeningGame, Origin, PlayerId, key::Key},
    store::Store,
};

#[derive(Default)]
pub struct Handover {
    /// The games that the opening has stored, or would have if the store had let it.
    pub played: Vec<OpeningGame>,
    /// It is among those only if the player has done something with it.
    pub on_board: Option<OpeningGame>,
    /// The moment of the hand-over, if the clock was running then.
    pub running_since_ms: Option<f64>,
    /// Whether the player has done anything with the board.
    pub is_touched: bool,
}

impl Handover {
    /// Adds the games that earlier openings have left in the store, and puts the earliest first.
    pub fn take_stored(&mut self, store: &Store) {
        // The opening reads only `localStorage`, so it could not know the player's game or mode.
        if store.has_recovered() && !self.is_touched && self.played.is_empty() {
            self.on_board = None;
        }
        for key in store.keys(&Kind::Opening.named("")) {
            let id = Key::id_in(&key, Kind::Opening);
            if id.is_some_and(|id| self.played.iter().all(|game| game.id != id)) {
                self.played.extend(store.get(&key).and_then(|text| OpeningGame::read(&text)));
            }
        }
        self.played.sort_by_cached_key(|game| game.date_ms);
    }
}

impl Games {
    /// Saves or records each of them. Any whose player is unknown here go to `player`. Returns the one
    /// that is on the board, and the friends' results that must wait until the records are read.
    pub fn take_over(
        Handover { played, on_board, running_since_ms, .. }: Handover,
        player: PlayerId,
        records: &mut RecordStore,
        env: &mut Environment,
    ) -> (Option<Game>, Vec<Challenge>) {
        let mut rivals = Vec::new();
        let mut on_board = on_board.map(|game| as_game(game, player, records, env));
        for game in played {
            let id = game.id;
            let Self { game: stored, pending_rivals, .. } =
                Self::store_played(game, player, records, env);
            rivals.extend(pending_rivals);
            records.store().remove_copied(&Kind::Opening.key(&id));
            if on_board.as_ref().is_some_and(|game| game.id == id) {
                on_board = Some(stored);
            }
        }
        if let Some((game, since_ms)) = on_board.as_mut().zip(running_since_ms) {
            game.attempt.resume(since_ms);
        }
        (on_board, rivals)
    }

    /// Saves or records a game by the same rules as any other, as of the time when it was played.
    fn store_played(
        played: OpeningGame,
        fallback: PlayerId,
        records: &mut RecordStore,
        env: &mut Environment,
    ) -> Self {
        let (shelf, is_given_up) = (Shelf::open(played.venue, records), played.is_given_up);
        let date_ms = std::mem::replace(&mut env.now.date_ms, played.date_ms);
        let mut games = Self::holding(as_game(played, fallback, records, env), shelf);
        games.pending_rivals.extend(games.game.rival.clone());
        games.record_rivals(records, env.now.date_ms);
        games.mark_help_and_repeat(records, env);
        if games.attempt().is_solved() {
            games.record_win_once(records, env);
        } else if !is_given_up {
            games.save_now(records, env);
        } else if !games.shelf.is_given_up(games.game.id) {
            games.give_up(false, records, env);
        }
        env.now.date_ms = date_ms;
        games
    }
}

fn as_game(
    played: OpeningGame,
    fallback: PlayerId,
    records: &RecordStore,
    env: &Environment,
) -> Game {
    let owner = records.roster().player(played.player).map_or(fallback, |_| played.player);
    let origin = if played.is_dealt { Origin::Fresh } else { Origin::Given };
    let occasion = played.occasion.and_then(|it| records.policies().find(it));
    let source = occasion.map_or(Source::first(origin), Source::from);
    let mut game = Game::new(played.id, owner, source, played.attempt, played.dealt_date_ms);
    game.replaced = played.replaced;
    // The opening has shown the name as the link had it.
    game.rival = played.rival.and_then(|rival| {
        Some(Challenge {
            nickname: nickname::tidy(&rival.nickname, env.count_characters).ok()?,
            ..rival
        })
    });
    game
}
