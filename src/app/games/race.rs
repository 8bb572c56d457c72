//! A friend's challenge: their ghost, who won, and keeping their result.

use std::cmp::Ordering;

use super::Games;
use crate::{
    app::{Redraw, context::Context},
    play::{Attempt, Replay, Status},
    records::{Challenge, Game, Outcome, Record, RecordStore, Welcome},
    text::{Catalogue, Phrase},
};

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
    is_repeat: bool,
    pub rival: &'a Challenge,
    /// Where the rival had got to at the time on the player's clock.
    pub ghost: Option<&'a Replay>,
    /// It settles the race, until the player begins another attempt.
    pub earlier: Option<&'a Earlier>,
}

/// Whether there was help, the time if there was a clock, and the moves. The least wins.
type Score = (bool, Option<u32>, u32);

impl Race<'_> {
    fn is_won(&self) -> bool {
        self.own_score().is_some_and(|own| own < score(&self.rival.attempt))
    }

    pub fn is_lost(&self) -> bool {
        self.own_score().is_some_and(|own| own > score(&self.rival.attempt))
    }

    pub fn rivals_figures(&self, words: &Catalogue) -> String {
        figures(score(&self.rival.attempt), self.rival.is_repeat, words)
    }

    pub fn earlier_figures(&self, words: &Catalogue) -> Option<String> {
        Some(figures(self.own_score()?, self.earlier?.record.source.is_repeat, words))
    }

    /// Who won, once the board is solved. The faster does, and then whoever made fewer moves.
    pub fn verdict(&self, words: &Catalogue) -> Option<String> {
        let (own @ (had_help, ..), theirs) = (self.own_score()?, &self.rival.attempt);
        let phrase = match own.cmp(&score(theirs)) {
            _ if had_help && !theirs.is_assisted() => Phrase::NoContest,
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

    fn own_score(&self) -> Option<Score> {
        let earlier = self.earlier.map(|earlier| score_of(&earlier.record));
        earlier.or(self.own.is_solved().then(|| score(self.own)))
    }
}

pub(in crate::app) fn score(attempt: &Attempt) -> Score {
    (attempt.is_assisted(), attempt.is_timed().then_some(attempt.last_step_ms()), attempt.moves())
}

fn score_of(record: &Record) -> Score {
    (record.is_assisted, record.time(), record.moves)
}

pub(in crate::app) fn figures(
    (is_assisted, time_ms, moves): Score,
    is_repeat: bool,
    words: &Catalogue,
) -> String {
    words.result_figures(time_ms, moves, is_assisted, is_repeat)
}

impl Games {
    pub fn race(&self) -> Option<Race<'_>> {
        let (rival, ghost) = (self.game.rival.as_ref()?, self.ghost.as_ref());
        let is_repeat = self.game.source.is_repeat;
        Some(Race { own: self.attempt(), is_repeat, rival, ghost, earlier: self.earlier() })
    }

    pub fn earlier(&self) -> Option<&Earlier> {
        self.earlier.as_deref().filter(|_| self.attempt().status() == Status::Ready)
    }

    pub(in crate::app) fn move_ghost(&mut self, now_ms: f64) {
        let Game { attempt, rival: Some(rival), .. } = &self.game else { return };
        let ghost = self.ghost.get_or_insert_with(|| Replay::of(&rival.attempt));
        let position = ghost.position_at(attempt.elapsed_ms(now_ms).into());
        ghost.seek(if attempt.status() == Status::Ready { 0 } else { position });
    }

    /// Finds the result that the link was made from, if that is the player's, or else their best.
    pub(in crate::app) fn recall_earlier(&mut self, records: &RecordStore) {
        let Some(rival) = self.game.rival.as_ref().filter(|_| self.attempt().steps().is_empty())
        else {
            return;
        };
        let (player, variant) =
            (records.roster().ids(self.game.owner), rival.attempt.setup().mode().variant);
        let is_own_win = |it: &&Record| {
            (it.fingerprint, it.mode.variant, it.outcome)
                == (self.game.fingerprint(), variant, Outcome::Solved)
                && player.own(it)
        };
        let linked = records.own_result(rival).filter(is_own_win);
        let best = || {
            records
                .at_board(self.game.fingerprint())
                .filter(is_own_win)
                .min_by_key(|it| score_of(it))
        };
        self.earlier = linked.or_else(best).map(|record| {
            let attempt = records.challenge(record.id).map(|it| it.attempt);
            Box::new(Earlier { record: record.clone(), attempt, is_the_link: linked.is_some() })
        });
    }

    /// Adds the results that came in links to the records, once those are read.
    pub(in crate::app) fn list_rivals(&mut self, records: &mut RecordStore, cx: &mut Context) {
        while let Some(challenge) = self.unlisted.pop_if(|_| records.is_read()) {
            if records.welcome(&challenge, None, cx.now.date_ms) == Welcome::New {
                self.win = None;
            }
            cx.redraw(Redraw::Everything);
        }
    }
}
