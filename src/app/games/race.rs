//! A friend's challenge: their ghost, who won, and keeping their result.

use std::cmp::Ordering;

use super::Games;
use crate::{
    app::{Redraw, context::Context},
    play::{Attempt, Replay, Status},
    records::{Challenge, Game, Record, RecordStore},
    text::{Catalogue, Phrase},
};

#[derive(Clone, Copy)]
pub struct Race<'a> {
    pub own: &'a Attempt,
    pub rival: &'a Challenge,
    /// Where the rival had got to at the time on the player's clock. It comes with the late code.
    pub ghost: Option<&'a Replay>,
}

impl Race<'_> {
    pub fn is_won(&self) -> bool {
        self.own.is_solved() && score(self.own) < score(&self.rival.attempt)
    }

    pub fn is_lost(&self) -> bool {
        self.own.is_solved() && score(self.own) > score(&self.rival.attempt)
    }

    pub fn rivals_figures(&self, words: &Catalogue) -> String {
        let theirs = &self.rival.attempt;
        let figures = words.figures(theirs.last_step_ms(), theirs.moves(), theirs.is_assisted());
        if self.rival.is_repeat && !theirs.is_assisted() {
            return words.fill(Phrase::LaterFigures, &[&figures]);
        }
        figures
    }

    /// Who won, once the board is solved. The faster does, and then whoever made fewer moves.
    pub fn verdict(&self, words: &Catalogue) -> Option<String> {
        let (own, theirs) = (self.own, &self.rival.attempt);
        let phrase = match score(own).cmp(&score(theirs)) {
            _ if !own.is_solved() => return None,
            _ if own.is_assisted() && !theirs.is_assisted() => Phrase::NoContest,
            Ordering::Less => Phrase::YouWon,
            Ordering::Equal => Phrase::Tie,
            Ordering::Greater => Phrase::TheyWon,
        };
        Some(words.fill(phrase, &[&self.rival.nickname]))
    }
}

fn score(attempt: &Attempt) -> (bool, u32, u32) {
    (attempt.is_assisted(), attempt.last_step_ms(), attempt.moves())
}

impl Games {
    pub fn race(&self) -> Option<Race<'_>> {
        let rival = self.game.rival.as_ref()?;
        Some(Race { own: self.attempt(), rival, ghost: self.ghost.as_ref() })
    }

    pub(in crate::app) fn move_ghost(&mut self, now_ms: f64) {
        let Game { attempt, rival: Some(rival), .. } = &self.game else { return };
        let ghost = self.ghost.get_or_insert_with(|| Replay::of(&rival.attempt));
        let position = ghost.position_at(attempt.elapsed_ms(now_ms).into());
        ghost.seek(if attempt.status() == Status::Ready { 0 } else { position });
    }

    /// Adds the results that came in links to the records, once those are read.
    pub(in crate::app) fn list_rivals(&mut self, records: &mut RecordStore, cx: &mut Context) {
        while let Some(challenge) = self.unlisted.pop_if(|_| records.is_read()) {
            let theirs = challenge.record(cx.now.date_ms);
            // People open their own links too, perhaps under a new name. Two people all but never
            // match to the millisecond, except on a board that one slide solves.
            let is_own = |record: &Record| {
                !record.is_friends()
                    && (record.fingerprint, record.time_ms, record.moves)
                        == (theirs.fingerprint, theirs.time_ms, theirs.moves)
                    && (theirs.time_ms > 0
                        || records.roster().owner_name(record) == challenge.nickname)
            };
            if !records.is_solved(theirs.id) && !records.all().iter().any(is_own) {
                records.add(theirs, Some(&challenge.attempt));
                cx.redraw(Redraw::Everything);
            }
        }
    }
}
