//! The coach, who stays with a board until it is solved or the player sends it away.

use super::App;
use crate::{
    app::{
        Effect, Redraw,
        activity::{Coach, HelpShown},
    },
    play::Status,
    puzzle::Slide,
};

impl App {
    /// For a player who asks to be coached on the board that they have.
    pub(super) fn start_coach(&mut self) {
        self.prepare_for_guide(true);
        if self.games.game().source.exercise.is_some() {
            self.keep_coach();
            return self.show_moves();
        }
        self.activity.coach(Coach::new(None, true, self.games.attempt()), &mut self.cx);
        self.count_help(Some(HelpShown(self.coach_speech())));
        self.records.set_coached(self.games.game(), true);
        self.games.keep(&mut self.records, &mut self.cx);
    }

    /// What Hint means to the coach: it shows the move, or makes the one that it is showing.
    pub(super) fn show_me(&mut self) {
        let was_paused = self.games.attempt().status() == Status::Paused;
        self.prepare_for_guide(false);
        match self.activity.advised_move() {
            Some(_) if was_paused => {}
            Some(direction) => {
                // A level may show its moves for free, but a move that is made for the player is help.
                self.games.note_help_on_board(&mut self.records, &mut self.cx);
                self.make_move(Some(Slide::single(direction)));
            }
            None => self.show_moves(),
        }
    }

    /// Brings the coach back to a level, or to a board that it was coaching, after whatever came between.
    pub(super) fn keep_coach(&mut self) {
        let game = self.games.game();
        if game.attempt.is_solved() {
            self.records.set_coached(game, false);
        } else if self.activity.is_playing() {
            let brief = self.trail.brief(game);
            if brief.is_some() || (game.attempt.is_assisted() && self.records.is_coached(game)) {
                let is_opening = brief.is_some() && game.attempt.moves() == 0;
                self.activity.coach(Coach::new(brief, is_opening, &game.attempt), &mut self.cx);
                // The help has been paid for, so a reload does not take it away.
                if game.attempt.is_assisted() {
                    self.activity.show_moves();
                }
                self.announce_coach();
            }
        }
    }

    /// A level's coach cannot be sent away.
    pub(super) fn dismiss_coach(&mut self) {
        if self.games.game().source.exercise.is_none() {
            self.records.set_coached(self.games.game(), false);
            self.activity.end(&mut self.cx);
        }
    }

    pub(super) fn watch_pace(&mut self) {
        let now_ms = self.is_board_in_sight().then_some(self.cx.now.ms);
        if self.activity.watch_pace(self.games.attempt().moves(), now_ms) {
            self.cx.redraw(Redraw::Board);
            self.announce_coach();
        }
    }

    /// The coach's main sentence, or nothing without one.
    pub(super) fn coach_speech(&self) -> String {
        let attempt = self.games.attempt();
        let speech = self.activity.as_coach().map(|coach| coach.speech(attempt, &self.cx.words));
        speech.unwrap_or_default().0
    }

    fn show_moves(&mut self) {
        self.activity.show_moves();
        self.count_help(Some(HelpShown(self.coach_speech())));
    }

    fn announce_coach(&mut self) {
        if self.games.attempt().status() != Status::Paused {
            let said = self.with_advised_move(&self.coach_speech());
            self.cx.emit(Effect::Announce(said));
        }
    }
}
