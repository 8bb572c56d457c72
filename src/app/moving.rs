//! Moving tiles, and stopping and starting the clock.

use super::{Action, App, Effect, Extra, Guide, Problem, Redraw, settings::KeysMove};
use crate::{
    play::{Pointer, PointerPhase, Refusal, Request, Status},
    puzzle::{self, Direction, Slide},
    text::Phrase,
};

impl App {
    pub(super) fn act(&mut self, action: Action) {
        match action {
            Action::New => self.deal(self.size()),
            Action::ReadRow => self.read_row(),
            _ if self.review.is_some() => {}
            Action::Up => self.press_arrow(Direction::Up),
            Action::Down => self.press_arrow(Direction::Down),
            Action::Left => self.press_arrow(Direction::Left),
            Action::Right => self.press_arrow(Direction::Right),
            Action::Undo if self.can_bring_back() => self.bring_back(),
            Action::Undo => self.undo(),
            Action::Retry => self.retry(),
            Action::Pause if self.game.status() == Status::Paused => self.resume(),
            Action::Pause => self.pause_at(self.now.ms),
            Action::Smaller => self.resize(-1),
            Action::Larger => self.resize(1),
            Action::Hint => {
                self.redraw(Redraw::Everything);
                self.request_extra(Extra::Hint);
            }
        }
    }

    /// Whether a mouse with no button down is of any interest.
    pub fn follows_hover(&self) -> bool {
        self.settings.hover.is_on()
    }

    /// Whether a finger on the board is only passing over it, on its way down the host's page.
    pub fn lets_page_scroll(&self) -> bool {
        self.is_compact() && (!self.is_touched || self.game.status() == Status::Solved)
    }

    pub(super) fn point(&mut self, pointer: Pointer) {
        if pointer.phase == PointerPhase::Press && !std::mem::replace(&mut self.is_touched, true) {
            self.redraw(Redraw::Everything);
        }
        let reach = self.reach();
        for request in self.gestures.interpret(pointer, self.game.board(), reach) {
            self.request(request);
        }
    }

    pub(super) fn choose(&mut self, index: usize) {
        self.request(Request::Reach(self.size().cell(index)));
    }

    pub(super) fn pause_at(&mut self, at_ms: f64) {
        self.stop_playback();
        if self.game.status() == Status::Playing {
            self.game.pause(at_ms);
            self.gestures.interrupt();
            self.save();
            self.announce(Phrase::Paused, &[]);
            self.redraw(Redraw::Everything);
        }
    }

    pub(super) fn resume(&mut self) {
        if self.game.status() == Status::Paused && self.review.is_none() {
            self.game.resume(self.now.ms);
            self.is_touched = true;
            self.load_extras(None);
            self.announce(Phrase::SayResumed, &[]);
            self.redraw(Redraw::Everything);
        }
    }

    /// Saves even a paused game, so that the one last looked at is the one that a reload resumes.
    pub(super) fn leave(&mut self) {
        self.panel.resumes_on_close = false;
        if self.game.status() == Status::Paused {
            self.save();
        }
        self.pause_at(self.now.ms);
    }

    pub(super) fn save(&mut self) {
        let stored = self.autosave.save(&mut self.vault, &self.game, self.now, &mut self.dice);
        self.check_stored(stored);
    }

    /// The most tiles that may slide at once.
    fn reach(&self) -> u8 {
        if self.settings.classic.is_on() { 1 } else { u8::MAX }
    }

    fn press_arrow(&mut self, direction: Direction) {
        self.request(Request::Push(match self.settings.keys_move {
            KeysMove::Tile => direction,
            KeysMove::Blank => direction.opposite(),
        }));
    }

    fn request(&mut self, request: Request) {
        if self.review.is_some() {
            return;
        }
        let slide = match request {
            Request::Push(direction) => Some(Slide::single(direction)),
            Request::Reach(cell) => self.game.board().slide_from(cell),
        };
        if let Some(slide) = slide.filter(|slide| slide.tiles <= self.reach()) {
            let made = self.game.slide(slide, self.now.ms);
            self.after_own_move(made);
        }
    }

    fn undo(&mut self) {
        let made = self.game.undo(self.now.ms);
        self.after_own_move(made);
    }

    /// A player who moves has stopped watching.
    fn after_own_move(&mut self, made: Result<Slide, Refusal>) {
        if made.is_ok() && matches!(self.guide, Some(Guide::Watch(_))) {
            self.put_help_away();
        }
        self.after_move(made);
    }

    pub(super) fn after_move(&mut self, made: Result<Slide, Refusal>) {
        match made {
            Ok(slide) => self.moved(slide),
            Err(Refusal::NothingToSlide) => self.announce(Phrase::SayBlocked, &[]),
            Err(Refusal::NothingToUndo) => self.announce(Phrase::SayNoUndo, &[]),
            Err(Refusal::TooManyMoves) => self.report(Problem::Puzzle(puzzle::Error::TooManyMoves)),
            Err(Refusal::Stopped) if self.game.status() == Status::Paused => {
                self.announce(Phrase::Paused, &[]);
            }
            Err(Refusal::Stopped) => {}
        }
    }

    fn moved(&mut self, slide: Slide) {
        self.sleep_watch.note_move(self.now);
        self.redraw(Redraw::Board);
        if self.abandoned.take().is_some() || self.game.steps().len() == 1 {
            self.is_touched = true;
            self.remember_mode();
            self.load_extras(None);
            self.redraw(Redraw::Everything);
        }
        self.emit(Effect::Slid(slide, self.state(self.now.ms)));
        if self.game.status() == Status::Solved {
            self.finish();
        } else {
            self.announce_slide(slide);
            if self.has_extras() {
                self.follow_with_extras(slide);
            }
            if !self.is_storage_full {
                self.save();
            }
        }
    }
}
