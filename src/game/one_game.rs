//! An attempt together with whose it is: a player's game, or a friend's challenge.

use super::{ClockStart, Outcome, Owner, Policy, Record, Source};
use crate::{
    encoding::{Challenge, Origin, PlayerId, fingerprint},
    play::{Attempt, Mode, Now},
};

/// A player's attempt, from before its first move until it has a record.
#[derive(Clone, Debug)]
pub struct Game {
    /// Names the saved game, and later its record.
    pub id: u64,
    pub owner: PlayerId,
    pub source: Source,
    /// When it was first put on the board.
    pub dealt_date_ms: u64,
    pub attempt: Attempt,
    /// The friend to beat.
    pub rival: Option<Challenge>,
    /// The game that was given up for this one, which Undo brings back.
    pub replaced: Option<u64>,
    /// Names the image on the tiles of a game without numbers. The core only saves the name.
    pub face: Option<String>,
    /// A hash of its boards, worked out once because every move needs it.
    fingerprint: u64,
}

impl Game {
    pub fn new(id: u64, owner: PlayerId, source: Source, attempt: Attempt, date_ms: u64) -> Self {
        let fingerprint = fingerprint(attempt.setup());
        let (rival, replaced, face) = (None, None, None);
        Self {
            id,
            owner,
            source,
            dealt_date_ms: date_ms,
            attempt,
            rival,
            replaced,
            face,
            fingerprint,
        }
    }

    pub fn policy(&self) -> &'static Policy {
        self.source.policy()
    }

    /// Whether New and Retry work now.
    pub fn can_be_replaced(&self) -> bool {
        self.policy().allows_giving_up || self.attempt.is_solved()
    }

    /// Whether its policy forbids showing the player any solution now.
    pub fn forbids_help(&self) -> bool {
        !self.policy().allows_help && !self.attempt.is_solved()
    }

    /// Whether its board is uncovered only after a countdown.
    pub fn needs_countdown(&self) -> bool {
        self.policy().clock == ClockStart::Countdown && !self.attempt.is_solved()
    }

    pub fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    pub fn rival_id(&self) -> Option<u64> {
        self.rival.as_ref().map(Challenge::id)
    }

    /// The mode that New deals after it.
    pub fn next_mode(&self, usual: Mode) -> Mode {
        self.attempt.setup().mode().next(self.source.is_dealt(), usual)
    }

    pub fn listed_mode(&self) -> Mode {
        self.source.listed_mode(self.attempt.setup().mode())
    }

    /// The record that it would have if it ended now.
    pub fn record(&self, now: Now) -> Record {
        let attempt = &self.attempt;
        Record {
            id: self.id,
            outcome: if attempt.is_solved() { Outcome::Solved } else { Outcome::Dnf },
            owner: Owner::Player(self.owner),
            mode: attempt.setup().mode(),
            source: self.source,
            is_assisted: attempt.is_assisted(),
            fingerprint: self.fingerprint,
            time_ms: attempt.elapsed_ms(now.ms),
            moves: attempt.moves(),
            date_ms: now.date_ms,
            sequence: now.date_ms,
            best_length: None,
        }
    }
}

impl Challenge {
    /// As a friend's result that arrived at this date.
    pub fn record(&self, date_ms: u64) -> Record {
        let attempt = &self.attempt;
        Record {
            id: self.id(),
            outcome: Outcome::Solved,
            owner: Owner::friend(self.nickname.clone(), self.sender),
            mode: attempt.setup().mode(),
            source: Source { is_repeat: self.is_repeat, ..Source::first(Origin::Given) },
            is_assisted: attempt.is_assisted(),
            fingerprint: fingerprint(attempt.setup()),
            time_ms: attempt.last_step_ms(),
            moves: attempt.moves(),
            date_ms,
            sequence: date_ms,
            best_length: None,
        }
    }
}
