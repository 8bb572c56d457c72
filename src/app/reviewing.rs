//! Looking back over a finished game. The game in play waits, paused.

use super::{Action, Analysis, App, Control, Effect, Problem, Redraw, Region};
use crate::{
    play::{Playback, Replay, Span},
    solver::message::{Task, Tiles},
    text::Phrase,
};

const PAUSES_LISTED: usize = 3;

pub struct Review {
    pub replay: Replay,
    pub playback: Playback,
    pub analysis: Analysis,
    pub rows: Vec<Span>,
    pub pauses: Vec<Span>,
}

impl App {
    /// Reviews a stored result, or else the game that was just won, which needs no storage.
    pub(super) fn open_review(&mut self, id: Option<u64>) {
        let is_on_board = self.win.is_some() && id.is_none_or(|id| id == self.game.setup().id);
        let replay = if is_on_board {
            Some(Replay::of(&self.game))
        } else {
            id.and_then(|id| self.vault.replay(id)).as_ref().map(Replay::of)
        };
        self.emit(Effect::Reveal(Region::Play));
        let Some(mut replay) = replay else { return self.report(Problem::NoReplay) };
        self.notices.retain(|notice| *notice != Problem::NoReplay);
        self.put_help_away();
        self.pause_at(self.now.ms);
        self.ask(Task::Review {
            start: Tiles::of(replay.board()),
            played: replay.moves().to_vec(),
        });
        self.review = Some(Review {
            playback: Playback::default(),
            analysis: Analysis::new(replay.board().size(), replay.moves().len()),
            rows: replay.rows(),
            pauses: replay.pauses(PAUSES_LISTED),
            replay,
        });
        self.emit(Effect::Dealt);
        self.emit(Effect::FocusBoard);
        self.announce(Phrase::Review, &[]);
    }

    /// The game's keys work the replay.
    pub(super) fn act_in_review(&mut self, action: Action) {
        match action {
            Action::Left | Action::Undo => self.control(Control::Back),
            Action::Right => self.control(Control::Forward),
            Action::New | Action::Pause => self.control(Control::Play),
            Action::Hint => self.control(Control::NextLoss),
            Action::Up | Action::Retry => self.seek(0),
            Action::Down => self.seek(usize::MAX),
            Action::ReadRow => self.read_row(),
            Action::Smaller | Action::Larger => {}
        }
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
        let (language, Review { replay, analysis, .. }) = (self.language(), self.review.as_ref()?);
        let position = replay.position();
        let Some(played) = replay.next_move() else {
            return Some(language.say(Phrase::Solved).into());
        };
        analysis.distance(position)?;
        let say = |phrase, direction| {
            let tile = replay.board().tile_moving(direction)?;
            Some(language.fill(phrase, &[&tile, &language.way(direction)]))
        };
        let (verdict, advice) = match (analysis.is_exact, analysis.is_lost(position)) {
            (true, false) => (Phrase::GoodMove, Phrase::BetterMove),
            (true, true) => (Phrase::LostMove, Phrase::BetterMove),
            (false, false) => (Phrase::Gaining, Phrase::SolverMove),
            (false, true) => (Phrase::Losing, Phrase::SolverMove),
        };
        let advice = analysis.better_move(position).and_then(|better| say(advice, better));
        Some(say(verdict, played)? + &advice.unwrap_or_default())
    }
}
