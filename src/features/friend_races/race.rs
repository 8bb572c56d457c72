//! Comparing the player's game with their rival's.

use std::cmp::Ordering;

use crate::features::prelude::*;

/// A result that the player had on a board before its link was opened.
pub struct Earlier {
    pub record: Record,
    /// `None` if its replay is not at hand.
    pub attempt: Option<Attempt>,
    /// Whether the link is of this very result.
    pub is_the_link: bool,
}

#[derive(Clone, Copy)]
pub struct Race<'a> {
    pub own: &'a Attempt,
    pub(super) is_repeat: bool,
    pub rival: &'a Challenge,

    /// The player's earlier result here. It settles the race, until the player begins another attempt.
    pub earlier: Option<&'a Earlier>,
}

/// Whether there was help, the time if there was a clock, and the moves. The least wins.
pub type RaceScore = (bool, Option<u32>, u32);

impl Race<'_> {
    fn is_won(&self) -> bool {
        self.own_score().is_some_and(|own| own < race_score(&self.rival.attempt))
    }

    pub fn is_lost(&self) -> bool {
        self.own_score().is_some_and(|own| own > race_score(&self.rival.attempt))
    }

    pub fn rivals_figures(&self, words: &Catalogue) -> String {
        describe_score(race_score(&self.rival.attempt), self.rival.is_repeat, words)
    }

    pub fn earlier_figures(&self, words: &Catalogue) -> Option<String> {
        Some(describe_score(self.own_score()?, self.earlier?.record.source.is_repeat, words))
    }

    /// Who won, once the board is solved. The faster does, and then whoever made fewer moves.
    pub fn verdict(&self, words: &Catalogue) -> Option<String> {
        let (own @ (had_help, ..), theirs) = (self.own_score()?, &self.rival.attempt);
        let phrase = match own.cmp(&race_score(theirs)) {
            _ if had_help && !theirs.is_assisted() => Phrase::NoWinner,
            Ordering::Less if self.has_had_more_tries() => Phrase::YouWonRetry,
            Ordering::Less => Phrase::YouWon,
            Ordering::Equal => Phrase::Tie,
            Ordering::Greater if self.rival.is_repeat && !self.is_retry() => Phrase::TheyWonRetry,
            Ordering::Greater => Phrase::TheyWon,
        };
        Some(words.fill(phrase, &[&self.rival.nickname]))
    }

    /// What the player tells the rival, if they won.
    pub fn boast(&self, words: &Catalogue) -> Option<String> {
        let phrase = if self.has_had_more_tries() { Phrase::IWonRetry } else { Phrase::IWon };
        self.is_won().then(|| words.fill(phrase, &[&self.rival.nickname]))
    }

    fn is_retry(&self) -> bool {
        self.earlier.map_or(self.is_repeat, |earlier| earlier.record.source.is_repeat)
    }

    /// The table ranks a retry below every first attempt, so a verdict that differs says why.
    fn has_had_more_tries(&self) -> bool {
        self.is_retry() && !self.rival.is_repeat
    }

    fn own_score(&self) -> Option<RaceScore> {
        let earlier = self.earlier.map(|earlier| score_of(&earlier.record));
        earlier.or(self.own.is_solved().then(|| race_score(self.own)))
    }
}

pub fn race_score(attempt: &Attempt) -> RaceScore {
    (attempt.is_assisted(), attempt.is_timed().then_some(attempt.last_step_ms()), attempt.moves())
}

pub fn score_of(record: &Record) -> RaceScore {
    (record.is_assisted, record.time(), record.moves)
}

pub fn describe_score(
    (is_assisted, time_ms, moves): RaceScore,
    is_repeat: bool,
    words: &Catalogue,
) -> String {
    words.result_figures(time_ms, moves, is_assisted, is_repeat)
}
