//! Changing the game in play. Each change is made by [`Games`](crate::game::Games), and then published as an event.

use super::{App, Effect, Event, Lifetime, Message, Notice, Redraw, Replacement};
use crate::{
    board::speech::explain_refusal,
    game::{Change, ClockStart, Fate, MAX_WAITING, Resumed},
    play::{Mode, Refusal},
    puzzle::{self, Slide},
    text::Phrase,
};

impl App {
    /// Every change of game comes through here. Returns whether there was such a game.
    pub(crate) fn change_game(&mut self, change: &Change) -> bool {
        let Some(fate) = self.games.replace(change, &mut self.records, &mut self.cx.env) else {
            return false;
        };
        let is_players_doing = !matches!(change, Change::Requested(_));
        self.cancel_wait();
        self.notices.expire(
            if is_players_doing { Lifetime::PlayersGame } else { Lifetime::Game },
            &mut self.cx,
        );
        self.games.record_rivals(&mut self.records, self.cx.now.date_ms);
        self.on_replaced(Replacement::Game);
        if self.games.trim(&mut self.records, &self.cx.env) {
            self.notify(Message::with(Phrase::OldestGivenUp, &MAX_WAITING));
        }
        if is_players_doing {
            self.host.forget_fallback();
            self.remember_mode();
            self.announce_change(fate);
        }
        true
    }

    /// For a game that is picked from a dialog or a list, which may be far from the board.
    pub(crate) fn choose_game(&mut self, change: &Change) -> bool {
        self.go_to_board();
        self.change_game(change)
    }

    /// Puts the waiting or given-up game with this id on the board.
    pub(crate) fn bring_back(&mut self, id: u64) {
        if self.choose_game(&Change::Saved(id)) {
            self.resume();
            self.cx.announce(Phrase::SayBroughtBack, &[]);
        }
    }

    /// The mode that New would deal.
    pub(crate) fn present_mode(&self) -> Mode {
        self.game().next_mode(self.records.usual_mode())
    }

    /// Makes a slide, or with `None` takes the last one back. Returns whether it could.
    pub(crate) fn make_move(&mut self, slide: Option<Slide>) -> bool {
        let boards_solved = self.attempt().splits().len();
        let outcome = self.games.slide(slide, self.cx.now.ms);
        match outcome {
            Ok(slide) => self.after_move(slide, self.attempt().splits().len() > boards_solved),
            Err(Refusal::TooManyMoves) => {
                self.notify(Notice::error("too-large", puzzle::Error::TooManyMoves));
            }
            Err(refusal) => {
                if let Some(phrase) = explain_refusal(refusal, self.attempt()) {
                    self.cx.announce(phrase, &[]);
                }
            }
        }
        outcome.is_ok()
    }

    /// Records that the player has been shown a move on the board, and returns whether that is their first help with it.
    pub(crate) fn record_help(&mut self) -> bool {
        self.games.record_help(&self.attempt().setup().clone(), &mut self.records, &mut self.cx.env)
    }

    /// Returns whether the clock was running.
    pub(crate) fn pause_at(&mut self, at_ms: f64) -> bool {
        self.publish(Event::Stopping);
        let was_playing = self.games.pause(at_ms, &mut self.records, &mut self.cx.env);
        if was_playing {
            self.cancel_wait();
            if self.game().policy().clock != ClockStart::Shared {
                self.cx.announce(Phrase::Paused, &[]);
            }
            self.cx.redraw(Redraw::Everything);
            self.publish(Event::Paused);
        }
        was_playing
    }

    pub(crate) fn resume(&mut self) {
        match self.game().needs_countdown() {
            _ if self.screens.has_overlay => {}
            true => self.publish(Event::CountdownDue),
            false => self.uncover(),
        }
    }

    /// Starts a paused clock at once, whatever the game's policy.
    pub(crate) fn uncover(&mut self) {
        let Some(resumed) = self.games.resume(&mut self.records, &mut self.cx.env) else { return };
        if resumed == Resumed::FurtherOn {
            self.on_replaced(Replacement::OtherTab);
        }
        self.cx.announce(Phrase::SayResumed, &[]);
        self.cx.redraw(Redraw::Everything);
        self.publish(Event::Resumed);
    }

    /// Shows the game as another tab has left it.
    pub(super) fn catch_up(&mut self) {
        if !self.screens.has_overlay && self.games.catch_up(&mut self.records, &mut self.cx.env) {
            self.on_replaced(Replacement::OtherTab);
        }
    }

    pub(super) fn leave(&mut self) {
        self.screens.keep_paused();
        self.games.leave(&mut self.records, &mut self.cx.env);
        self.pause_at(self.cx.now.ms);
    }

    /// Makes the mode on the board the one that the next visit deals.
    pub(super) fn remember_mode(&mut self) {
        if self.game().source.is_dealt() {
            let usual = self.records.usual_mode();
            let mode = self.host.players_part(self.game().next_mode(usual), usual);
            self.records.set_usual_mode(mode);
        }
    }

    fn after_move(&mut self, slide: Slide, has_solved_board: bool) {
        self.publish(Event::Moving);
        self.games.save_move(&mut self.records, &mut self.cx.env);
        self.sleep_watch.mark_move(self.cx.now);
        self.cancel_wait();
        self.remove_notice(Phrase::LoadFailed);
        self.cx.redraw(Redraw::Board);
        if self.attempt().steps().len() == 1 {
            self.remember_mode();
            self.cx.redraw(Redraw::Everything);
        }
        self.cx.emit(Effect::Slid(slide, self.state(self.cx.now.ms)));
        if self.attempt().is_solved() {
            self.cx.redraw(Redraw::Everything);
            self.publish(Event::Won);
        } else if has_solved_board {
            self.on_replaced(Replacement::NextBoard);
        } else {
            self.publish(Event::Moved(slide));
        }
    }

    fn on_replaced(&mut self, replacement: Replacement) {
        self.cx.redraw(Redraw::Everything);
        self.publish(Event::Replaced(replacement));
        self.cx.emit(Effect::BoardReplaced);
    }

    /// Tells a screen reader of the game that has come, and of what became of the old one.
    fn announce_change(&mut self, fate: Fate) {
        let (words, size) = (&self.cx.words, self.attempt().board().size());
        let arrival =
            if self.attempt().is_under_way() { Phrase::SayBroughtBack } else { Phrase::SayNewGame };
        let departure = match fate {
            Fate::Stayed => return,
            Fate::Dropped => "",
            Fate::Waiting => words.say(Phrase::SayWaiting),
            Fate::GivenUp => words.say(Phrase::SayGivenUp),
        };
        let arrival = words.fill(arrival, &[&size.width(), &size.height()]);
        self.cx.emit(Effect::Announce(words.join(&arrival, departure)));
    }
}
