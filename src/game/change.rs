//! Replacing the game on the board.

use super::{
    Environment, Game, Games, Listing, RecordStore, RequestedGame, SavedGames, Source,
    saved::StoredCopy, shelf,
};
use crate::{
    attributes::RequestedMode,
    encoding::{Challenge, Origin, PlayerId},
    play::{Mode, Setup, Status},
};

/// Why the game is replaced. Only the last three give the present one up. After the rest it waits.
pub enum Change<'a> {
    /// The host page asks for this.
    Requested(RequestedGame),
    /// The player asks for this, as by pasting a board.
    Chosen(RequestedGame),
    /// The player asks for a mode: its waiting game, or else a fresh deal.
    Mode(Mode),
    /// A fresh deal, even if a game of that mode waits.
    Deal(Mode),
    /// A waiting or given-up game, by its id.
    Saved(u64),
    /// A new game that only its feature knows how to find again.
    Begin(Source, &'a Setup),
    /// A game that was begun elsewhere, or that its feature has made.
    Carried(&'a Game),
    /// Someone else takes over.
    Player(PlayerId),
    New,
    Retry,
    /// As `New`, but the game can never be brought back.
    Abandon,
}

/// What became of the game that was on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It is the one that was asked for.
    Stayed,
    /// There was nothing in it to keep.
    Dropped,
    Waiting,
    GivenUp,
}

impl Games {
    /// Returns `None`, and changes nothing, if there is no such game to be had.
    pub fn replace(
        &mut self,
        change: &Change,
        records: &mut RecordStore,
        env: &mut Environment,
    ) -> Option<Fate> {
        let challenge = match change {
            Change::Requested(request) | Change::Chosen(request) => request.challenge(),
            Change::Carried(game) => game.rival.as_ref(),
            _ => None,
        };
        records.store().check_local();
        self.shelf.saved.refresh(records);
        let mut fate = Fate::Stayed;
        if !self.is_on_board(change, records, env) {
            let mut incoming = self.incoming(change, records, env)?;
            fate = self.set_aside(change, records, env);
            if self.is_practised(&incoming, records) {
                incoming.attempt.assist();
            }
            incoming.replaced = match fate {
                Fate::GivenUp => Some(self.game.id),
                Fate::Dropped if self.attempt().status() == Status::Ready => self.game.replaced,
                _ => None,
            };
            (self.game, self.is_active_here) = (incoming, false);
        }
        self.take_up(challenge, records, env);
        if !matches!(change, Change::Requested(_)) {
            // A reload must come back to the player's choice, with or without a link in the URL.
            if self.game.source.origin == Origin::Given {
                self.game.source.origin = Origin::Chosen;
            }
            self.save_now(records, env);
        }
        Some(fate)
    }

    /// Keeps the saved games within their limits, and returns whether that gave one up.
    pub fn trim(&mut self, records: &mut RecordStore, env: &Environment) -> bool {
        self.shelf.trim(&self.game, records, env.now)
    }

    /// Readies the game that has come onto the board.
    pub(super) fn take_up(
        &mut self,
        challenge: Option<&Challenge>,
        records: &mut RecordStore,
        env: &mut Environment,
    ) {
        self.check_eligibility(records, env);
        if let Some(challenge) = challenge {
            self.pending_rivals.push(challenge.clone());
            if self.game.rival_id() != Some(challenge.id()) {
                self.game.rival = Some(challenge.clone());
                self.save_if_stored(records, env);
            }
        }

        env.has_game_changed = true;
    }

    fn is_on_board(&self, change: &Change, records: &RecordStore, env: &Environment) -> bool {
        let (game, attempt) = (&self.game, self.attempt());
        match change {
            Change::Requested(request) | Change::Chosen(request) => {
                !attempt.is_solved() && request.matches(&game.record(env.now))
            }
            Change::Mode(mode) => {
                attempt.is_under_way() && game.source.is_dealt() && attempt.setup().mode() == *mode
            }
            Change::Saved(id) => game.id == *id,
            Change::Player(player) => self.player(records) == *player,
            Change::Deal(_)
            | Change::Begin(..)
            | Change::Carried(_)
            | Change::New
            | Change::Retry
            | Change::Abandon => false,
        }
    }

    fn incoming(
        &self,
        change: &Change,
        records: &RecordStore,
        env: &mut Environment,
    ) -> Option<Game> {
        let (Self { shelf, game, .. }, player) = (self, self.player(records));
        let setup = self.attempt().setup();
        let usual = records.usual_mode();
        let same_mode = game.next_mode(usual);
        let find = |wanted: &dyn Fn(&_) -> bool| shelf.find(player, records, wanted);
        Some(match change {
            Change::Requested(request) => {
                // A game that was won against a rival shows its verdict after a reload, but is not asked for twice.
                Some(shelf.find_or_begin((request, Origin::Given), player, usual, records, env))
                    .filter(|found| found.id != game.id)
                    .unwrap_or_else(|| {
                        shelf::begin(request, Origin::Given, player, usual, records, env)
                    })
            }
            Change::Chosen(request) => {
                shelf.find_or_begin((request, Origin::Chosen), player, usual, records, env)
            }
            Change::Mode(mode) => find(&|head| {
                shelf::is_waiting(head)
                    && head.record.source.is_dealt()
                    && head.record.mode == *mode
            })
            .unwrap_or_else(|| shelf::deal(*mode, player, records, env)),
            Change::Deal(mode) => shelf::deal(*mode, player, records, env),
            Change::Saved(id) => find(&|head| head.record.id == *id)?,
            // A particular board stays, so that the next person can take their turn at it.
            Change::Player(next) => {
                let stays = !game.source.is_dealt() && game.policy().allows_sharing;
                let request = if stays {
                    RequestedGame::board(setup.clone(), None)
                } else {
                    RequestedGame::Latest(RequestedMode::default())
                };
                let mut theirs =
                    shelf.find_or_begin((&request, Origin::Chosen), *next, same_mode, records, env);
                if stays && theirs.source == Source::first(Origin::Chosen) {
                    theirs.source =
                        Source { origin: Origin::Chosen, is_repeat: false, ..game.source };
                }
                theirs.rival = theirs.rival.or_else(|| game.rival.clone().filter(|_| stays));
                theirs
            }
            &Change::Begin(source, setup) => shelf::new_game(source, setup.clone(), player, env),
            &Change::Carried(game) => game.clone(),
            Change::New | Change::Abandon => shelf::deal(same_mode, player, records, env),
            // Where help ends with the try, a retry makes sense even before a move.
            Change::Retry
                if self.attempt().status() == Status::Ready
                    && (game.source.counts_attempts() || !self.attempt().is_assisted()) =>
            {
                return None;
            }
            Change::Retry => {
                // A retry must not become a second entry in a feature's table.
                let occasion =
                    game.source.occasion.filter(|it| it.policy.listing != Listing::OwnTable);
                let source = Source { occasion, ..game.source.repeated() };
                let mut again = shelf::new_game(source, setup.clone(), player, env);
                (again.rival, again.face) = (game.rival.clone(), game.face.clone());
                again
            }
        })
    }

    fn set_aside(
        &mut self,
        change: &Change,
        records: &mut RecordStore,
        env: &mut Environment,
    ) -> Fate {
        self.game.attempt.pause(env.now.ms);
        self.check_eligibility(records, env);
        let has_owner = records.roster().player(self.game.owner).is_some();
        let is_worth_keeping = !self.attempt().is_solved()
            && shelf::is_worth_keeping(
                self.attempt().is_under_way(),
                self.game.source,
                self.game.rival_id(),
            );
        if !has_owner || !is_worth_keeping {
            if let StoredCopy::InStep(_) = SavedGames::compare(records, &self.game) {
                self.shelf.saved.remove(records.store(), self.game.id);
            }
            return Fate::Dropped;
        }
        if matches!(change, Change::Abandon) {
            if self.give_up(false, records, env) {
                self.shelf.saved.remove(records.store(), self.game.id);
            }
            return Fate::Dropped;
        }
        if !matches!(change, Change::New | Change::Retry) {
            return if self.save(records, env) { Fate::Waiting } else { Fate::Dropped };
        }
        // Retry shows a blind game's numbers again, which is help to the game if it is brought back.
        let sees_tiles = matches!(change, Change::Retry) && self.attempt().is_played_blind();
        if self.give_up(sees_tiles, records, env) { Fate::GivenUp } else { Fate::Dropped }
    }
}
