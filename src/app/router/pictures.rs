//! Choosing a picture, and the dialog that makes one from a photo.

use super::App;
use crate::{
    app::{
        Effect, Redraw,
        notices::{Notice, Problem},
        pictures::{Choice, Framing, PhotoError, PhotoIntent, PictureFault, PictureIntent},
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
            self.pictures.sources.receive(link, &self.records);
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
    }

    fn choose_picture(&mut self, choice: Choice) {
        self.pictures.sources.choose(
            choice,
            self.games.game(),
            self.cx.dice.id(),
            &mut self.records,
        );
        self.pictures.retry();
        self.pictures.is_newly_chosen = true;
        if let Some(Form::Mode(mode)) = self.screens.edit_form()
            && (choice, mode.variant) == (Choice::None, Variant::Picture)
        {
            mode.variant = Variant::Standard;
        }
        self.cx.redraw(Redraw::Everything);
    }

    fn photo_intent(&mut self, intent: PhotoIntent) {
        let is_open = self.screens.dialog() == Some(Dialog::Photo);
        match (intent, &mut self.pictures.framing) {
            (PhotoIntent::Offered, _) => {
                self.open_dialog(Dialog::Photo);
                self.cx.emit(Effect::OpenPhoto);
            }
            _ if !is_open => return,
            (PhotoIntent::Opened(Ok((width, height))), framing) => {
                let chosen = self.screens.chosen_mode().map(|mode| mode.size);
                let size = chosen.unwrap_or(self.games.attempt().board().size());
                *framing = Some(Framing::new(width, height, size));
                self.screens.edit_form();
            }
            (PhotoIntent::Opened(Err(error)), _) => self.screens.refuse(FormError::Photo(error)),
            (PhotoIntent::Drag(right, down), Some(framing)) => framing.crop.drag(right, down),
            (PhotoIntent::Zoom(zoom), Some(framing)) => framing.crop.zoom(zoom),
            (PhotoIntent::Style(style), Some(framing)) => framing.style = style,
            (PhotoIntent::Confirm, Some(_)) => return self.cx.emit(Effect::CutPhoto),
            (PhotoIntent::Cut(Some(photo)), _) => return self.use_photo(photo),
            (PhotoIntent::Cut(None), _) => {
                self.screens.refuse(FormError::Photo(PhotoError::Unreadable));
            }
            (PhotoIntent::Remove, _) => self.pictures.sources.remove_photo(&mut self.records),
            (PhotoIntent::Restore, _) => {
                if let Some(photo) = self.pictures.sources.removed_photo.take() {
                    return self.use_photo(photo);
                }
            }
            (_, None) => {}
        }
        self.cx.emit(Effect::CropChanged);
    }

    fn use_photo(&mut self, photo: Picture) {
        let no_room = Problem::Picture(PictureFault::NoRoom);
        match self.pictures.sources.keep_photo(photo, &self.records) {
            Ok(()) => self.notices.resolve(&no_room, &mut self.cx),
            Err(_) => self.notices.report(no_room, &mut self.cx),
        }
        self.close_dialog();
        self.choose_picture(Choice::Photo);
    }
}
