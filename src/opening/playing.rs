//! Moves, the clock and New.

use super::{Browser, Opening};
use crate::{
    board::{
        Action, BoardView, KeyMeaning, KeyPress, Situation,
        speech::{describe_slide, describe_win, explain_refusal},
    },
    decimal::decimal,
    encoding::{Kind, link},
    named::Named,
    play::{Pointer, Request, Status},
    prelude::*,
    puzzle::{Slide, whole_number, write_moves},
    text::Phrase,
};

/// Each of these takes the stamp of its event.
impl<B: Browser> Opening<B> {
    /// Takes a sample of a pointer, whose position is in shares of the board's width.
    pub fn point(&mut self, mut pointer: Pointer, stamp_ms: f64) -> Option<()> {
        self.set_time(stamp_ms);
        let board = self.game.as_ref()?.attempt.board();
        let columns = board.size().width() as f64;
        (pointer.at.x, pointer.at.y) = (pointer.at.x * columns, pointer.at.y * columns);
        pointer.cell_px /= columns;
        for request in self.gestures.interpret(pointer, board, u8::MAX) {
            self.request_move(request);
        }
        Some(())
    }

    /// Returns whether the key is the game's.
    pub fn press_key(&mut self, press: KeyPress, awaits_dialog: bool, stamp_ms: f64) -> bool {
        self.set_time(stamp_ms);
        // Space must not give up a game that is still to be resumed.
        let is_covered = matches!(self.status(), None | Some(Status::Paused));
        let situation = Situation { is_covered, awaits_dialog, stops_repeats: false };
        match press.meaning(situation, Action::by_default) {
            None | Some(KeyMeaning::Escape) => return false,
            Some(KeyMeaning::Nothing) => {}
            Some(KeyMeaning::Act(action)) => self.act(action),
            Some(KeyMeaning::Resume(_)) => self.resume(),
            Some(KeyMeaning::Digit(digit)) => {
                self.browser.leave_to_app("find-digit", &decimal(digit));
            }
        }
        true
    }

    /// Takes the `name` and `value` of a button. Besides those, `cell` is assistive technology's choice
    /// of one by its index in reading order, and `leave` stops the clock as the page goes out of sight.
    pub fn operate(&mut self, name: &str, value: &str, stamp_ms: f64) {
        self.set_time(stamp_ms);
        match (name, Action::from_name(value)) {
            ("act", Some(action)) => self.act(action),
            ("resume", _) => self.resume(),
            ("cell", _) => _ = self.choose(value),
            ("leave", _) => _ = self.pause_at(self.now.ms),
            // The full game can share only a game that is stored, even before its first move.
            ("full-game", _) => _ = self.pause_at(self.now.ms).or_else(|| self.save()),
            _ => self.browser.leave_to_app(name, value),
        }
    }
}

impl<B: Browser> Opening<B> {
    fn act(&mut self, action: Action) {
        match (action.direction(), action, self.status()) {
            (Some(direction), ..) => _ = self.request_move(Request::Push(direction)),
            // A game that the player has yet to see must not be given up.
            (_, _, None) => {}
            (_, Action::New, _) => _ = self.deal_again(),
            (_, Action::Undo, Some(Status::Playing | Status::Paused | Status::Solved)) => {
                _ = self.make_move(None);
            }
            (_, Action::Pause, Some(Status::Paused)) => self.resume(),
            (_, Action::Pause, _) => _ = self.pause_at(self.now.ms),
            _ => self.browser.leave_to_app("act", action.name()),
        }
    }

    pub(super) fn pause_at(&mut self, at_ms: f64) -> Option<()> {
        self.game
            .as_mut()
            .filter(|it| it.attempt.status() == Status::Playing)?
            .attempt
            .pause(at_ms);
        self.gestures.interrupt();
        self.browser.announce(self.words.say(Phrase::Paused));
        self.save()
    }

    /// Stores the game for the app to take in, in this visit or a later one, and shows it.
    pub(super) fn save(&mut self) -> Option<()> {
        let game = self.game.as_mut()?;
        game.date_ms = self.now.date_ms;
        self.browser.store(&key(game.id), &game.write(self.now.ms));
        self.show();
        Some(())
    }

    fn resume(&mut self) {
        let Some(game) = &mut self.game else { return self.browser.leave_to_app("resume", "") };
        game.attempt.resume(self.now.ms);
        self.browser.announce(self.words.say(Phrase::SayResumed));
        self.save();
    }

    fn deal_again(&mut self) -> Option<()> {
        let old = self.game.as_mut()?;
        let mode = old.attempt.setup().mode().next(old.is_dealt, self.past.usual);
        let (mut replaced, mut fate) = (None, "");
        if old.attempt.is_under_way() {
            (old.is_given_up, replaced) = (true, Some(old.id));
            self.save();
            fate = self.words.say(Phrase::SayGivenUp);
        } else if !old.attempt.is_solved() {
            replaced = old.replaced;
            self.browser.store(&key(old.id), "");
        }
        let arrival = self.words.fill_texts(
            Phrase::SayNewGame,
            &[&decimal(mode.size.width()), &decimal(mode.size.height())],
        );
        self.browser.announce(&self.words.join(&arrival, fate));
        self.past.is_first_visit = false;
        let mut game = self.deal(mode);
        game.replaced = replaced;
        self.put_on_board(Some(game));
        self.save()
    }

    fn choose(&mut self, index: &str) -> Option<()> {
        let size = self.game.as_ref()?.attempt.board().size();
        self.request_move(Request::Reach(size.cell(whole_number(index)? as usize)))
    }

    fn request_move(&mut self, request: Request) -> Option<()> {
        self.make_move(Some(request.slide(self.game.as_ref()?.attempt.board(), u8::MAX)?))
    }

    /// Makes a slide, or with `None` takes the last one back.
    fn make_move(&mut self, slide: Option<Slide>) -> Option<()> {
        // A move that was meant for yesterday's board is not made on today's.
        if self.renew_stale_board() {
            return None;
        }
        let attempt = &mut self.game.as_mut()?.attempt;
        let outcome = match slide {
            Some(slide) => attempt.slide(slide, self.now.ms),
            None => attempt.undo(self.now.ms),
        };
        let said = match outcome {
            Err(refusal) => self.words.say(explain_refusal(refusal, attempt)?).into(),
            Ok(_) if attempt.is_solved() => describe_win(attempt, &self.words),
            Ok(slide) => describe_slide(slide, BoardView::of(attempt), &self.words),
        };
        self.browser.announce(&said);
        self.cells.animate(Some(outcome.ok()?));
        self.sleep_watch.mark_move(self.now);
        self.save();
        self.report(true);
        self.report_win()
    }

    pub(super) fn report(&self, has_moved: bool) {
        let Some(game) = &self.game else { return };
        let (attempt, status) = (&game.attempt, game.attempt.status().name());
        let (board, elapsed_ms) = (attempt.board().to_notation(), attempt.elapsed_ms(self.now.ms));
        self.browser.report(&board, attempt.moves(), elapsed_ms, status, has_moved);
    }

    fn report_win(&self) -> Option<()> {
        let game = self.game.as_ref().filter(|game| game.attempt.is_solved())?;
        let attempt = &game.attempt;
        // The words for a name may be still on their way.
        let name = if game.player_name.is_empty() {
            self.words.say(Phrase::Friend)
        } else {
            &game.player_name
        };
        let link = link::write_win(attempt, (name, game.player), false);
        self.browser.report_win(
            &attempt.setup().start().to_notation(),
            &write_moves(&attempt.solution()),
            &link,
        );
        Some(())
    }
}

fn key(id: u64) -> String {
    Kind::Opening.named(&decimal(id))
}
