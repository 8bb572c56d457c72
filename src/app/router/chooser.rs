//! Choosing a game from a dialog or a list.

use super::App;
use crate::{
    app::{
        Effect,
        chooser::ChooserIntent,
        games::{Change, RequestedGame},
        notices::Problem,
        screens::{Form, FormError},
    },
    play::Mode,
    puzzle::{self, Size},
};

impl App {
    pub(super) fn chooser_intent(&mut self, intent: ChooserIntent) {
        match (intent, self.screens.edit_form()) {
            (
                intent @ (ChooserIntent::Deal(_)
                | ChooserIntent::Variant(_)
                | ChooserIntent::Format(_)
                | ChooserIntent::BoardCount(_)
                | ChooserIntent::TypedSize(_)),
                Some(Form::Mode(mode)),
            ) => intent.apply_to(mode),
            (ChooserIntent::Size(size), Some(&mut Form::Mode(mode))) => {
                self.choose_game(&Change::Mode(Mode { size, ..mode }));
            }
            (ChooserIntent::Start(Ok(size)), Some(&mut Form::Mode(mode))) => {
                self.start_mode(Mode { size, ..mode });
            }
            (ChooserIntent::Start(Err(puzzle::Error::NotASize)), _) => {
                self.screens.refuse(FormError::NotASide);
            }
            (ChooserIntent::Start(Err(error)), _) => self.screens.refuse(FormError::Puzzle(error)),
            (
                ChooserIntent::Deal(_)
                | ChooserIntent::Variant(_)
                | ChooserIntent::Format(_)
                | ChooserIntent::BoardCount(_)
                | ChooserIntent::TypedSize(_)
                | ChooserIntent::Size(_)
                | ChooserIntent::Start(_),
                _,
            ) => {}
            (ChooserIntent::Mode(mode), _) => _ = self.choose_game(&Change::Mode(mode)),
            (ChooserIntent::Resize(change), _) => self.resize(change),
            (ChooserIntent::Race(id), _) => self.race(id),
            (ChooserIntent::Paste(text), _) => self.paste(&text),
            (ChooserIntent::PasteOnBoard(text), _) => self.paste_on_board(text),
            (ChooserIntent::OpenGroupLink, _) => self.open_group_link(),
        }
    }

    /// Someone who has changed nothing but the picture keeps the board that they have.
    fn start_mode(&mut self, mode: Mode) {
        let is_same = mode == self.present_mode() && !self.games.attempt().is_solved();
        if is_same && self.pictures.is_newly_chosen() {
            self.go_to_board();
        } else {
            self.choose_game(&Change::Mode(mode));
        }
    }

    /// Asks for a board one cell wider and taller, or narrower and shorter, within the limits.
    fn resize(&mut self, change: isize) {
        let size = self.games.attempt().setup().mode().size;
        let changed = |side: usize| side.saturating_add_signed(change);
        match Size::new(changed(size.width()), changed(size.height())) {
            Ok(size) => _ = self.change_game(&Change::Mode(Mode { size, ..self.present_mode() })),
            Err(error) => self.cx.emit(Effect::Announce(self.cx.words.explain(&error))),
        }
    }

    fn race(&mut self, id: u64) {
        let Some(challenge) = self.records.challenge(id) else {
            return self.notices.report(Problem::NoReplay, &mut self.cx);
        };
        let setup = challenge.attempt.setup().clone();
        self.choose_game(&Change::Chosen(RequestedGame::board(setup, Some(challenge))));
    }
}
