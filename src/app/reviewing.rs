//! Looking back over a finished game. The game in play waits, paused.

use super::{Analysis, App, Effect, Problem, Redraw, Region};
use crate::{
    play::{Game, Origin, Playback, Replay, Span},
    puzzle::Direction,
    records::link::Challenge,
    solver::message::{Task, Tiles},
    text::Phrase,
};

const PAUSES_LISTED: usize = 3;

pub struct Review {
    pub game: Game,
    /// Whose game it is, unless the player's own.
    pub friend: Option<String>,
    pub replay: Replay,
    pub playback: Playback,
    pub analysis: Analysis,
    pub rows: Vec<Span>,
    pub pauses: Vec<Span>,
}

impl Review {
    /// What to have played next in place of a lost move, where that is known.
    pub(super) fn better_move(&self) -> Option<Direction> {
        let position = self.replay.position();
        let best = self.analysis.best_move(position).filter(|_| self.analysis.is_lost(position));
        // A stretch can go wrong after a first move that was right.
        best.filter(|&best| Some(best) != self.replay.next_move())
    }
}

impl App {
    /// Reviews a stored result, or else the game that was just won, which needs no storage.
    pub(super) fn open_review(&mut self, id: Option<u64>) {
        let is_on_board = self.win.is_some() && id.is_none_or(|id| id == self.game.setup().id);
        self.emit(Effect::Reveal(Region::Play));
        if is_on_board {
            self.review(Challenge { nickname: self.nickname.clone(), game: self.game.clone() });
        } else if let Some(result) = id.and_then(|id| self.vault.replay(id)) {
            self.review(result);
        } else {
            self.report(Problem::NoReplay);
        }
    }

    pub(super) fn watch_rival(&mut self) {
        if let Some(rival) = self.rival() {
            self.review(rival.challenge.clone());
            self.start_playback();
        }
    }

    fn review(&mut self, Challenge { nickname, game }: Challenge) {
        let mut replay = Replay::of(&game);
        self.notices.retain(|notice| *notice != Problem::NoReplay);
        self.put_help_away();
        self.pause_at(self.now.ms);
        let is_friends = game.setup().origin == Origin::Friend;
        if is_friends && self.win.is_none() && game.setup().start == self.game.setup().start {
            self.game.assist();
            if self.game.is_under_way() {
                self.save();
            }
        }
        self.ask(Task::Review {
            start: Tiles::of(replay.board()),
            played: replay.moves().to_vec(),
        });
        self.review = Some(Review {
            playback: Playback::default(),
            analysis: Analysis::new(replay.board().size(), replay.moves().len()),
            rows: replay.rows(),
            pauses: replay.pauses(PAUSES_LISTED),
            friend: is_friends.then_some(nickname),
            replay,
            game,
        });
        self.emit(Effect::Dealt);
        self.emit(Effect::FocusBoard);
        self.announce(Phrase::Review, &[]);
    }

    /// Stops the replay at a position that the player chose.
    pub(super) fn seek(&mut self, position: usize) {
        self.stop_playback();
        self.show_position(position);
        if let Some(verdict) = self.verdict() {
            self.emit(Effect::Announce(verdict));
        }
    }

    pub(super) fn show_position(&mut self, position: usize) {
        if let Some(slide) = self.review.as_mut().and_then(|review| review.replay.seek(position)) {
            self.reader.restart();
            self.emit(Effect::Replayed(slide));
            self.redraw(Redraw::Board);
        }
    }

    /// What there is to say of the move that comes next, once the solver has got to it.
    pub(crate) fn verdict(&self) -> Option<String> {
        let review = self.review.as_ref()?;
        let Review { replay, analysis, .. } = review;
        let position = replay.position();
        let Some(played) = replay.next_move() else {
            return Some(self.language().say(Phrase::Solved).into());
        };
        analysis.distance(position)?;
        let (verdict, advice) = match (analysis.is_exact, analysis.is_lost(position)) {
            (true, false) => (Phrase::GoodMove, Phrase::BetterMove),
            (true, true) => (Phrase::LostMove, Phrase::BetterMove),
            (false, false) => (Phrase::Gaining, Phrase::SolverMove),
            (false, true) => (Phrase::Losing, Phrase::SolverMove),
        };
        let advice = review.better_move().and_then(|better| self.describe_move(advice, better));
        Some(self.describe_move(verdict, played)? + &advice.unwrap_or_default())
    }
}
