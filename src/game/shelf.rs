//! The saved games of one venue: finding the one that is asked for, and keeping them within limits.

use super::{
    Attempts, Environment, Game, Record, RecordStore, RequestedGame, SaveInfo, SavedGames,
    SavedHead, Source,
};
use crate::{
    encoding::{Origin, PlayerId, Venue, deal_dice},
    play::{Attempt, DAY_MS, Mode, Now, Setup},
};

/// How many games wait for each player in each venue. Past that, the oldest untouched one is given up, or else the oldest.
pub const MAX_WAITING: usize = 20;
/// How many games that were given up can be brought back: so many that had begun, and so many that had not.
const MAX_GIVEN_UP: usize = 5;
/// How many untouched deals and won races stay saved, so that a reload of their tab finds them.
const MAX_LEFT_ON_BOARDS: usize = 5;

/// Someone who plays on past midnight has not left their game. After this long they have.
pub const AWAY_MS: u64 = DAY_MS / 2;

pub struct Shelf {
    pub venue: Venue,
    pub saved: SavedGames,
}

impl Shelf {
    pub fn open(venue: Venue, records: &mut RecordStore) -> Self {
        let mut saved = SavedGames::open(records);
        saved.drop_solved(records);
        Self { venue, saved }
    }

    pub fn has(&self, id: u64) -> bool {
        self.saved.heads().iter().any(|head| head.record.id == id)
    }

    pub fn is_given_up(&self, id: u64) -> bool {
        self.saved.heads().iter().any(|head| head.record.id == id && head.is_given_up)
    }

    /// The other games of this game's player that are `wanted`, the latest first.
    pub fn others(
        &self,
        game: &Game,
        records: &RecordStore,
        wanted: &dyn Fn(&SavedHead) -> bool,
    ) -> Vec<&SavedHead> {
        self.list(game.owner, records, &|head| head.record.id != game.id && wanted(head))
    }

    /// A player's latest game that is `wanted` and can be read.
    pub fn find(
        &self,
        player: PlayerId,
        records: &RecordStore,
        wanted: &dyn Fn(&SavedHead) -> bool,
    ) -> Option<Game> {
        let load = |head: &&SavedHead| SavedGames::load(records, head.record.id);
        self.list(player, records, wanted).iter().find_map(load).map(|(game, _)| game)
    }

    /// The player's saved game that the request resumes, or else a new one of this origin. A page's own
    /// request also brings back a game that was won against its rival, to show the verdict.
    pub fn find_or_begin(
        &self,
        (request, origin): (&RequestedGame, Origin),
        player: PlayerId,
        usual: Mode,
        records: &RecordStore,
        env: &mut Environment,
    ) -> Game {
        // A page that names no board wants a game to play, unless it has only been reloaded.
        let latest = || self.list(player, records, &|_| true).first().map(|head| head.record.id);
        let was_just_left = |head: &SavedHead| {
            Some(head.record.id) == latest()
                && env.now.date_ms.abs_diff(head.record.date_ms) < AWAY_MS
        };
        let is_wanted = |head: &SavedHead| {
            let shows_verdict = origin == Origin::Given
                && !head.is_given_up
                && request.allows_rival(head.rival)
                && (matches!(request, RequestedGame::Board(_)) || was_just_left(head));
            (head.is_open() || shows_verdict) && request.matches(&head.record)
        };
        let found = self.find(player, records, &is_wanted);
        found.unwrap_or_else(|| begin(request, origin, player, usual, records, env))
    }

    /// Whether a game that is taken for a first attempt is not: the player has ended another at the
    /// same board, or has one under way. One in another embed does not count, so that an embed
    /// cannot use up the attempt of the full game.
    pub fn has_earlier_attempt(&self, game: &Game, records: &RecordStore) -> bool {
        if game.source.is_repeat || game.source.origin == Origin::Fresh {
            return false;
        }
        let player = records.roster().ids(game.owner);
        let is_first = |other: &Record| {
            let is_same_board = match game.policy().attempts {
                Attempts::OnePerOccasion => other.source.occasion == game.source.occasion,
                _ => other.fingerprint == game.fingerprint(),
            };
            // Two players who had each begun their first attempt keep it through a merge, which may be undone.
            let is_merged_since = other.player() != Some(game.owner)
                && other.date_ms > game.dealt_date_ms
                && game.attempt.steps().len() > 1;
            let is_own = player.own(other) && !is_merged_since;
            is_same_board && !other.source.is_repeat && other.id != game.id && is_own
        };
        let mut under_way = self.saved.heads().iter().filter(|head| {
            let is_here = head.venue.includes(Venue::Page) || head.venue.includes(self.venue);
            head.is_open() && head.is_started() && is_here && head.venue != Venue::Unclaimed
        });
        under_way.any(|head| is_first(&head.record))
            || records.at_board(game.fingerprint()).any(is_first)
            || records.is_attempt_spent(&player, game.fingerprint(), Some(game.id))
    }

    pub fn save(
        &mut self,
        game: &Game,
        stored: Option<&SavedHead>,
        is_given_up: bool,
        records: &mut RecordStore,
        now: Now,
    ) {
        let venue = stored.map_or(self.venue, |head| head.venue.joined_by(self.venue));
        self.saved.save(records, game, stored, SaveInfo { venue, is_given_up, now });
    }

    /// Applies the limits to the games beside this one, and returns whether any was given up.
    pub fn trim(&mut self, game: &Game, records: &mut RecordStore, now: Now) -> bool {
        let overdue = self.beyond(MAX_WAITING, game, records, &is_waiting);
        for &id in &overdue {
            let Some((oldest, head)) = SavedGames::load(records, id) else { continue };
            if head.is_started() {
                records.add(oldest.record(now), None);
            }
            self.save(&oldest, Some(&head), true, records, now);
        }
        let is_left_on_board = |head: &SavedHead| !head.is_given_up && !is_waiting(head);
        let mut expired = self.beyond(MAX_LEFT_ON_BOARDS, game, records, &is_left_on_board);
        for is_started in [false, true] {
            let is_listed = |head: &SavedHead| head.is_given_up && head.is_started() == is_started;
            expired.extend(self.beyond(MAX_GIVEN_UP, game, records, &is_listed));
        }
        for id in expired {
            self.saved.remove(records.store(), id);
        }
        !overdue.is_empty()
    }

    /// The ids of the `wanted` games that are over the limit. Games that have begun are kept first.
    fn beyond(
        &self,
        limit: usize,
        game: &Game,
        records: &RecordStore,
        wanted: &dyn Fn(&SavedHead) -> bool,
    ) -> Vec<u64> {
        let mut heads = self.others(game, records, wanted);
        heads.sort_by_cached_key(|head| u64::from(!head.is_started()));
        heads.iter().skip(limit).map(|head| head.record.id).collect()
    }

    fn list(
        &self,
        player: PlayerId,
        records: &RecordStore,
        wanted: &dyn Fn(&SavedHead) -> bool,
    ) -> Vec<&SavedHead> {
        let player = records.roster().ids(player);
        let is_listed = |head: &&SavedHead| {
            head.venue.includes(self.venue) && player.own(&head.record) && wanted(head)
        };
        let mut heads: Vec<&SavedHead> = self.saved.heads().iter().filter(is_listed).collect();
        heads.sort_by_cached_key(|head| u64::MAX - head.record.date_ms);
        heads
    }
}

pub fn is_waiting(head: &SavedHead) -> bool {
    head.is_open() && is_worth_keeping(head.is_started(), head.record.source, head.rival)
}

/// Whether the player has put something into an unsolved game: they have begun it, even if every
/// move was undone, or it is a board that they pasted and that nothing else leads back to.
pub fn is_worth_keeping(is_started: bool, source: Source, rival: Option<u64>) -> bool {
    is_started || (source == Source::first(Origin::Chosen) && rival.is_none())
}

pub fn deal(mode: Mode, player: PlayerId, records: &RecordStore, env: &mut Environment) -> Game {
    let given = env.dealer.as_ref().and_then(|dealer| dealer(records.store()));
    let id = given.unwrap_or_else(|| env.dice.id());
    let attempt = Attempt::new(Setup::deal(mode, &mut deal_dice(id)));
    Game::new(id, player, Source::first(Origin::Fresh), attempt, env.now.date_ms)
}

pub fn new_game(source: Source, setup: Setup, player: PlayerId, env: &mut Environment) -> Game {
    Game::new(env.dice.id(), player, source, Attempt::new(setup), env.now.date_ms)
}

/// A new game for a request. A board that is set for today counts as such, however it arrives.
pub fn begin(
    request: &RequestedGame,
    origin: Origin,
    player: PlayerId,
    usual: Mode,
    records: &RecordStore,
    env: &mut Environment,
) -> Game {
    let setup = match request {
        RequestedGame::Board(link) => &link.setup,
        RequestedGame::Latest(_) if records.is_first_visit() => {
            return new_game(Source::first(Origin::Fresh), Setup::first(), player, env);
        }
        RequestedGame::Latest(mode) => return deal(mode.over(usual), player, records, env),
    };
    let occasion = records.policies().recognise(setup, env.today());
    let source = occasion.map_or(Source::first(origin), Source::from);
    new_game(source, setup.clone(), player, env)
}
