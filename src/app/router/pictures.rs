//! Choosing a picture, and the dialog that makes one from a photo.

use super::App;
use crate::{
    app::{
        Effect,
        notices::{Notice, Problem},
        pictures::{Choice, PhotoIntent, PhotoStep, PictureFault, PictureIntent},
        screens::{Dialog, Form, FormError},
    },
    picture::Picture,
    play::Variant,
};

impl App {
    pub(super) fn picture_intent(&mut self, intent: PictureIntent) {
        match intent {
            PictureIntent::Choose(choice) => self.choose_picture(choice),
            PictureIntent::Loaded(sample) => self.pictures.note_loaded(sample, &mut self.cx),
            PictureIntent::Failed(fault) => {
                if self.pictures.note_failure() {
                    self.notices.report(Problem::Picture(fault), &mut self.cx);
                }
            }
            PictureIntent::Photo(intent) => self.photo_intent(intent),
        }
    }

    pub(super) fn follow_picture(&mut self) {
        if let Some(link) = self.host.link() {
            self.pictures.receive(link, &self.records);
        }
        let game = self.games.game();
        if self.pictures.follow(
            (game, self.trail.picture(game)),
            &self.host,
            &self.records,
            &mut self.cx,
        ) {
            let is_over = |notice: &Notice| matches!(notice, Notice::Problem(Problem::Picture(it)) if *it != PictureFault::NoRoom);
            self.notices.remove(&is_over, &mut self.cx);
        }
        // An import stores a backup's pictures before its games.
        if !self.backups.is_busy() {
            self.pictures.remove_unused(&self.games.pictures(), &self.records);
        }
    }

    /// Gives a game without numbers the picture that a move has just been made on.
    pub(super) fn pin_picture(&mut self) {
        if let Some(name) = self.pictures.pin(self.games.game(), &self.host, &self.records) {
            self.games.set_picture(name);
        }
    }

    fn choose_picture(&mut self, choice: Choice) {
        self.pictures.choose(choice, self.games.game(), &mut self.records, &mut self.cx);
        if let Some(Form::Mode(mode)) = self.screens.edit_form()
            && (choice, mode.variant) == (Choice::None, Variant::Picture)
        {
            mode.variant = Variant::Standard;
        }
    }

    fn photo_intent(&mut self, intent: PhotoIntent) {
        if matches!(intent, PhotoIntent::Offered) {
            self.open_dialog(Dialog::Photo);
            self.cx.emit(Effect::OpenPhoto);
            self.cx.emit(Effect::CropChanged);
        } else if self.screens.dialog() == Some(Dialog::Photo) {
            let chosen = self.screens.chosen_mode().map(|mode| mode.size);
            let size = chosen.unwrap_or(self.games.attempt().board().size());
            match self.pictures.handle_photo(intent, size, &mut self.records, &mut self.cx) {
                PhotoStep::Nothing => {}
                // An edit clears the refusal of an earlier file.
                PhotoStep::Opened => _ = self.screens.edit_form(),
                PhotoStep::Refused(error) => self.screens.refuse(FormError::Photo(error)),
                PhotoStep::Ready(photo) => self.use_photo(photo),
            }
        }
    }

    fn use_photo(&mut self, photo: Picture) {
        let no_room = Problem::Picture(PictureFault::NoRoom);
        match self.pictures.keep_photo(photo, &self.games.pictures(), &self.records) {
            Ok(()) => self.notices.resolve(&no_room, &mut self.cx),
            Err(_) => self.notices.report(no_room, &mut self.cx),
        }
        self.close_dialog();
        self.choose_picture(Choice::Photo);
    }
}
