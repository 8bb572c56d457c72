//! The game on the board, and the others that its player has here.
//!
//! [`Games::replace`] is the only way that one game takes another's place.

mod carrying;
mod change;
mod eligibility;
mod handover;
mod race;
mod saving;
mod shelf;
mod win;

pub use change::{Change, Fate, RequestedGame};
pub use race::{Earlier, Race};
pub(super) use race::{figures, score};
pub use saving::Resumed;
pub use shelf::MAX_WAITING;
use shelf::Shelf;
pub use win::{Feat, Suggestion, Win};

use super::{Redraw, context::Context};
pub use crate::board::RequestedMode;
use crate::{
    play::{Attempt, Mode, Refusal, Replay, Setup, Status},
    puzzle::Slide,
    records::{
        Challenge, Daily, Game, Head, Origin, Place, PlayerId, Record, RecordStore, Source,
        Welcome, fingerprint,
    },
};

/// After this many moves the player has settled into a game, and the way back to the last goes.
const SETTLED_MOVES: u32 = 10;

pub struct Games {
    game: Game,
    shelf: Shelf,
    /// Whether the player has taken the game up in this tab since it was last saved. Only then does
    /// saving it overrule another tab that has given it up.
    is_taken_up: bool,
    /// Where the rival had got to at the time on the player's clock.
    ghost: Option<Replay>,
    /// The player's own result on the board that a friend has sent.
    earlier: Option<Box<Earlier>>,
    /// Friends' results that join the records once those are read.
    unlisted: Vec<Challenge>,
    /// How the game placed, once it is solved.
    win: Option<Win>,
    /// The result that this tab stored last, in case another stores one under the same key.
    last_result: Option<(Record, Attempt)>,
    /// When the game was last saved.
    saved_ms: f64,
}

impl Games {
    /// Opens the game that was `handed` over, or else the one that the host asks for. `usual` is the
    /// mode that the player last played.
    pub(super) fn open(
        (place, player): (Place, PlayerId),
        ((handed, unlisted), request): ((Option<Game>, Vec<Challenge>), &RequestedGame),
        usual: Mode,
        records: &mut RecordStore,
        cx: &mut Context,
    ) -> Self {
        let shelf = Shelf::open(place, records);
        // A game that is handed over has its rival already, or the player has gone on to another.
        let rival = request.challenge().filter(|_| handed.is_none());
        let game = handed.unwrap_or_else(|| shelf.requested(request, player, usual, records, cx));
        let mut games = Self { unlisted, ..Self::holding(game, shelf) };
        games.unlisted.extend(request.challenge().filter(|_| rival.is_none()).cloned());
        games.take_up(rival, records, cx);
        games
    }

    fn holding(game: Game, shelf: Shelf) -> Self {
        Self {
            is_taken_up: game.attempt.status() == Status::Playing,
            game,
            shelf,
            ghost: None,
            earlier: None,
            unlisted: Vec::new(),
            win: None,
            last_result: None,
            saved_ms: 0.0,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn attempt(&self) -> &Attempt {
        &self.game.attempt
    }

    /// Whoever the game on the board belongs to. Changing player changes the game, so this is also
    /// who is playing.
    pub fn player(&self, records: &RecordStore) -> PlayerId {
        records.roster().resolve(self.game.owner)
    }

    pub(super) fn mode(&self, usual: Mode) -> Mode {
        self.game.next_mode(usual)
    }

    /// Whether the game on the board is an entry to a contest, and still to be solved.
    pub fn is_competing(&self) -> bool {
        self.game.source.contest.is_some() && !self.attempt().is_solved()
    }

    pub fn can_be_helped(&self) -> bool {
        !self.attempt().is_solved() && !self.attempt().board().is_solved() && !self.is_competing()
    }

    pub fn win(&self) -> Option<Win> {
        self.win
    }

    /// The player's unfinished games other than the one on the board, the latest first.
    pub fn waiting(&self, records: &RecordStore) -> Vec<&Head> {
        self.shelf.others(&self.game, records, &shelf::is_waiting)
    }

    /// The games that can still be brought back, the latest first.
    pub fn given_up(&self, records: &RecordStore) -> Vec<&Head> {
        self.shelf.others(&self.game, records, &|head| head.is_given_up)
    }

    /// The game that was given up for this one, or else the latest that waits.
    pub fn way_back(&self, records: &RecordStore) -> Option<&Head> {
        let is_new = !self.attempt().is_solved() && self.attempt().moves() < SETTLED_MOVES;
        (is_new && !self.is_competing()).then_some(())?;
        let is_replaced = |head: &&Head| Some(head.record.id) == self.game.replaced;
        let replaced = self.given_up(records).into_iter().find(is_replaced);
        let found = replaced.or_else(|| self.waiting(records).first().copied());
        // The trail has its own ways in and out, and its bubble could not say where this one leads.
        found.filter(|head| head.record.source.exercise == self.game.source.exercise)
    }

    /// The id and source of each game that the player is in the middle of, the latest first.
    pub(super) fn unfinished(
        &self,
        records: &RecordStore,
    ) -> impl Iterator<Item = (u64, Source)> + use<'_> {
        let on_board = self.attempt().is_under_way().then_some((self.game.id, self.game.source));
        let waiting = self.waiting(records).into_iter();
        on_board.into_iter().chain(waiting.map(|head| (head.record.id, head.record.source)))
    }

    /// The first attempts at dailies that can still be brought back, with their ids.
    pub(super) fn given_up_dailies(
        &self,
        records: &RecordStore,
    ) -> impl Iterator<Item = (u64, Daily)> + use<'_> {
        let heads = self.given_up(records).into_iter().map(|head| &head.record);
        let firsts = heads.filter(|record| record.source.origin == Origin::Daily);
        firsts.filter_map(|record| Some((record.id, record.source.daily?)))
    }

    /// The id of the game to go on with at a daily.
    /// The first attempt is the one that counts, so it comes before any other, even if it was given up.
    pub(super) fn attempt_at(&self, daily: Daily, records: &RecordStore) -> Option<u64> {
        let given_up = self.given_up_dailies(records).find(|it| it.1 == daily);
        let attempts = self.unfinished(records).filter(|it| it.1.daily == Some(daily));
        let unfinished = attempts.min_by_key(|(_, source)| source.origin != Origin::Daily);
        given_up.map(|it| it.0).or(unfinished.map(|it| it.0))
    }

    /// The names of the pictures that the game on the board and the saved games are played on.
    pub(super) fn pictures(&self) -> Vec<String> {
        self.shelf.pictures().chain(&self.game.picture).cloned().collect()
    }

    pub(super) fn set_picture(&mut self, name: &str) {
        self.game.picture = Some(name.into());
    }

    /// Makes the daily on the board one that is played after its day.
    pub(super) fn make_practice(
        &mut self,
        daily: Daily,
        records: &mut RecordStore,
        cx: &mut Context,
    ) {
        self.game.source = Source::practice(daily);
        self.save_if_stored(records, cx);
        cx.redraw(Redraw::Everything);
    }

    /// A board in a chat waits like any pasted one, unless that would give another game up.
    pub(super) fn welcome_board(&self, setup: &Setup, records: &RecordStore) -> Welcome {
        let (board, waiting) = (fingerprint(setup), self.waiting(records));
        let mut known = records.at_board(board).chain(waiting.iter().map(|head| &head.record));
        if self.game().fingerprint() == board || known.any(|it| it.fingerprint == board) {
            return Welcome::Repeated;
        }
        // The game on the board will wait too, and so may this one.
        if waiting.len() + 2 > MAX_WAITING {
            return Welcome::NoRoom;
        }
        Welcome::New
    }

    /// Saves the game even before its first move, so that a reload comes back to it.
    pub(super) fn keep(&mut self, records: &mut RecordStore, cx: &mut Context) {
        self.is_taken_up = true;
        self.save(records, cx);
    }

    /// Makes a slide, or with `None` takes the last one back. [`Self::keep_move`] must follow.
    pub(super) fn slide(&mut self, slide: Option<Slide>, now_ms: f64) -> Result<Slide, Refusal> {
        match slide {
            Some(slide) => self.game.attempt.slide(slide, now_ms),
            None => self.game.attempt.undo(now_ms),
        }
    }

    /// Saves the game after a move, or records it if that move won.
    pub(super) fn keep_move(&mut self, records: &mut RecordStore, cx: &mut Context) {
        self.is_taken_up = true;
        if self.attempt().is_solved() {
            self.finish(records, cx);
        } else {
            if self.attempt().steps().len() == 1 {
                self.check_eligibility(records, cx);
            }
            self.save(records, cx);
        }
    }

    /// Returns whether the clock was running.
    pub(super) fn pause(
        &mut self,
        at_ms: f64,
        records: &mut RecordStore,
        cx: &mut Context,
    ) -> bool {
        let was_playing = self.attempt().status() == Status::Playing;
        if was_playing {
            self.game.attempt.pause(at_ms);
            self.save(records, cx);
        }
        was_playing
    }

    /// Takes in another tab's change to a key.
    pub(super) fn notice(&mut self, key: &str, records: &mut RecordStore) {
        self.shelf.notice(key, records);
    }

    /// Reads the saved games anew.
    pub(super) fn reopen(&mut self, records: &mut RecordStore) {
        self.shelf.reopen(records);
    }
}
