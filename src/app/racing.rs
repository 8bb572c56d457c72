//! A friend's challenge: their ghost, who won, and keeping their result.

use std::cmp::Ordering;

use super::{App, Problem};
use crate::{
    play::{Game, Origin, Replay, Status},
    records::{self, Record, Table, link::Challenge},
    text::Phrase,
};

pub struct Rival {
    pub challenge: Challenge,
    /// Where they had got to at the time on the player's clock.
    pub ghost: Replay,
    is_kept: bool,
}

impl App {
    /// The rival on this very board. They wait through other games, for one that is brought back.
    pub(crate) fn rival(&self) -> Option<&Rival> {
        self.rival.as_ref().filter(|rival| {
            let (theirs, ours) = (rival.challenge.game.setup(), self.game.setup());
            theirs.start == ours.start && theirs.variant == ours.variant
        })
    }

    /// Who won, once the board is solved. The faster does, and then whoever made fewer moves.
    pub(crate) fn race_verdict(&self) -> Option<String> {
        let Challenge { nickname, game: theirs } = &self.rival()?.challenge;
        let score = |game: &Game| (game.is_assisted(), game.last_step_ms(), game.moves());
        let phrase = match score(&self.game).cmp(&score(theirs)) {
            _ if self.game.status() != Status::Solved => return None,
            _ if self.game.is_assisted() && !theirs.is_assisted() => Phrase::NoContest,
            Ordering::Less => Phrase::YouWon,
            Ordering::Equal => Phrase::Tie,
            Ordering::Greater => Phrase::TheyWon,
        };
        Some(self.language().fill(phrase, &[nickname]))
    }

    pub(super) fn meet(&mut self, challenge: Option<Challenge>) {
        self.rival = challenge.map(|challenge| Rival {
            ghost: Replay::of(&challenge.game),
            challenge,
            is_kept: false,
        });
        self.keep_rival();
    }

    /// Takes up a challenge from the Friends list again.
    pub(super) fn race(&mut self, id: u64) {
        let Some(challenge) = self.vault.replay(id) else { return self.report(Problem::NoReplay) };
        let setup = challenge.game.setup().clone();
        self.meet(Some(challenge));
        self.play_chosen(setup.start, setup.variant);
    }

    /// A race that is resumed without its link goes on against the friend who came last.
    pub(super) fn recall_rival(&mut self) {
        if !self.vault.is_read() || !std::mem::take(&mut self.is_resumed) || self.rival().is_some()
        {
            return;
        }
        let table = Table::of(self.game.setup());
        let friends = records::friends(self.vault.records());
        if let Some(friend) = friends.iter().find(|record| table.covers(record)) {
            self.meet(self.vault.replay(friend.id));
        }
    }

    /// Adds the rival's result to the records, once those are read.
    pub(super) fn keep_rival(&mut self) {
        let Some(rival) = &mut self.rival else { return };
        if !self.vault.is_read() || std::mem::replace(&mut rival.is_kept, true) {
            return;
        }
        let Challenge { nickname, game } = &rival.challenge;
        let theirs = Record::of(game, nickname, self.now);
        // Players open their own links too, and may have changed their name to send them.
        let is_own = |record: &Record| {
            record.origin != Origin::Friend
                && (record.fingerprint, record.time_ms, record.moves)
                    == (theirs.fingerprint, theirs.time_ms, theirs.moves)
                && (record.nickname == *nickname || self.nickname == *nickname)
        };
        if !self.vault.records().iter().any(|record| record.id == theirs.id || is_own(record)) {
            let stored = self.vault.add(theirs, game);
            self.check_stored(stored);
        }
    }

    pub(super) fn move_ghost(&mut self) {
        let elapsed_ms = self.game.elapsed_ms(self.now.ms).into();
        let has_started = self.game.status() != Status::Ready;
        if let Some(Rival { ghost, .. }) = &mut self.rival {
            ghost.seek(if has_started { ghost.position_at(elapsed_ms) } else { 0 });
        }
    }
}
