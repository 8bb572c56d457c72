//! A photo on its way from a file to the board.

use crate::{
    named::named_enum,
    picture::{Crop, Picture},
    puzzle::Size,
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
    Cut(Option<Picture>),
    Remove,
    /// Undo the removal.
    Restore,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhotoError {
    TooManyBytes,
    TooManyPixels,
    Unreadable,
}

impl PhotoError {
    pub fn message(self, words: &Catalogue) -> String {
        let (phrase, limit) = match self {
            Self::TooManyBytes => (Phrase::PhotoTooHeavy, MAX_PHOTO_BYTES as u64 >> 20),
            Self::TooManyPixels => (Phrase::PhotoTooLarge, MAX_PHOTO_PIXELS / 1_000_000),
            Self::Unreadable => (Phrase::PhotoUnreadable, 0),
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
    pub(in crate::app) fn new(width: u32, height: u32, board: Size) -> Self {
        let is_sprite = width.max(height) <= SPRITE_SIDE;
        let style = if is_sprite { PhotoStyle::Pixel } else { PhotoStyle::Sharp };
        Self { crop: Crop::new(width, height, board), style }
    }
}
