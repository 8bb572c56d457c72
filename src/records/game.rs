//! An attempt together with whose it is: a player's game, or a friend's challenge.

use super::{Challenge, Origin, Outcome, Owner, PlayerId, Record, Source, fingerprint};
use crate::{
    encoding::deal_dice,
    play::{Attempt, Mode, Now, Series},
    puzzle::Direction,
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
    /// Names the picture that a game without numbers was last played on.
    pub picture: Option<String>,
    /// Kept because every move needs it.
    fingerprint: u64,
}

impl Game {
    pub fn new(id: u64, owner: PlayerId, source: Source, attempt: Attempt, date_ms: u64) -> Self {
        let fingerprint = fingerprint(attempt.setup());
        let (rival, replaced, picture) = (None, None, None);
        Self {
            id,
            owner,
            source,
            dealt_date_ms: date_ms,
            attempt,
            rival,
            replaced,
            picture,
            fingerprint,
        }
    }

    /// The way back from the board as it is, over the player's moves and then the deal's. There is
    /// none unless the board was mixed by moves, for this game or the one that it retries.
    pub fn retraced(&self) -> Option<Vec<Direction>> {
        let (setup, solved) = (self.attempt.setup(), self.attempt.splits());
        let start = setup.boards().get(solved.len())?;
        let mut moves = [Some(self.id), self.replaced].into_iter().flatten().find_map(|id| {
            let mut dice = deal_dice(id);
            let mut mixed =
                setup.boards().iter().map(|it| setup.mode().deal.mix(it.size(), &mut dice));
            let (_, moves) = mixed.find(|(board, _)| board == start)?;
            (!moves.is_empty()).then_some(moves)
        })?;
        let earlier = solved.last().map_or(0, |&moves| moves as usize);
        for direction in self.attempt.solution().into_iter().skip(earlier) {
            direction.append_to(&mut moves);
        }
        Some(Direction::undoing(&moves))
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

    /// The mode whose tables and statistics stand beside it. A contest's boards are no marathon.
    pub fn listed_mode(&self) -> Mode {
        let mode = self.attempt.setup().mode();
        Mode {
            series: if self.source.contest.is_some() { Series::Single } else { mode.series },
            ..mode
        }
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
