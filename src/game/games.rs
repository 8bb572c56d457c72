//! The game on the board, and the others that its player has here.
//!
//! [`Games::replace`] is the only way that one game takes another's place.

use super::{
    Environment, Game, Received, Record, RecordStore, RequestedGame, SavedHead, Source,
    shelf::{self, Shelf},
};
use crate::{
    encoding::{Challenge, Origin, PlayerId, Venue},
    play::{Attempt, Refusal, Status},
    puzzle::Slide,
};

/// After this many moves the player has settled into a game, and the way back to the last goes.
pub const SETTLED_MOVES: u32 = 10;

pub struct Games {
    pub(super) game: Game,
    pub(super) shelf: Shelf,
    /// Whether the player has played or picked the game in this tab since it was last saved. Only then does
    /// saving it overrule another tab that has given it up.
    pub(super) is_active_here: bool,
    /// Friends' results from links, which are stored once the records have been read.
    pub(super) pending_rivals: Vec<Challenge>,
    /// The result that this tab stored last, in case another stores one under the same key.
    pub(super) last_result: Option<(Record, Attempt)>,
    /// When the game was last saved.
    pub(super) saved_ms: f64,
}

impl Games {
    /// Opens the game that was `handed` over, or else the one that the host asks for.
    pub fn open(
        (venue, player): (Venue, PlayerId),
        ((handed, pending_rivals), request): ((Option<Game>, Vec<Challenge>), &RequestedGame),
        records: &mut RecordStore,
        env: &mut Environment,
    ) -> Self {
        let shelf = Shelf::open(venue, records);
        // A game that is handed over has its rival already, or the player has gone on to another.
        let rival = request.challenge().filter(|_| handed.is_none());
        let game = handed.unwrap_or_else(|| {
            shelf.find_or_begin(
                (request, Origin::Given),
                player,
                records.usual_mode(),
                records,
                env,
            )
        });
        let mut games = Self { pending_rivals, ..Self::holding(game, shelf) };
        games.pending_rivals.extend(request.challenge().filter(|_| rival.is_none()).cloned());
        games.take_up(rival, records, env);
        games
    }

    pub fn holding(game: Game, shelf: Shelf) -> Self {
        Self {
            is_active_here: game.attempt.status() == Status::Playing,
            game,
            shelf,

            pending_rivals: Vec::new(),

            last_result: None,
            saved_ms: 0.0,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn venue(&self) -> Venue {
        self.shelf.venue
    }

    pub fn attempt(&self) -> &Attempt {
        &self.game.attempt
    }

    /// Whoever the game on the board belongs to. Changing player changes the game, so this is also
    /// who is playing.
    pub fn player(&self, records: &RecordStore) -> PlayerId {
        records.roster().resolve(self.game.owner)
    }

    /// When the game on the board was last saved, in this visit or an earlier one.
    pub fn last_saved_date_ms(&self) -> Option<u64> {
        let mut records = self.shelf.saved.heads().iter().map(|head| &head.record);
        records.find(|record| record.id == self.game.id).map(|record| record.date_ms)
    }

    /// The player's unfinished games other than the one on the board, the latest first.
    pub fn waiting(&self, records: &RecordStore) -> Vec<&SavedHead> {
        self.shelf.others(&self.game, records, &shelf::is_waiting)
    }

    /// The games that can still be brought back, the latest first.
    pub fn given_up(&self, records: &RecordStore) -> Vec<&SavedHead> {
        self.shelf.others(&self.game, records, &|head| head.is_given_up)
    }

    /// The game that was given up for this one, or else the latest that waits.
    pub fn way_back(&self, records: &RecordStore) -> Option<&SavedHead> {
        let is_new = !self.attempt().is_solved() && self.attempt().moves() < SETTLED_MOVES;
        (is_new && self.game.can_be_replaced()).then_some(())?;
        let is_replaced = |head: &&SavedHead| Some(head.record.id) == self.game.replaced;
        let replaced = self.given_up(records).into_iter().find(is_replaced);
        let found = replaced.or_else(|| self.waiting(records).first().copied());
        // No way back is offered into, out of or between a course's levels, which have their own buttons.
        let step = |source: Source| source.occasion.filter(|_| source.is_in_course());
        found.filter(|head| step(head.record.source) == step(self.game.source))
    }

    /// The id and source of each game that the player is in the middle of, the latest first.
    pub fn unfinished(
        &self,
        records: &RecordStore,
    ) -> impl Iterator<Item = (u64, Source)> + use<'_> {
        let on_board = self.attempt().is_under_way().then_some((self.game.id, self.game.source));
        let waiting = self.waiting(records).into_iter();
        on_board.into_iter().chain(waiting.map(|head| (head.record.id, head.record.source)))
    }

    /// What the tiles show in the game on the board and in every saved game, by name.
    pub fn faces(&self) -> Vec<String> {
        self.shelf
            .saved
            .heads()
            .iter()
            .flat_map(|head| &head.face)
            .chain(&self.game.face)
            .cloned()
            .collect()
    }

    pub fn set_face(&mut self, name: &str) {
        self.game.face = Some(name.into());
    }

    /// Makes the official attempt on the board an ordinary one, which does not count for its occasion.
    pub fn make_unofficial(&mut self, records: &mut RecordStore, env: &mut Environment) {
        self.game.source.origin = Origin::Chosen;
        self.save_if_stored(records, env);
        env.has_game_changed = true;
    }

    /// Adds the results that came in links to the records, once those are read. Returns whether
    /// any was new.
    pub fn record_rivals(&mut self, records: &mut RecordStore, date_ms: u64) -> bool {
        let mut has_new = false;
        while let Some(challenge) = self.pending_rivals.pop_if(|_| records.is_read()) {
            has_new |= records.receive(&challenge, None, date_ms) == Received::New;
        }
        has_new
    }

    /// Saves the game even before its first move, so that a reload comes back to it.
    pub fn save_now(&mut self, records: &mut RecordStore, env: &mut Environment) {
        self.is_active_here = true;
        self.save(records, env);
    }

    /// Makes a slide, or with `None` takes the last one back. [`Self::save_move`] must follow.
    pub fn slide(&mut self, slide: Option<Slide>, now_ms: f64) -> Result<Slide, Refusal> {
        match slide {
            Some(slide) => self.game.attempt.slide(slide, now_ms),
            None => self.game.attempt.undo(now_ms),
        }
    }

    /// Saves the game after a move, or records it if that move won.
    pub fn save_move(&mut self, records: &mut RecordStore, env: &mut Environment) {
        self.is_active_here = true;
        if self.attempt().is_solved() {
            self.finish(records, env);
        } else {
            if self.attempt().steps().len() == 1 {
                self.check_eligibility(records, env);
            }
            self.save(records, env);
        }
    }

    /// Puts the clock forward, if it reads less than this.
    pub fn advance_clock_to(&mut self, elapsed_ms: u32, now_ms: f64) {
        if self.attempt().is_under_way() {
            self.game.attempt.catch_up(elapsed_ms, false, now_ms);
        }
    }

    /// Returns whether the clock was running.
    pub fn pause(&mut self, at_ms: f64, records: &mut RecordStore, env: &mut Environment) -> bool {
        let was_playing = self.attempt().status() == Status::Playing;
        if was_playing {
            self.game.attempt.pause(at_ms);
            self.save(records, env);
        }
        was_playing
    }

    /// Takes in another tab's change to a key.
    pub fn reread(&mut self, key: &str, records: &mut RecordStore) {
        self.shelf.saved.reread(records, key);
    }

    /// Reads the saved games anew.
    pub fn reopen(&mut self, records: &mut RecordStore) {
        self.shelf = Shelf::open(self.shelf.venue, records);
    }
}
