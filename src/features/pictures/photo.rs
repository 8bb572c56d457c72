//! A photo on its way from a file to the board.

use super::{
    Framing, PhotoStyle, Picture, Pictures,
    events::{choose_picture, sync_picture},
    source::Choice,
};
use crate::{
    features::{chooser, prelude::*},
    store::Full,
};

pub const PHOTO_DIALOG: Dialog = "photo-dialog";
pub const MAX_PHOTO_BYTES: usize = 30 << 20;
pub const MAX_PHOTO_PIXELS: u64 = 100_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum PhotoIntent {
    /// A file has been chosen, dropped or pasted.
    Offered,
    /// With the width and height of the copy that is cropped.
    Opened(Result<(u32, u32), PhotoError>),
    /// Right and down, in shares of the frame's width.
    Drag(f64, f64),
    Zoom(f64),
    Style(PhotoStyle),
    Confirm,
    /// What was in the frame.
    Cut(Result<Picture, PhotoError>),
    Remove,
    /// Undo the removal.
    Restore,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhotoError {
    TooManyBytes,
    TooManyPixels,
    Unreadable,
    /// The browser gives stripes in place of what is drawn on a canvas.
    CanvasBlocked,
}

impl From<PhotoError> for Message {
    fn from(error: PhotoError) -> Self {
        let (phrase, limit) = match error {
            PhotoError::TooManyBytes => (Phrase::PhotoTooHeavy, MAX_PHOTO_BYTES as u64 >> 20),
            PhotoError::TooManyPixels => (Phrase::PhotoTooLarge, MAX_PHOTO_PIXELS / 1_000_000),
            PhotoError::Unreadable => (Phrase::PhotoUnreadable, 0),
            PhotoError::CanvasBlocked => (Phrase::CanvasBlocked, 0),
        };
        Self::with(phrase, &limit)
    }
}

impl Intent for PhotoIntent {
    fn handle(self: Box<Self>, app: &mut App) {
        if let Self::Offered = *self {
            open_photo_dialog(app);
            app.cx.emit(Effect::OpenPhoto);
        } else if app.screens.dialog() != Some(PHOTO_DIALOG) {
            return;
        }
        let size = chooser::chosen_mode(app).map_or(app.attempt().board().size(), |mode| mode.size);
        let pictures = app.states.get_mut::<Pictures>();
        match (*self, &mut pictures.framing) {
            (Self::Opened(Ok((width, height))), framing) => {
                *framing = Some(Framing::new(width, height, size));
                app.screens.clear_error();
            }
            (Self::Opened(Err(error)) | Self::Cut(Err(error)), _) => app.screens.refuse(error),
            (Self::Drag(right, down), Some(framing)) => framing.crop.drag(right, down),
            (Self::Zoom(zoom), Some(framing)) => framing.crop.zoom(zoom),
            (Self::Style(style), Some(framing)) => framing.style = style,
            (Self::Confirm, Some(_)) => return app.cx.emit(Effect::CutPhoto),
            (Self::Cut(Ok(photo)), _) => return use_photo(app, photo),
            (Self::Remove, _) => {
                pictures.sources.remove_photo(&mut app.records);
                // A game without numbers would otherwise hold on to it.
                (pictures.source, pictures.picture) = (None, None);
                app.later(sync_picture);
            }
            (Self::Restore, _) => {
                if let Some(photo) = pictures.sources.removed_photo.take() {
                    return use_photo(app, photo);
                }
            }
            (Self::Offered, _) | (_, None) => {}
        }
        app.cx.emit(Effect::CropChanged);
    }
}

pub fn open_photo_dialog(app: &mut App) {
    if !app.screens.is_open(PHOTO_DIALOG) {
        app.get_mut::<Pictures>().framing = None;
    }
    app.open_dialog(PHOTO_DIALOG);
}

fn use_photo(app: &mut App, photo: Picture) {
    match app.states.get_mut::<Pictures>().sources.save_photo(
        photo,
        &app.games.faces(),
        &app.records,
    ) {
        Ok(()) => app.remove_notice(Phrase::NoRoomForPhoto),
        Err(Full) => app.notify(Phrase::NoRoomForPhoto),
    }
    app.close_dialog();
    choose_picture(app, Choice::Photo);
}
