//! Whether a game still counts as a first attempt without help.

use super::{Games, SETTLED_MOVES};
use crate::{
    app::{Redraw, context::Context},
    play::Setup,
    records::{Game, Head, Outcome, Record, RecordStore, fingerprint},
};

impl Games {
    /// Notes that the player has been shown a move or a replay of this setup, and returns whether
    /// that has made the game on the board assisted.
    pub(in crate::app) fn note_help(
        &mut self,
        setup: &Setup,
        records: &mut RecordStore,
        cx: &mut Context,
    ) -> bool {
        let is_on_board = setup.boards() == self.attempt().setup().boards();
        records.note_help(self.player(records), setup, cx.now.date_ms);
        let is_news = is_on_board && !self.attempt().is_solved() && !self.attempt().is_assisted();
        if is_news {
            self.game.attempt.assist();
            self.save_if_stored(records, cx);
            cx.redraw(Redraw::Everything);
        }
        is_news
    }

    pub(in crate::app) fn note_help_on_board(
        &mut self,
        records: &mut RecordStore,
        cx: &mut Context,
    ) -> bool {
        self.note_help(&self.attempt().setup().clone(), records, cx)
    }

    /// Marks the game as assisted, or as a later attempt, if the player's other games make it so.
    /// A game that is won is to be placed anew.
    pub(in crate::app) fn check_eligibility(&mut self, records: &RecordStore, cx: &mut Context) {
        self.win = None;
        // A result that has been deleted must not be stored again if another tab takes its key.
        self.last_result.take_if(|(result, _)| !records.is_solved(result.id));
        if !self.attempt().is_solved() {
            self.mark_help_and_repeat(records, cx);
        }
    }

    /// Takes on what loading has found against a game that was won before then. Returns whether it
    /// found anything.
    pub(in crate::app) fn follow_result(&mut self, records: &RecordStore) -> bool {
        let before = (self.attempt().is_assisted(), self.game.source);
        let mut results = records.at_board(self.game.fingerprint());
        let Some(result) = results.find(|it| it.id == self.game.id && it.is_solved()) else {
            return false;
        };
        if self.attempt().is_solved() {
            self.game.source = result.source;
            if result.is_assisted {
                self.game.attempt.assist();
            }
        }
        before != (self.attempt().is_assisted(), self.game.source)
    }

    pub(super) fn mark_help_and_repeat(&mut self, records: &RecordStore, cx: &mut Context) {
        let before = (self.attempt().is_assisted(), self.game.source);
        if records.has_had_help(&self.game, cx.now.date_ms) {
            self.game.attempt.assist();
        }
        if self.shelf.has_earlier_attempt(&self.game, records) {
            self.game.source = self.game.source.repeated();
        }
        if before != (self.attempt().is_assisted(), self.game.source) {
            cx.redraw(Redraw::Everything);
        }
    }

    /// Whether a review of these boards shows the way on from one that the game on the board has.
    pub(in crate::app) fn is_helped_by(&self, setup: &Setup) -> bool {
        let attempt = self.attempt();
        let mut own = attempt.setup().boards().iter().chain([attempt.board()]);
        !attempt.is_solved() && own.any(|board| setup.boards().contains(board))
    }

    /// Whether the player has these boards in play or waiting, and so far without help.
    pub(in crate::app) fn is_yet_to_solve(&self, setup: &Setup, records: &RecordStore) -> bool {
        let board = fingerprint(setup);
        let is_waiting =
            |head: &&Head| head.record.fingerprint == board && !head.record.is_assisted;
        (self.is_helped_by(setup) && !self.attempt().is_assisted())
            || self.waiting(records).iter().any(is_waiting)
    }

    /// Whether reviewing this result would be the player's first help with a board that they are
    /// playing, or may well want to: a daily, or one that was shared.
    pub(in crate::app) fn is_spoiled_by_review(&self, id: u64, records: &RecordStore) -> bool {
        let Some(&Record { fingerprint, source, .. }) = records.record(id) else { return false };
        let has_solved_it = records.wins(self.game.owner).any(|win| win.fingerprint == fingerprint);
        if self.game.fingerprint() == fingerprint {
            return !self.attempt().is_assisted()
                && (self.attempt().is_under_way() || !has_solved_it);
        }
        let waiting = self.waiting(records);
        let is_waiting = waiting.iter().any(|head| head.record.fingerprint == fingerprint);
        (is_waiting || !(source.is_dealt() || has_solved_it))
            && !records.has_ever_had_help(self.game.owner, fingerprint)
    }

    /// Whether this is a first attempt that was given up, and its board has been practised since.
    pub(super) fn is_practised(&self, game: &Game, records: &RecordStore) -> bool {
        // Its DNF may have been deleted.
        let is_given_up = records.has(game.id, Outcome::Dnf) || self.shelf.is_given_up(game.id);
        if game.source.is_repeat || game.source.exercise.is_some() || !is_given_up {
            return false;
        }
        let player = records.roster().ids(game.owner);
        let is_practice = |other: &Record| {
            other.source.is_repeat
                && other.fingerprint == game.fingerprint()
                && other.date_ms >= game.dealt_date_ms
                && (other.is_solved() || other.moves >= SETTLED_MOVES)
                && player.own(other)
        };
        records.at_board(game.fingerprint()).any(is_practice)
            || !self.shelf.others(game, records, &|head| is_practice(&head.record)).is_empty()
    }
}
