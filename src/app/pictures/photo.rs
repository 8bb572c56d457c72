//! A photo on its way from a file to the board.

use super::Pictures;
use crate::{
    app::{Effect, context::Context},
    named::named_enum,
    picture::{Crop, Picture},
    puzzle::Size,
    records::RecordStore,
    text::{Catalogue, Phrase},
};

pub const MAX_PHOTO_BYTES: usize = 30 << 20;
pub const MAX_PHOTO_PIXELS: u64 = 100_000_000;
/// A picture with no longer side is a sprite or an icon, which smoothing would only blur.
const SPRITE_SIDE: u32 = 96;

named_enum! { PhotoStyle { Sharp = "sharp", Pixel = "pixel" } }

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

impl PhotoError {
    pub fn message(self, words: &Catalogue) -> String {
        let (phrase, limit) = match self {
            Self::TooManyBytes => (Phrase::PhotoTooHeavy, MAX_PHOTO_BYTES as u64 >> 20),
            Self::TooManyPixels => (Phrase::PhotoTooLarge, MAX_PHOTO_PIXELS / 1_000_000),
            Self::Unreadable => (Phrase::PhotoUnreadable, 0),
            Self::CanvasBlocked => (Phrase::CanvasBlocked, 0),
        };
        words.fill(phrase, &[&limit])
    }
}

/// What has been chosen in the photo's dialog.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    pub crop: Crop,
    pub style: PhotoStyle,
}

impl Framing {
    fn new(width: u32, height: u32, board: Size) -> Self {
        let is_sprite = width.max(height) <= SPRITE_SIDE;
        let style = if is_sprite { PhotoStyle::Pixel } else { PhotoStyle::Sharp };
        Self { crop: Crop::new(width, height, board), style }
    }
}

/// What an intent in the photo's dialog means for the rest of the app.
pub(in crate::app) enum PhotoStep {
    Nothing,
    Opened,
    Refused(PhotoError),
    Ready(Picture),
}

impl Pictures {
    pub(in crate::app) fn discard_framing(&mut self) {
        self.framing = None;
    }

    /// `board` is the size that the photo is to fit.
    pub(in crate::app) fn handle_photo(
        &mut self,
        intent: PhotoIntent,
        board: Size,
        records: &mut RecordStore,
        cx: &mut Context,
    ) -> PhotoStep {
        let mut step = PhotoStep::Nothing;
        match (intent, &mut self.framing) {
            (PhotoIntent::Opened(Ok((width, height))), framing) => {
                *framing = Some(Framing::new(width, height, board));
                step = PhotoStep::Opened;
            }
            (PhotoIntent::Opened(Err(error)) | PhotoIntent::Cut(Err(error)), _) => {
                step = PhotoStep::Refused(error);
            }
            (PhotoIntent::Drag(right, down), Some(framing)) => framing.crop.drag(right, down),
            (PhotoIntent::Zoom(zoom), Some(framing)) => framing.crop.zoom(zoom),
            (PhotoIntent::Style(style), Some(framing)) => framing.style = style,
            (PhotoIntent::Confirm, Some(_)) => {
                cx.emit(Effect::CutPhoto);
                return step;
            }
            (PhotoIntent::Cut(Ok(photo)), _) => return PhotoStep::Ready(photo),
            (PhotoIntent::Remove, _) => {
                self.sources.remove_photo(records);
                // A game without numbers would otherwise hold on to it.
                (self.source, self.picture) = (None, None);
            }
            (PhotoIntent::Restore, _) => {
                if let Some(photo) = self.sources.removed_photo.take() {
                    return PhotoStep::Ready(photo);
                }
            }
            (PhotoIntent::Offered, _) | (_, None) => {}
        }
        cx.emit(Effect::CropChanged);
        step
    }
}
